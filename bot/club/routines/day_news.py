"""What the daily post tells: how a day's deals ended. Struck members are no part of it."""

from dataclasses import dataclass
from datetime import date, timedelta
from typing import ClassVar

from bot.club.calendar import monday_of
from storage import Repository
from storage.stores.dailies import DailyTotal, Days, Finish
from storage.stores.routines import RoutineKind

MOST_NAMED = 10


@dataclass(frozen=True, slots=True)
class DayNews:
    kind: ClassVar = RoutineKind.DAILY_POST
    guild_id: int
    day: date
    finishes: tuple[Finish, ...]  # the best first
    streaks: dict[int, int]  # by member, for the first MOST_NAMED finishers
    week: tuple[DailyTotal, ...]  # up to that day, the most points first
    week_before: tuple[DailyTotal, ...]  # the same, without that day

    @property
    def new_leader(self) -> DailyTotal | None:
        """Whoever went ahead of everybody else in the week's points on that day."""
        first, *others = self.week
        is_alone = not others or others[0].points < first.points
        best = self.week_before[0].points if self.week_before else None
        led = [total.user_id for total in self.week_before if total.points == best]
        return first if is_alone and led and led != [first.user_id] else None

    @property
    def is_empty(self) -> bool:
        return not self.finishes


async def day_news(repository: Repository, guild_id: int, day: date) -> DayNews:
    finishes = await repository.dailies.finishes(guild_id, day)
    named = [finish.user_id for finish in finishes[:MOST_NAMED]]
    streaks = {m: await repository.challenges.streak(guild_id, m, day.isoformat()) for m in named}
    monday = monday_of(day)
    week = await repository.dailies.totals(guild_id, Days.between(monday, day))
    before = await repository.dailies.totals(guild_id, Days.between(monday, day - timedelta(1)))
    return DayNews(guild_id, day, tuple(finishes), streaks, tuple(week), tuple(before))
