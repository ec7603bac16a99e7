"""Days of the daily deals that end as fast as a test likes, and the posts that they are owed."""

from collections import Counter
from dataclasses import replace
from datetime import timedelta

from bot.club.settings import ServerSettings
from bot.games.codec import to_json
from cogs.club.screens.daily import day_mark
from cogs.club.screens.weekly import week_mark
from storage.stores.attempts import Progress
from storage.stores.challenges import ChallengeRow, write_daily_progress
from storage.stores.routines import Routine, RoutineKind, read_routine, write_routine
from storage.stores.servers import write_settings


class ShortDays:
    """One server's. The dates run on from `first`, which is to come, so that none is old news."""

    def __init__(self, guild_id, channel_id, first):
        self.guild_id, self.channel_id, self.next_day = guild_id, channel_id, first
        self.owed = []  # the id of the button that marks each post

    async def switch_on(self, repository):
        async def work(tx):
            settings = ServerSettings(news_channel=self.channel_id)
            await write_settings(tx, self.guild_id, to_json(settings))
            monday = self.next_day - timedelta(self.next_day.weekday())
            await write_routine(tx, Routine(self.guild_id, RoutineKind.WEEKLY_POST, monday, None))
            daily = Routine(self.guild_id, RoutineKind.DAILY_POST, self.next_day, 0)
            await write_routine(tx, daily)

        await repository.change(self.guild_id, work)

    async def add_day(self, repository, ends_at, finishers):
        day, self.next_day = self.next_day, self.next_day + timedelta(1)
        row = ChallengeRow(self.guild_id, day.isoformat(), "5a" * 32, 2, ends_at - 1, ends_at)
        await repository.challenges.add(row)
        for score, user_id in enumerate(finishers):
            progress = Progress(1, 2, 6, score, 0, None, "[]", "{}")
            await repository.change(
                self.guild_id, write_daily_progress, self.guild_id, row.day, user_id, progress
            )
        self.owed += [day_mark(day)] if finishers else []

    async def bring_forward(self, repository, due):
        """The next daily post, and the weekly one if its week has been played."""

        async def work(tx):
            for kind in (RoutineKind.DAILY_POST, RoutineKind.WEEKLY_POST):
                routine = await read_routine(tx, self.guild_id, kind)
                if kind is RoutineKind.WEEKLY_POST:
                    if routine.period + timedelta(7) > self.next_day:
                        continue
                    self.owed += {week_mark(routine.period)} - set(self.owed)
                await write_routine(tx, replace(routine, due=due))

        await repository.change(self.guild_id, work)

    def compare(self, control_ids):
        """From the ids of all the buttons in the channel, the posts that are lost and doubled."""
        posted = Counter(c for c in control_ids if c.startswith(("daily-result", "weekly-board")))
        return list(Counter(self.owed) - posted), list(posted - Counter(self.owed))
