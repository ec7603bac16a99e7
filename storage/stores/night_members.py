"""What card nights hold of one member: their results, and the snapshots that name them."""

import json
from contextlib import suppress
from dataclasses import dataclass

from storage.drivers.database import Transaction
from storage.errors import StillInNight
from storage.records import FORGOTTEN
from storage.stores.base import Store
from storage.stores.inventory import HAS_THEIR_ID, THEIR_SERVERS
from storage.stores.pages import Page, read_page

PAGE_SIZE = 8

_FINISHED = """
    FROM night_entrants e CROSS JOIN nights n
    WHERE e.user_id = $2 AND e.place IS NOT NULL AND n.id = e.night_id AND n.guild_id = $1"""
_NAMING = f"FROM nights WHERE guild_id IN ({THEIR_SERVERS}) AND snapshot {HAS_THEIR_ID}"


@dataclass(frozen=True, slots=True)
class NightPlayed:
    night_id: str
    game: str
    at: float
    entrants: int
    place: int
    points: float | None  # None if they never tapped at a table
    prize: int


@dataclass(frozen=True, slots=True)
class NightTotals:
    played: int = 0
    won: int = 0
    top_three: int = 0
    prizes: int = 0


class NightMemberStore(Store):
    async def page(self, guild_id: int, user_id: int, number: int = 0) -> Page[NightPlayed]:
        """A page of the member's finished nights, the latest first."""
        count = f"SELECT COUNT(*) {_FINISHED}"
        query = f"""
            SELECT n.id, n.game, n.starts_at,
                   (SELECT COUNT(*) FROM night_entrants WHERE night_id = n.id),
                   e.place, e.points, e.prize
            {_FINISHED} ORDER BY n.starts_at DESC, n.id"""
        member = (guild_id, user_id)
        return await self._database.read(
            lambda tx: read_page(tx, count, query, member, number, PAGE_SIZE, NightPlayed)
        )

    async def totals(self, guild_id: int, user_id: int) -> NightTotals:
        [row] = await self._database.fetch(
            f"""SELECT COUNT(*), COUNT(*) FILTER (WHERE e.place = 1),
                       COUNT(e.points) FILTER (WHERE e.place <= 3), COALESCE(SUM(e.prize), 0)
                {_FINISHED}""",
            guild_id,
            user_id,
        )
        return NightTotals(*row)

    async def naming(self, user_id: int) -> list[tuple[str, int, str]]:
        """The id, the server and the snapshot of each night that they entered or hosted."""
        query = f"SELECT id, guild_id, snapshot {_NAMING} ORDER BY starts_at, id"
        return await self._database.read(lambda tx: tx.run(query, user_id), slow=True)


async def require_no_open_night(tx: Transaction, user_id: int) -> None:
    query = """SELECT 1 FROM night_entrants e CROSS JOIN nights n
               WHERE e.user_id = $1 AND n.id = e.night_id AND n.wrapped_up = 0 LIMIT 1"""
    if await tx.run(query, user_id):
        raise StillInNight("a card night that the member has entered is not over")


async def erase_from_nights(tx: Transaction, user_id: int) -> None:
    """The member's servers must be locked. Only objects with a `user_id` name a member."""
    await require_no_open_night(tx, user_id)

    def redacted(fields: dict[str, object]) -> dict[str, object]:
        return {"user_id": FORGOTTEN} if fields.get("user_id") == user_id else fields

    rows = []
    for night_id, stored in await tx.run(f"SELECT id, snapshot {_NAMING}", user_id):
        snapshot = "{}"  # if it is damaged
        with suppress(ValueError):
            snapshot = json.dumps(json.loads(stored, object_hook=redacted))
        rows.append((night_id, snapshot))
    await tx.run_many("UPDATE nights SET snapshot = $2 WHERE id = $1", rows)
