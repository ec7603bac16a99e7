"""`tapete audit`: recomputes every balance from the ledger, also while the bot runs."""

import json
from argparse import ArgumentParser, Namespace

from bot.app.commands.settings import add_env_file, settings_for
from bot.app.commands.terminal import show
from bot.tables.audit import audit
from storage.errors import Damaged
from storage.records import Audit
from storage.repository import opened_as_it_is

_KEYS = ("ok", "open_tables", "granted", "in_wallets", "at_tables", "problems")


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    add_env_file(parser)


async def run(args: Namespace) -> int:
    try:
        async with opened_as_it_is(settings_for(args).database_url) as repository:
            books = await audit(repository)
    except Damaged as error:
        if args.json:  # no figure from a damaged file is worth giving
            show([json.dumps(dict.fromkeys(_KEYS) | {"ok": False, "problems": [error.cause]})])
        raise
    show([json.dumps({key: getattr(books, key) for key in _KEYS})] if args.json else report(books))
    return 0 if books.ok else 1


def report(books: Audit) -> list[str]:
    return [
        f"Granted      {books.granted:>15,}",
        f"In wallets   {books.in_wallets:>15,}",
        f"At tables    {books.at_tables:>15,}",
        f"Open tables  {books.open_tables:>15,}",
        *(f"Left out: server {guild}, which is being deleted" for guild in books.purging),
        *(f"MISMATCH: {problem}" for problem in books.problems),
        "The books balance." if books.ok else "The books do not balance.",
    ]
