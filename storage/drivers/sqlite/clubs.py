"""Telling one club's files from another's.

A club's id is the `user_version` in its file's header, so every backup has it, whatever its schema.
It is 0 in a file that only an earlier release has used.
"""

import secrets
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from storage.drivers.database import Row

_ID_IN_HEADER = slice(60, 64)


def new_club_id() -> int:
    return 1 + secrets.randbelow(2**31 - 1)


def club_id_of(copy: Path) -> int:
    """Never call this on the live database: closing a file drops our SQLite locks on it."""
    with copy.open("rb") as file:
        header = file.read(_ID_IN_HEADER.stop)
    return int.from_bytes(header[_ID_IN_HEADER]) if header.startswith(b"SQLite format 3") else 0


def rows_in(file: Path, query: str, *values: object) -> list[Row] | None:
    """Query a file. Return None if it is missing, damaged or too old for the query."""
    with (
        suppress(sqlite3.Error),
        closing(sqlite3.connect(f"{file.resolve().as_uri()}?mode=ro", uri=True)) as connection,
    ):
        return connection.execute(query, values).fetchall()
    return None


def is_copy_of(copy: Path, database: Path, club: int) -> bool:
    """Compare club ids. A copy that predates the id is recognised by its first transfers."""
    try:
        if (its_club := club_id_of(copy)) and its_club == club:
            return True
    except OSError as error:
        return isinstance(error, FileNotFoundError)  # a restore may have kept only a -wal file
    first = rows_in(copy, "SELECT guild_id, key, at FROM transfers ORDER BY id LIMIT 20")
    if not first:
        return not its_club  # it names no club, and holds nothing
    same = "SELECT 1 FROM transfers WHERE guild_id = ? AND key = ? AND at = ?"
    return any(rows_in(database, same, *transfer) for transfer in first)
