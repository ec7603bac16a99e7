"""The `tapete` command."""

import asyncio
import inspect
import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from importlib import import_module

from bot import __version__
from bot.app.commands.settings import add_env_file
from bot.app.commands.terminal import remark
from bot.app.config import ConfigError
from bot.incidents import CannotRun
from storage.errors import StorageError

COMMANDS = {
    "run": "start the bot",
    "demo": "play in a browser, with no token and no Discord",
    "check": "test the settings, the database and the token",
    "status": "show servers, games and the next card night",
    "table": "tell one table's story",
    "export": "print all that is stored about a user",
    "forget": "erase a user",
    "leave": "take the bot out of a server",
    "simulate": "let computers play, and show the hands",
    "verify": "check that a file's hands were dealt from their secret",
    "audit": "recompute every balance from the ledger",
    "backup": "copy a live SQLite database to a file",
    "restore": "put a backup in the place of a SQLite database",
    "copy": "move a club to another database",
}


def build_parser(only: Sequence[str] = tuple(COMMANDS)) -> ArgumentParser:
    """Only the commands in `only` are imported, as discord.py alone takes a second."""
    parser = ArgumentParser(prog="tapete", description="A card room for Discord.")
    parser.add_argument("--version", action="version", version=f"tapete {__version__}")
    add_env_file(parser)
    subparsers = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        subparser = subparsers.add_parser(
            name, help=summary, description=summary[0].upper() + summary[1:]
        )
        if name in only:
            module = import_module(f"bot.app.commands.{name}")
            module.configure(subparser)
            subparser.set_defaults(run=module.run)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    words = sys.argv[1:] if argv is None else argv
    args = build_parser(only=words).parse_args(words)
    try:
        outcome = args.run(args)
        return int(asyncio.run(outcome) if inspect.iscoroutine(outcome) else outcome)
    except (CannotRun, ConfigError, StorageError) as error:
        remark(f"tapete: {error}")
        return 1
    except KeyboardInterrupt:
        return 130
