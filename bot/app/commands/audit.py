"""`tapete audit`: recomputes every balance from the ledger, also while the bot runs."""

import asyncio
import json
from argparse import ArgumentParser, Namespace

from bot.app.commands.settings import current_settings
from bot.app.commands.terminal import show
from bot.tables.audit import audit
from storage import open_repository
from storage.records import Audit


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(args: Namespace) -> int:
    books = asyncio.run(_audit(current_settings().database_url))
    if args.json:
        keys = ("ok", "open_tables", "granted", "in_wallets", "at_tables", "problems")
        show([json.dumps({key: getattr(books, key) for key in keys})])
    else:
        show(report(books))
    return 0 if books.ok else 1


def report(books: Audit) -> list[str]:
    return [
        f"Granted      {books.granted:>15,}",
        f"In wallets   {books.in_wallets:>15,}",
        f"At tables    {books.at_tables:>15,}",
        f"Open tables  {books.open_tables:>15,}",
        *(f"MISMATCH: {problem}" for problem in books.problems),
        "The books balance." if books.ok else "The books do not balance.",
    ]


async def _audit(url: str) -> Audit:
    repository = await open_repository(url, create=False, migrate=False)
    try:
        return await audit(repository)
    finally:
        await repository.close()
