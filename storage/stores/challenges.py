"""The daily deals: each day's secret, and each member's one attempt."""

from dataclasses import astuple, dataclass, field
from datetime import date
from itertools import pairwise, takewhile
from typing import NamedTuple

from storage.drivers.database import Transaction
from storage.stores.attempts import PROGRESS, Progress, write_progress
from storage.stores.base import Store, reading

_SHORTEST_TWO_DAYS = 47 * 3600  # when the clocks go forward
_DAY = "guild_id = $1 AND day = $2"
_COLUMNS = "guild_id, day, secret, edition, dealt_at, ends_at"
_CHALLENGE = f"SELECT {_COLUMNS} FROM challenges WHERE {_DAY}"


@dataclass(frozen=True, slots=True)
class ChallengeRow:
    guild_id: int
    day: str
    secret: str = field(repr=False)
    edition: int
    dealt_at: float
    ends_at: float


def daily_key(guild_id: int, day: str) -> str:
    """The key names the server, so that a button with it works in a DM."""
    return f"{day}.{guild_id}"


class _StreakDay(NamedTuple):
    day: str
    ends_at: float
    cut_short: int
    finished: int

    def follows(self, earlier: "_StreakDay") -> bool:
        days = (date.fromisoformat(self.day) - date.fromisoformat(earlier.day)).days
        is_soon_after = self.ends_at - earlier.ends_at < _SHORTEST_TWO_DAYS
        return days == 1 or (is_soon_after and not self.cut_short)


async def read_streak(tx: Transaction, guild_id: int, user_id: int, day: str) -> int:
    """How many days in a row the member finished, up to `day`. It is 0 if they missed `day`.

    A change of zone can skip a date, or cut a day to a few hours, and a restore can end a
    day early. None of these breaks a streak.
    """
    rows = await tx.run(
        """SELECT c.day, c.ends_at, c.cut_short, CASE WHEN a.score IS NULL THEN 0 ELSE 1 END
           FROM challenges c
           LEFT JOIN attempts a ON a.guild_id = $1 AND a.day = c.day AND a.user_id = $2
           WHERE c.guild_id = $1 AND c.day <= $3 AND (a.score IS NOT NULL OR c.cut_short = 1)
           ORDER BY c.day DESC""",
        guild_id,
        user_id,
        day,
    )
    days = [_StreakDay(*row) for row in rows]
    if not days or days[0].day != day or not days[0].finished:
        return 0
    unbroken = takewhile(lambda pair: pair[0].follows(pair[1]), pairwise(days))
    return 1 + sum(earlier.finished for _, earlier in unbroken)


async def write_daily_progress(
    tx: Transaction, guild_id: int, day: str, user_id: int, progress: Progress
) -> None:
    key = {"guild_id": guild_id, "day": day, "user_id": user_id}
    await write_progress(tx, "attempts", key, progress)


class ChallengeStore(Store):
    streak = reading(read_streak)

    async def find(self, guild_id: int, day: str) -> ChallengeRow | None:
        return await self._first(ChallengeRow, _CHALLENGE, guild_id, day)

    async def latest(self, guild_id: int) -> ChallengeRow | None:
        query = f"SELECT {_COLUMNS} FROM challenges WHERE guild_id = $1 ORDER BY day DESC LIMIT 1"
        return await self._first(ChallengeRow, query, guild_id)

    async def add(self, challenge: ChallengeRow) -> ChallengeRow:
        """If somebody else dealt that day first, their row is returned instead."""

        async def work(tx: Transaction) -> ChallengeRow:
            await tx.run(
                f"""INSERT INTO challenges ({_COLUMNS})
                    VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING""",
                *astuple(challenge),
            )
            return ChallengeRow(*(await tx.run(_CHALLENGE, challenge.guild_id, challenge.day))[0])

        return await self._database.write(work)

    async def end_all(self, at: float) -> None:
        """End every open set of deals: the daily deals, practice games and duels."""
        await self._write(
            "UPDATE challenges SET ends_at = $1, cut_short = 1 WHERE ends_at > $1", at
        )
        await self._write(
            "UPDATE deal_sets SET ends_at = $1 WHERE ends_at > $1 OR ends_at IS NULL", at
        )

    async def attempt(self, guild_id: int, day: str, user_id: int) -> Progress | None:
        query = f"SELECT {PROGRESS} FROM attempts WHERE {_DAY} AND user_id = $3"
        return await self._first(Progress, query, guild_id, day, user_id)

    async def under_way(self, user_id: int, now: float) -> str | None:
        """The key of an attempt whose day is not over, an unfinished one first."""
        return await self._first(
            daily_key,
            """SELECT a.guild_id, a.day FROM attempts a
               JOIN challenges c ON c.guild_id = a.guild_id AND c.day = a.day
               WHERE a.user_id = $1 AND c.ends_at > $2
               ORDER BY a.score IS NOT NULL, c.ends_at, a.guild_id LIMIT 1""",
            user_id,
            now,
        )

    async def scores(self, guild_id: int, user_id: int) -> dict[str, int]:
        """A member's finished attempts, by day."""
        query = """SELECT day, score FROM attempts
                   WHERE user_id = $2 AND guild_id = $1 AND score IS NOT NULL"""
        return dict(await self._database.fetch(query, guild_id, user_id))

    async def last_ended(self, guild_id: int, user_id: int, now: float) -> str | None:
        """The key of the latest day that the member played and that is over."""
        return await self._first(
            daily_key,
            """SELECT a.guild_id, a.day FROM attempts a
               JOIN challenges c ON c.guild_id = a.guild_id AND c.day = a.day
               WHERE a.user_id = $2 AND a.guild_id = $1 AND c.ends_at <= $3
               ORDER BY a.day DESC LIMIT 1""",
            guild_id,
            user_id,
            now,
        )
