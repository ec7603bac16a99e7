"""`tapete backup`: a consistent copy of a live SQLite database."""

import asyncio
from argparse import ArgumentParser, Namespace
from pathlib import Path

import storage
from bot.app.commands.settings import current_settings
from bot.app.commands.terminal import show


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="a file that does not exist yet")


def run(args: Namespace) -> int:
    asyncio.run(storage.backup(current_settings().database_url, args.file))
    show([f"Backed up to {args.file}"])
    return 0
