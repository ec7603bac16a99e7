"""`tapete backup`: a consistent copy of a live SQLite database."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

import storage
from bot.app.commands.settings import add_env_file, settings_for
from bot.app.commands.terminal import show


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file",
        metavar="FILE",
        type=Path,
        nargs="?",
        help="a new file, or a folder (default: beside the daily backups)",
    )
    add_env_file(parser)


async def run(args: Namespace) -> int:
    made = await storage.backup(settings_for(args).database_url, args.file)
    show([f"Backed up to {made}"])
    return 0
