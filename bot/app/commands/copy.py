"""`tapete copy`: moves a club, open tables included, to an empty database."""

import sys
from argparse import ArgumentParser, Namespace

import storage
from bot.app.commands.audit import report
from bot.app.commands.terminal import remark, show


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("from_url", metavar="FROM_URL", help="such as sqlite:///tapete.db")
    parser.add_argument("to_url", metavar="TO_URL", help="such as postgresql://user@host/tapete")


async def run(args: Namespace) -> int:
    books = await storage.copy(args.from_url, args.to_url, _progress)
    show([f"Copied to {storage.describe_url(args.to_url)}", *report(books)])
    return 0 if books.ok else 1


def _progress(table: str, copied: int, rows: int) -> None:
    if copied == rows or sys.stderr.isatty():
        remark(f"{table}: {copied:,} of {rows:,} rows", end="\n" if copied == rows else "\r")
