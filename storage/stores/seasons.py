"""Closed seasons and their podiums: the hall of fame."""

from dataclasses import dataclass, replace

from storage.drivers.database import Transaction
from storage.stores.base import Store
from storage.stores.boards import SEASON
from storage.stores.dailies import Days, daily_totals, days_of
from storage.stores.pages import Page, read_page
from storage.stores.rankings import BoardRow, Ranking, by_points, name_of, read_board
from storage.stores.ratings import lapse_places

PODIUM_PLACES = 3
GAMES_FOR_THE_PODIUM = 5
PAGE_SIZE = 4
_MOST_ON_A_PODIUM = 10

_COUNT = "SELECT COUNT(*) FROM seasons WHERE guild_id = $1"


@dataclass(frozen=True, slots=True)
class Season:
    number: int
    closed_at: float
    by_rating: int = 1  # 0 if an earlier release closed it, ranked by net winnings
    podium: tuple[BoardRow, ...] = ()
    most_points: tuple[BoardRow, ...] = ()  # in the daily deals


async def close_season(tx: Transaction, guild_id: int, at: float) -> Season | None:
    """If nobody has played in the season, it stays open and this returns None."""
    board = await read_board(tx, Ranking(guild_id, period=SEASON), user_id=0, page=0)
    days = replace(await days_of(tx, guild_id, SEASON), ending_by=at)
    most_points = await _most_points(tx, guild_id, days)
    rated = "SELECT 1 FROM meetings WHERE guild_id = $1 AND at > $2 LIMIT 1"
    if not (board.size or most_points or await tx.run(rated, guild_id, days.ending_after)):
        return None
    await lapse_places(tx, guild_id, at)
    podium = await _best_rated(tx, guild_id, days.ending_after)
    number = (await tx.run(_COUNT, guild_id))[0][0] + 1
    await tx.run(
        "INSERT INTO seasons (guild_id, number, closed_at, by_rating) VALUES ($1, $2, $3, 1)",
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
    return Season(number, at, podium=podium, most_points=most_points)


async def _best_rated(tx: Transaction, guild_id: int, since: float) -> tuple[BoardRow, ...]:
    rows = await tx.run(
        f"""SELECT RANK() OVER (ORDER BY points DESC), user_id, {name_of("r.user_id")}, points
            FROM ratings r WHERE guild_id = $1 AND place_until IS NOT NULL
              AND user_id NOT IN (SELECT user_id FROM strikes WHERE guild_id = $1)
              AND EXISTS (
                  SELECT 1 FROM meetings m WHERE m.guild_id = $1 AND m.user_id = r.user_id
                     AND m.number = r.games + 1 - {GAMES_FOR_THE_PODIUM} AND m.at > $2)
            ORDER BY points DESC, user_id LIMIT {_MOST_ON_A_PODIUM}""",
        guild_id,
        since,
    )
    return tuple(BoardRow(*row) for row in rows if row[0] <= PODIUM_PLACES)


class SeasonStore(Store):
    async def current(self, guild_id: int) -> int:
        return int((await self._database.fetch(_COUNT, guild_id))[0][0]) + 1

    async def hall_of_fame(self, guild_id: int, page: int = 0) -> Page[Season]:
        """The latest season is first. A struck member is hidden, and nobody moves up a podium."""

        async def work(tx: Transaction) -> Page[Season]:
            query = """SELECT number, closed_at, by_rating FROM seasons WHERE guild_id = $1
                       ORDER BY number DESC"""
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
