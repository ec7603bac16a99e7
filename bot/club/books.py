"""A server's ledger as CSV, for a spreadsheet."""

import csv
import io
import re
from collections.abc import AsyncIterator, Iterable
from datetime import UTC, datetime

from storage import Repository
from storage.stores.statements import BookLine

# The byte-order mark tells Excel that the file is UTF-8.
HEADER = "\ufefftransfer,time,cause,account,member_id,member,table,amount,balance,reason\r\n"

# Where the list separator is a semicolon, as in Spain, a cell can begin inside our quotes.
_INNER_FORMULA = re.compile(r"""(?<=[;\t\r\n])(?=[\s"]*[-=+@＝＋－＠])""")


async def ledger_lines(repository: Repository, guild_id: int) -> AsyncIterator[str]:
    async for entries in repository.statements.books(guild_id):
        for entry in entries:
            yield _line(_cells(entry))


def as_text(value: str) -> str:
    """An apostrophe keeps a spreadsheet from taking text for a formula, a number or a date."""
    value = _INNER_FORMULA.sub("'", value)
    is_plain = value[:1].isalpha() and not re.search(r"\d|^(true|false)$", value, re.IGNORECASE)
    return value if is_plain or not value else f"'{value}"


def _cells(entry: BookLine) -> Iterable[object]:
    return (
        entry.transfer,
        f"{datetime.fromtimestamp(entry.at, UTC):%Y-%m-%dT%H:%M:%SZ}",
        entry.cause,
        entry.account,
        as_text(str(entry.owner or "")),
        as_text(entry.name),
        as_text(entry.table_id),
        entry.amount,
        entry.balance,
        as_text(entry.reason),
    )


def _line(cells: Iterable[object]) -> str:
    text = io.StringIO()
    csv.writer(text).writerow(cells)
    return text.getvalue()
