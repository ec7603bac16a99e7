"""A club with a timekeeper, on a clock that the test runs, freezes and sets."""

import asyncio
import json

from bot.tables.timekeeper import Timekeeper
from tests.harness import Club
from tests.simulator.scheduler import FakeClock


def show_turns_at_once(tables, keeper):
    """Stands for the panels."""
    tables.listeners.changed.append(lambda c: keeper.note_shown(c.table.id, c.table.turn))


class TimedClub(Club):
    def __init__(self, repo, shows_turns=True, hear_from=lambda shard: asyncio.sleep(0)):
        super().__init__(repo, FakeClock())
        self.keeper = Timekeeper(self.tables, hear_from)
        if shows_turns:
            show_turns_at_once(self.tables, self.keeper)
        self.stalled = 0  # alarms that have rung and cannot finish

    async def wait(self, seconds):
        until = self.clock.time + seconds
        await self._settle()
        while self.clock.wake_next(until):
            await self._settle()

    async def freeze(self, seconds):
        self.clock.time += seconds
        await self.wait(0)

    async def logged(self, table):
        """The names of the steps and chores since `table`."""
        rows = await self.repo.database.fetch(
            "SELECT move FROM moves WHERE table_id = $1 AND version > $2 ORDER BY version",
            table.id,
            table.version,
        )
        return [log.get("chore") or log["step"] for log in (json.loads(move) for (move,) in rows)]

    async def times_out_in(self, table, seconds):
        """Whether the turn ends after that long, give or take half a second."""
        await self.wait(seconds - 0.5)
        early = "time_out" in await self.logged(table)
        await self.wait(1)
        return not early and "time_out" in await self.logged(table)

    async def _settle(self):
        keeper = self.keeper
        while True:
            for _ in range(5):
                await asyncio.sleep(0)
            jobs = [*keeper._alarms._jobs.values(), *keeper._gateway_checks._jobs.values()]
            if sum(job.waiting is None for job in jobs) <= self.stalled:
                return
            await asyncio.sleep(0.001)
