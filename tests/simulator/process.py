"""One run of a bot process, from start to death, on a database connection that can fail."""

import asyncio
import inspect
from contextlib import suppress
from functools import partial

from bot.app.recovery import SWEEP_SECONDS
from bot.club.nights.keeper import NightKeeper
from bot.club.nights.service import NightService
from bot.locales.refusal import Refused
from bot.tables.pace import Pace
from bot.tables.timekeeper import Timekeeper
from storage.errors import OutcomeUnknown, Unavailable
from storage.records import Shards
from tests.harness import seeded_tables
from tests.tables.timed import show_turns_at_once

SHARDS = 2
PACE = Pace()
WRITES = ("save", "void", "change")


class Process:
    def __init__(self, simulation, shard):
        self.simulation, self.shard = simulation, shard
        self.machine = simulation.machines[shard]
        self.online = True
        self.tables = seeded_tables(
            _Connection(self, simulation.repository), self.machine, simulation.random
        )
        self.tables.shards = Shards(SHARDS, (shard,))
        self._audible = asyncio.Event()
        self._audible.set()
        self.timekeeper = _Timekeeper(self, lambda shard: self._audible.wait())
        self.tables.listeners.changed.append(self._show_crowd)
        self.nights = NightService(self.tables.repository, self.machine)
        self.nights.new_secret = self.tables.new_secret
        self.keeper = NightKeeper(self.nights, self.tables, simulation.nights.venue)
        self.duels = simulation.duels.serve_in(self)
        simulation.news.serve_in(self, self.duels.tasks)
        self._tasks = {}  # in order, as a set would not be
        self.spawn(self.timekeeper.watch_for_freezes())
        self.spawn(self._keep_track_of_tables())

    def spawn(self, work):
        task = asyncio.create_task(work)
        self._tasks[task] = None
        task.add_done_callback(self._finished)
        return task

    def hear_of(self, table_id, delay):
        async def reload():
            await self.machine.sleep(delay)
            await self.tables.reload(table_id)

        self.spawn(reload())

    def suffer(self, trouble):
        """Taps wait for a frozen process, and never reach one that is cut off."""
        self.online = trouble == "freeze"
        if trouble == "freeze":
            self.machine.running.clear()
        elif trouble == "gateway silence":
            self._audible.clear()
        else:
            self.timekeeper.shard_lost(self.shard)

    def recover(self):
        self.online = True
        self.machine.running.set()
        self._audible.set()
        if self.timekeeper.offline_shards:
            self.timekeeper.shard_back(self.shard)

    async def die(self):
        tasks = list(self._tasks)
        for task in tasks:
            task.cancel()
        await asyncio.gather(self.timekeeper.close(), self.keeper.close(), self.duels.tasks.close())
        await asyncio.gather(*tasks, return_exceptions=True)
        self.machine.running.set()

    async def request(self, name, method, *args):
        """Carry out one call of the repository, unless the database is having a bad moment."""
        simulation, model = self.simulation, self.simulation.model
        fault = simulation.draw_fault(name, opens=name == "save" and args[0].row.version == 1)
        if fault is None or fault == "lost answer":
            result = await method(*args)
            if name == "change":
                await simulation.nights.committed(args[0])
                await simulation.duels.committed(args[0])
            elif name == "set_posts":
                await simulation.duels.recorded(*args)
            elif name in WRITES:
                simulation.committed(self, name, args, result)
        if fault is None:
            return result
        if fault == "late commit":
            simulation.commit_late(*args)
        model.stir(self.shard)
        # A failure in catching up turned nobody away, so no time is owed for it.
        catching_up = model.caller in self._tasks and model.caller not in model.taps
        catching_up |= model.caller in self.keeper._tasks._tasks | self.duels.tasks._tasks
        if not catching_up and name in ("load", *WRITES):
            model.trouble_at(args[0].row.id if name == "save" else args[0], self.shard)
        raise (Unavailable if fault == "refusal" else OutcomeUnknown)(fault)

    async def _keep_track_of_tables(self):
        await self._resume()
        while True:
            unheard = self.simulation.model.unheard_by(self.shard)
            await self.machine.sleep(SWEEP_SECONDS)
            with suppress(Unavailable):
                await self.tables.sweep()
                self.simulation.model.expect_swept(unheard)

    def _show_crowd(self, event):
        self.simulation.crowd.see(event.table)
        self.simulation.model.shown(event.table)
        if event.draft is None:
            self.simulation.model.read_by_owner(event.table, self.machine.offset)

    async def _resume(self):
        while True:
            try:
                for row in await self.tables.repository.tables.unfinished(self.tables.shards):
                    with suppress(Refused):
                        await self.tables.get(row.id)
                await self.nights.resume(self.tables.shards)
                await self.duels.cards.resume()
                return
            except Unavailable:
                await self.machine.sleep(5)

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
        if inspect.isasyncgenfunction(found):
            return partial(_in_one_call, process, found)

        async def call(*args, **options):
            caller = asyncio.current_task()

            async def work():
                process.simulation.model.caller = caller
                return await process.request(name, partial(found, **options), *args)

            return await process.simulation.scheduler.call(work)

        return call


async def _in_one_call(process, generator, *args):
    async def read():
        return [each async for each in generator(*args)]

    for each in await process.simulation.scheduler.call(read):
        yield each


class _Timekeeper(Timekeeper):
    """Counts each alarm that rings as a step."""

    def __init__(self, process, hear_from):
        self._simulation = process.simulation
        super().__init__(process.tables, hear_from)
        show_turns_at_once(process.tables, self)

    async def tick(self, table_id):
        self._simulation.steps += 1
        await super().tick(table_id)
