"""Ratings, the meetings that they are the sum of, and the games that wait to be rated."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass

from storage.drivers.database import Transaction
from storage.records import Shards
from storage.stores.base import Store, reading
from storage.stores.rankings import NO_PLACE, name_of

_MEETING = """user_id, number, line, game_id, at, opponent, opponent_rating, outcome, points,
              rating, recent, bound, has_left"""
_MEETINGS = f"SELECT {_MEETING}, {name_of('m.opponent', 'm.guild_id')} FROM meetings m"
_PAIR = "guild_id = $1 AND user_id = $2 AND opponent = $3"
_LAPSED = "guild_id = $1 AND place_until <= $2"


@dataclass(frozen=True, slots=True)
class StoredRating:
    points: int
    sigma: float
    games: int
    opponents: int
    place_until: float | None


@dataclass(frozen=True, slots=True)
class Meeting:
    """What one opponent in one game did to a member's rating. 004_rating.sql has the columns."""

    user_id: int
    number: int
    line: int
    game_id: str
    at: float
    opponent: int
    opponent_rating: int
    outcome: int
    points: int
    rating: int
    recent: int
    bound: int
    has_left: int
    opponent_name: str = ""


@dataclass(frozen=True, slots=True)
class RatingSource:
    user_id: int
    name: str
    points: int
    games: int


async def read_rating(tx: Transaction, guild_id: int, user_id: int) -> StoredRating | None:
    rows = await tx.run(
        """SELECT points, sigma, games, opponents, place_until FROM ratings
           WHERE guild_id = $1 AND user_id = $2""",
        guild_id,
        user_id,
    )
    return StoredRating(*rows[0]) if rows else None


async def read_rivalry(
    tx: Transaction, guild_id: int, user_id: int, opponent: int, since: float
) -> tuple[int, int, int]:
    """How often the two have met, how often since then, and the member's net points from it."""
    [(meetings, recent, points)] = await tx.run(
        f"""SELECT COUNT(*), COUNT(*) FILTER (WHERE at > $4), COALESCE(SUM(points), 0)
            FROM meetings WHERE {_PAIR}""",
        guild_id,
        user_id,
        opponent,
        since,
    )
    return meetings, recent, int(points)


async def write_rating(
    tx: Transaction, guild_id: int, rating: StoredRating, meetings: Sequence[Meeting]
) -> None:
    """Store one member's new rating, and their meetings in the game that changed it."""
    await tx.run(
        """INSERT INTO ratings (guild_id, user_id, points, sigma, games, opponents, place_until,
                                standing)
           VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT (guild_id, user_id) DO UPDATE
           SET points = $3, sigma = $4, games = $5, opponents = $6, place_until = $7,
               standing = $8""",
        guild_id,
        meetings[0].user_id,
        *astuple(rating),
        rating.points + NO_PLACE * (rating.place_until is None),
    )
    await tx.run_many(
        f"""INSERT INTO meetings (guild_id, {_MEETING})
            VALUES ({", ".join(f"${n}" for n in range(1, 15))})""",
        [(guild_id, *astuple(meeting)[:-1]) for meeting in meetings],
    )


async def lapse_places(tx: Transaction, guild_id: int, now: float) -> None:
    sql = f"UPDATE ratings SET place_until = NULL, standing = points + {NO_PLACE} WHERE {_LAPSED}"
    await tx.run(sql, guild_id, now)


async def queue_behind_others(tx: Transaction, guild_id: int, game_id: str, at: float) -> bool:
    """Queue the game only if others of its server wait to be rated. Returns whether it did."""
    if not await tx.run("SELECT 1 FROM unrated_games WHERE guild_id = $1 LIMIT 1", guild_id):
        return False
    sql = "INSERT INTO unrated_games (guild_id, game_id, ended_at) VALUES ($1, $2, $3)"
    await tx.run(sql, guild_id, game_id, at)
    return True


async def take_unrated(tx: Transaction, guild_id: int, most: int) -> list[tuple[str, float]]:
    """Take the earliest games off the queue, and return each one's id and when it ended."""
    rows = await tx.run(
        """DELETE FROM unrated_games WHERE id IN (
               SELECT id FROM unrated_games WHERE guild_id = $1 ORDER BY id LIMIT $2)
           RETURNING id, game_id, ended_at""",
        guild_id,
        most,
    )
    return [(game_id, at) for _, game_id, at in sorted(rows)]


class RatingStore(Store):
    of = reading(read_rating)

    async def lapse(self, guild_id: int, now: float) -> None:
        """Members who have stopped playing lose their places. Call it before reading the board."""

        async def work(tx: Transaction) -> None:
            await tx.lock(guild_id)
            await lapse_places(tx, guild_id, now)

        query = f"SELECT 1 FROM ratings WHERE {_LAPSED} LIMIT 1"
        if await self._database.fetch(query, guild_id, now):
            await self._database.write(work)

    async def over_time(self, guild_id: int, user_id: int) -> list[tuple[float, int]]:
        """The time of each of the member's rated games, and their rating after it."""
        return await self._database.fetch(
            """SELECT at, rating FROM meetings WHERE guild_id = $1 AND user_id = $2 AND line = 0
               ORDER BY number""",
            guild_id,
            user_id,
        )

    async def in_game(self, game_id: str) -> list[Meeting]:
        return await self._meetings("game_id = $1 ORDER BY user_id, line", game_id)

    async def after(self, guild_id: int, user_id: int, number: int) -> list[Meeting]:
        """A member's meetings since their rated game `number`, the latest game first."""
        where = "guild_id = $1 AND user_id = $2 AND number > $3 ORDER BY number DESC, line"
        return await self._meetings(where, guild_id, user_id, number)

    async def outcomes(self, guild_id: int, user_id: int, opponent: int) -> list[tuple[int, int]]:
        """The number and outcome of each of a member's games against this opponent, in order."""
        query = f"SELECT number, outcome FROM meetings WHERE {_PAIR} ORDER BY number"
        return await self._database.fetch(query, guild_id, user_id, opponent)

    async def sources(self, guild_id: int, user_id: int) -> list[RatingSource]:
        """The member's net points from each opponent, the most first."""
        query = f"""SELECT opponent, {name_of("opponent")}, CAST(SUM(points) AS BIGINT), COUNT(*)
                    FROM meetings WHERE guild_id = $1 AND user_id = $2
                    GROUP BY opponent ORDER BY 3 DESC, 1"""
        return await self._all(RatingSource, query, guild_id, user_id)

    async def unrated(self, guild_id: int) -> int:
        query = "SELECT COUNT(*) FROM unrated_games WHERE guild_id = $1"
        return int((await self._database.fetch(query, guild_id))[0][0])

    async def servers_behind(self, shards: Shards) -> list[int]:
        rows = await self._database.fetch("SELECT DISTINCT guild_id FROM unrated_games ORDER BY 1")
        return [guild_id for (guild_id,) in rows if shards.own(guild_id)]

    async def _meetings(self, where: str, *values: object) -> list[Meeting]:
        return await self._all(Meeting, f"{_MEETINGS} WHERE {where}", *values)
