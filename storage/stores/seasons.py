"""Closed seasons and their podiums: the hall of fame."""

from dataclasses import dataclass, replace

from storage.drivers.database import Store, Transaction
from storage.stores.boards import SEASON
from storage.stores.dailies import Days, daily_totals, days_of
from storage.stores.pages import Page, read_page
from storage.stores.rankings import BoardRow, Ranking, by_points, name_of, read_board

PODIUM_PLACES = 3
PAGE_SIZE = 4

_COUNT = "SELECT COUNT(*) FROM seasons WHERE guild_id = $1"


@dataclass(frozen=True, slots=True)
class Season:
    number: int
    closed_at: float
    podium: tuple[BoardRow, ...] = ()
    most_points: tuple[BoardRow, ...] = ()  # in the daily deals


async def close_season(tx: Transaction, guild_id: int, at: float) -> Season | None:
    """None if nobody is on the season's ranked board or its daily one, and then nothing changes."""
    board = await read_board(tx, Ranking(guild_id, period=SEASON), user_id=0, page=0)
    podium = tuple(row for row in board.page.rows if row.place <= PODIUM_PLACES)
    days = replace(await days_of(tx, guild_id, SEASON), ending_by=at)
    most_points = await _most_points(tx, guild_id, days)
    if not (podium or most_points):
        return None
    if not any(row.value for row in podium):  # its games were all with computers, for no chips
        podium = ()
    number = (await tx.run(_COUNT, guild_id))[0][0] + 1
    await tx.run(
        "INSERT INTO seasons (guild_id, number, closed_at) VALUES ($1, $2, $3)",
        guild_id,
        number,
        at,
    )
    await tx.run_many(
        """INSERT INTO laurels (guild_id, season, line, place, user_id, net)
           VALUES ($1, $2, $3, $4, $5, $6)""",
        [(guild_id, number, line, r.place, r.user_id, r.value) for line, r in enumerate(podium)],
    )
    await tx.run(
        f"UPDATE boards SET period = $2 WHERE guild_id = $1 AND period = '{SEASON}'",
        guild_id,
        f"{SEASON}-{number}",
    )
    return Season(number, at, podium, most_points)


class SeasonStore(Store):
    async def current(self, guild_id: int) -> int:
        return int((await self._database.fetch(_COUNT, guild_id))[0][0]) + 1

    async def hall_of_fame(self, guild_id: int, page: int = 0) -> Page[Season]:
        """The latest first. A struck member is hidden, and nobody moves up on a podium."""

        async def work(tx: Transaction) -> Page[Season]:
            query = "SELECT number, closed_at FROM seasons WHERE guild_id = $1 ORDER BY number DESC"
            found = await read_page(tx, _COUNT, query, (guild_id,), page, PAGE_SIZE, Season)
            seasons = [await _with_podium(tx, guild_id, season) for season in found.rows]
            return replace(found, rows=tuple(seasons))

        return await self._database.read(work)


async def _with_podium(tx: Transaction, guild_id: int, season: Season) -> Season:
    rows = await tx.run(
        f"""SELECT l.place, l.user_id, {name_of("l.user_id")}, l.net FROM laurels l
            WHERE l.guild_id = $1 AND l.season = $2
              AND l.user_id NOT IN (SELECT user_id FROM strikes WHERE guild_id = $1)
            ORDER BY l.line""",
        guild_id,
        season.number,
    )
    days = await days_of(tx, guild_id, f"{SEASON}-{season.number}")
    podium = tuple(BoardRow(*row) for row in rows)
    return replace(season, podium=podium, most_points=await _most_points(tx, guild_id, days))


async def _most_points(tx: Transaction, guild_id: int, days: Days) -> tuple[BoardRow, ...]:
    rows = by_points(await daily_totals(tx, guild_id, days))
    return tuple(row for row in rows[:PODIUM_PLACES] if row.place == 1)
