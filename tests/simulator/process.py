"""One run of a bot process, from start to death, on a database connection that can fail."""

import asyncio
from contextlib import suppress
from functools import partial

from bot.locales.refusal import Refused
from bot.tables.events import TableChanged
from bot.tables.schedule import Pace
from bot.tables.thinker import CHEAP, InlineThinker
from bot.tables.timekeeper import Timekeeper
from storage.errors import OutcomeUnknown, Unavailable
from storage.records import Shards
from tests.harness import seeded_tables

SHARDS = 2
PACE = Pace()
_WRITES = ("save", "void")


class Process:
    def __init__(self, simulation, shard):
        self.simulation, self.shard = simulation, shard
        self.online = True
        self.tables = seeded_tables(
            _Connection(self, simulation.repository), simulation.clock, simulation.random
        )
        self.tables.shards = Shards(SHARDS, (shard,))
        self.timekeeper = Timekeeper(self.tables, _Thinker(simulation.scheduler))
        self.tables.listeners.append(self._show_crowd)
        self._tasks = {}  # in order, as a set would not be
        self.spawn(self._resume())

    def spawn(self, work):
        task = asyncio.create_task(work)
        self._tasks[task] = None
        task.add_done_callback(self._finished)
        return task

    def hear_of(self, table_id, delay):
        async def reload():
            await self.simulation.clock.sleep(delay)
            await self.tables.reload(table_id)

        self.spawn(reload())

    async def die(self):
        tasks = list(self._tasks)
        for task in tasks:
            task.cancel()
        await self.timekeeper.close()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def request(self, name, method, *args):
        """Carry out one call of the repository, unless the database is having a bad moment."""
        simulation, writes = self.simulation, name in _WRITES
        fault = simulation.draw_fault(writes)
        if fault is None or fault == "lost answer":
            result = await method(*args)
            if writes:
                simulation.committed(self, name, args, result)
        if fault is None:
            return result
        # A failure in catching up turned nobody away, so no time is owed for it.
        catching_up = (
            simulation.model.caller in self._tasks
            and simulation.model.caller not in simulation.model.taps
        )
        (simulation.model.stir if catching_up else simulation.model.trouble)(self.shard)
        raise (Unavailable if fault == "refusal" else OutcomeUnknown)(fault)

    def _show_crowd(self, event):
        if isinstance(event, TableChanged):
            self.simulation.crowd.see(event.table)

    async def _resume(self):
        while True:
            try:
                for row in await self.tables.repository.tables.unfinished(self.tables.shards):
                    with suppress(Refused):
                        await self.tables.get(row.id)
                return
            except Unavailable:
                await self.simulation.clock.sleep(5)

    def _finished(self, task):
        del self._tasks[task]
        if not task.cancelled() and (error := task.exception()):
            self.simulation.model.object("a task failed", error)


class _Connection:
    """The repository, or a part of it, with each call passing through the scheduler."""

    def __init__(self, process, target):
        self._process, self._target = process, target

    def __getattr__(self, name):
        found, process = getattr(self._target, name), self._process
        if not callable(found):
            return _Connection(process, found)

        async def call(*args):
            caller = asyncio.current_task()

            async def work():
                process.simulation.model.caller = caller
                return await process.request(name, found, *args)

            return await process.simulation.scheduler.call(work)

        return call


class _Thinker(InlineThinker):
    """Quick, and yet things can happen while it thinks."""

    def __init__(self, scheduler):
        super().__init__()
        self._scheduler = scheduler

    async def decide(self, match, seat, kind):
        return await self._scheduler.call(partial(super().decide, match, seat, CHEAP))
