"""`tapete restore`: puts a backup in the place of a SQLite database, and audits it."""

import asyncio
from argparse import ArgumentParser, Namespace
from pathlib import Path

import storage
from bot.app.commands.audit import audit_at, report
from bot.app.commands.settings import add_env_file, settings_for
from bot.app.commands.terminal import show


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="a backup, which is only read")
    add_env_file(parser)


def run(args: Namespace) -> int:
    url = settings_for(args).database_url
    kept = asyncio.run(storage.restore(url, args.file))
    show([f"Restored {args.file} to {url}"])
    if kept:
        show([f"What it replaced is in {kept}, until you delete that"])
    books = asyncio.run(audit_at(url))
    show(report(books))
    return 0 if books.ok else 1
