"""Places and points in the daily deals.

They are worked out from the attempts as they are read, so a strike counts at once and can be
undone. A day's points are 10 for finishing, and up to 100 for the share of opponents beaten, with
a tie as half. The opponents are those who played the same deals, and the expert. If an earlier
release stored no score for the expert, the member ties with it.
"""

import math
from dataclasses import astuple, dataclass
from datetime import date, timedelta

from storage.drivers.database import Transaction
from storage.stores.base import Store, reading
from storage.stores.boards import ALL, SEASON

# Every finished attempt within a `Days`. The member $6 is counted even if they are struck.
_FINISHES = """
    SELECT day, edition, user_id, score, par, charged, place, finishers,
           10 + 50.0 * (finishers - 1 + place_from_last - place + halves_from_expert) / finishers
               AS points
    FROM (
        SELECT a.day, a.edition, a.user_id, a.score, a.par, a.charged,
               RANK() OVER (PARTITION BY a.day, a.edition ORDER BY a.score DESC) AS place,
               RANK() OVER (PARTITION BY a.day, a.edition ORDER BY a.score) AS place_from_last,
               COUNT(*) OVER (PARTITION BY a.day, a.edition) AS finishers,
               CASE WHEN a.score > a.par THEN 2 WHEN a.score < a.par THEN 0 ELSE 1 END
                   AS halves_from_expert
        FROM challenges c CROSS JOIN attempts a
        WHERE c.guild_id = $1 AND c.day BETWEEN $2 AND $3 AND c.ends_at > $4 AND c.ends_at <= $5
          AND a.guild_id = $1 AND a.day = c.day AND a.score IS NOT NULL
          AND (a.user_id = $6 OR a.user_id NOT IN (SELECT user_id FROM strikes WHERE guild_id = $1))
    ) ranked"""
_NAMED = f"({_FINISHES}) f JOIN members m ON m.guild_id = $1 AND m.user_id = f.user_id"


@dataclass(frozen=True, slots=True)
class Days:
    """A range of days, bounded both by date and by the time at which each day ends."""

    first: str = date.min.isoformat()
    last: str = date.max.isoformat()
    ending_after: float = -math.inf
    ending_by: float = math.inf

    @classmethod
    def between(cls, first: date, last: date) -> "Days":
        return cls(first.isoformat(), last.isoformat())


@dataclass(frozen=True, slots=True)
class Finish:
    points: int
    place: int  # among members
    user_id: int
    name: str
    score: int
    par: int | None
    charged: int | None  # what the coach found that the mistakes cost
    edition: int  # a day has two sets of deals if the expert changed during it


@dataclass(frozen=True, slots=True)
class DailyTotal:
    points: int
    user_id: int
    name: str
    days: int
    firsts: int  # a day counts only if another member finished too
    beat_expert: int
    best: int


def _whole(points: float) -> int:
    """Round halves up, allowing for the error in a sum of floats."""
    return math.floor(float(points) + 0.500001)


async def days_of(tx: Transaction, guild_id: int, period: str) -> Days:
    """The days in a board's period. A day belongs to the season in which it ends."""
    if period == ALL:
        return Days()
    if not period.startswith(SEASON):
        monday = date.fromisoformat(period)
        return Days.between(monday, monday + timedelta(days=6))
    query = "SELECT closed_at FROM seasons WHERE guild_id = $1 ORDER BY number"
    ends = [-math.inf, *(at for (at,) in await tx.run(query, guild_id)), math.inf]
    number = int(period.partition("-")[2] or len(ends) - 1)
    return Days(ending_after=ends[number - 1], ending_by=ends[number])


async def daily_totals(
    tx: Transaction, guild_id: int, days: Days, even_if_struck: int = 0
) -> list[DailyTotal]:
    """Each member's total over these days, the most points first."""
    rows = await tx.run(
        f"""SELECT SUM(points), f.user_id, m.name, COUNT(*),
                   COUNT(*) FILTER (WHERE place = 1 AND finishers > 1),
                   COUNT(*) FILTER (WHERE score > par), MAX(score)
            FROM {_NAMED} GROUP BY f.user_id, m.name""",
        guild_id,
        *astuple(days),
        even_if_struck,
    )
    totals = (DailyTotal(_whole(points), *rest) for points, *rest in rows)
    return sorted(totals, key=lambda total: (-total.points, total.user_id))


async def first_day_from(tx: Transaction, guild_id: int, day: date) -> tuple[date, float] | None:
    """The first day that was dealt on or after `day`, and when it ends."""
    query = "SELECT day, ends_at FROM challenges WHERE guild_id = $1 AND day >= $2 ORDER BY day"
    rows = await tx.run(f"{query} LIMIT 1", guild_id, day.isoformat())
    return next(((date.fromisoformat(found), ends_at) for found, ends_at in rows), None)


async def last_day_ended(tx: Transaction, guild_id: int, now: float) -> date | None:
    """The latest day that is over and that somebody finished."""
    rows = await tx.run(
        """SELECT day FROM challenges c WHERE guild_id = $1 AND ends_at <= $2 AND EXISTS (
               SELECT 1 FROM attempts WHERE guild_id = $1 AND day = c.day AND score IS NOT NULL)
           ORDER BY day DESC LIMIT 1""",
        guild_id,
        now,
    )
    return date.fromisoformat(rows[0][0]) if rows else None


class DailyStore(Store):
    totals = reading(daily_totals)
    last_ended = reading(last_day_ended)

    async def finishes(self, guild_id: int, day: date) -> list[Finish]:
        """The day's finished attempts, the best first."""
        rows = await self._database.fetch(
            f"""SELECT points, place, f.user_id, m.name, score, par, charged, edition FROM {_NAMED}
                ORDER BY place, f.user_id""",
            guild_id,
            *astuple(Days.between(day, day)),
            0,
        )
        return [Finish(_whole(points), *rest) for points, *rest in rows]

    async def total(self, guild_id: int, user_id: int) -> DailyTotal | None:
        """A member's total for all time, even if they are struck."""
        totals = await self.totals(guild_id, Days(), user_id)
        return next((total for total in totals if total.user_id == user_id), None)

    async def has_ended(self, guild_id: int, day: date, now: float) -> bool:
        query = "SELECT 1 FROM challenges WHERE guild_id = $1 AND day = $2 AND ends_at <= $3"
        return bool(await self._database.fetch(query, guild_id, day.isoformat(), now))

    async def end_of_last_finished_day(self, guild_id: int, user_id: int) -> float:
        """When the latest day that this member finished ends, or 0."""
        [(ends_at,)] = await self._database.fetch(
            """SELECT COALESCE(MAX(c.ends_at), 0) FROM attempts a CROSS JOIN challenges c
               WHERE a.user_id = $2 AND a.guild_id = $1 AND a.score IS NOT NULL
                 AND c.guild_id = $1 AND c.day = a.day""",
            guild_id,
            user_id,
        )
        return float(ends_at)
