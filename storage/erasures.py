"""Finding the members whom a restored backup has brought back, though they were forgotten since."""

import asyncio
from collections import defaultdict
from pathlib import Path

from storage.backups import other_copies
from storage.drivers.database import Database
from storage.drivers.sqlite.clubs import rows_in
from storage.drivers.sqlite.driver import SQLite
from storage.stores.tombstones import mark_of

_MARKS = """SELECT m.guild_id, s.mark_key, m.mark, m.expires
            FROM marks m JOIN servers s ON s.guild_id = m.guild_id"""

# When each tombstone expires, by its server and hashing key, and then by its hash (its mark).
_Marks = dict[tuple[int, str], dict[str, float]]


async def undone_erasures(database: Database, mark_seconds: float) -> dict[int, float]:
    """Map each such member's id to when they were forgotten, by the other copies' tombstones."""
    if not isinstance(database, SQLite):
        return {}
    erased: dict[int, float] = {}
    members = "SELECT user_id, joined_at FROM members WHERE guild_id = $1"
    for (guild_id, key), marks in (await asyncio.to_thread(_marks_beside, database.path)).items():
        for user_id, joined_at in await database.fetch(members, guild_id):
            at = marks.get(mark_of(key, user_id), 0) - mark_seconds
            if joined_at < at:  # a member who joined later came back of their own accord
                erased[user_id] = max(at, erased.get(user_id, 0))
    return erased


def has_readable_marks(copy: Path) -> bool:
    return rows_in(copy, _MARKS) is not None


def _marks_beside(database: Path) -> _Marks:
    found: _Marks = defaultdict(dict)
    for copy in other_copies(database):
        for guild_id, key, mark, expires in rows_in(copy, _MARKS) or ():
            marks = found[guild_id, key]
            marks[mark] = max(expires, marks.get(mark, 0))
    return found
