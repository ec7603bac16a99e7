"""One seed's evening: two processes on one database, a crowd, and bad luck."""

import logging
from contextlib import contextmanager, suppress
from random import Random
from unittest.mock import patch

from bot.tables.outages import HARMLESS_OUTAGE_SECONDS
from storage import open_repository
from storage.errors import ChannelTaken, InsufficientChips, VersionConflict
from storage.records import Shards
from tests.harness import casual_experts, flat_coach
from tests.simulator.channels import Channels
from tests.simulator.crowd import GUILDS, MEMBERS, Crowd
from tests.simulator.duels import SimulatedDuels
from tests.simulator.machine import Machine
from tests.simulator.model import STARTING_CHIPS, Broken, Model
from tests.simulator.news import SimulatedNews
from tests.simulator.nights import SimulatedNights
from tests.simulator.process import SHARDS, WRITES, Process
from tests.simulator.scheduler import FakeClock, Scheduler

AUDIT_EVERY_STEPS = 1_000
SHORT_REST_SECONDS = 10  # before a post is tried again, in place of up to an hour
SECONDS_BETWEEN_ACTIONS = 0.15
# Left alone, every table must close within this.
CLOSING_SECONDS = 6 * 3600

shard_of = Shards(SHARDS).of


async def simulate(database_url, seed, steps, bad_luck=None):
    """Run one seed on an empty database. A step is a member's action, or an alarm that rings."""
    repository = await open_repository(database_url)
    simulation = Simulation(repository, seed, bad_luck)
    try:
        with (
            _errors_reported_to(simulation.model),
            casual_experts(),
            flat_coach(),
            patch("bot.club.routines.keeper.RETRY_SECONDS", (SHORT_REST_SECONDS,)),
            patch("cogs.club.duel_cards.REFUSED_RETRY_SECONDS", SHORT_REST_SECONDS),
        ):
            await simulation.run(steps)
    except Exception as error:
        again = f"python -m tests.simulator --seed {seed} --steps {steps}"
        again += f" --bad-luck {bad_luck}" if bad_luck else ""
        raise Broken(
            f"Seed {seed}, step {simulation.steps}: {error}\nTo repeat it: {again}"
        ) from error
    finally:
        await simulation.close()
        await repository.close()
    return simulation


class Simulation:
    def __init__(self, repository, seed, bad_luck=None):
        self.repository = repository
        self.random = Random(seed)
        self.clock = FakeClock()
        self.machines = [Machine(self.clock) for _ in range(SHARDS)]
        self.scheduler = Scheduler(self.random)
        self.model = Model(self.clock, shard_of)
        self.crowd = Crowd(self)
        self.nights = SimulatedNights(self)
        self.channels = Channels(self)
        self.duels = SimulatedDuels(self)
        self.news = SimulatedNews(self)
        self.steps = 0
        self._processes = {}
        # Each seed has its own weather: calm ones reach the states that constant trouble hides.
        self._bad_luck = bad_luck or self.random.choice((0.1, 0.5, 1, 4))
        self._database_back_at = 0.0
        self._back_at = dict.fromkeys(range(SHARDS), 0.0)  # of shards that are dead or cut off
        self._is_owed_time = {}  # by shard, once it is back
        self._late_commits = []

    async def run(self, steps):
        for guild_id in GUILDS:
            for user_id in MEMBERS:
                await self.repository.members.enrol(guild_id, user_id, "", STARTING_CHIPS, 0)
                self.model.enrol(guild_id, user_id)
        await self.news.set_up(steps)
        next_audit = 0
        while self.steps < steps:
            self._recover()
            self._bring_trouble()
            self.crowd.act()
            self.nights.act()
            self.duels.act()
            await self._pass(self.random.expovariate(1 / SECONDS_BETWEEN_ACTIONS))
            if self.steps >= next_audit:
                next_audit += AUDIT_EVERY_STEPS
                await self._audit()
        await self._leave_alone()
        self.news.check()
        await self.duels.check()
        await self._audit()

    async def close(self):
        for process in self._processes.values():
            await process.die()

    @property
    def is_left_alone(self):
        return not self._bad_luck

    def process_for(self, guild_id):
        """Whoever hears a tap in this server, or in a DM."""
        process = self._processes.get(shard_of(guild_id) if guild_id else 0)
        return process if process and process.online else None

    def draw_fault(self, call, opens):
        fault = None
        if self.clock.now() < self._database_back_at:
            fault = "refusal"
        elif opens and self._unlucky(0.02):
            fault = "late commit"  # the worst case: nobody has seen the table, so nobody taps it
        elif self._unlucky(0.004):
            kinds = ["refusal"] + ["lost commit", "lost answer"] * (call in WRITES)
            kinds += ["late commit"] * (call == "save")
            fault = self.random.choice(kinds)
        if fault:
            self.model.counts[f"database {fault}"] += 1
        return fault

    def commit_late(self, write, then):
        self._late_commits.append((self.clock.now() + self.random.choice((4, 15)), write, then))
        self._late_commits.sort(key=lambda late: late[0])

    def committed(self, process, name, args, result):
        if name == "save":
            write = args[0]
            table = write.row
            self.model.saved(write)
        elif result:
            table = self.model.open[args[0]]
            self.model.voided(table)
        else:
            return
        owner = shard_of(table.guild_id)
        if owner != process.shard:
            self.model.counts["served by the other process"] += 1
            if listener := self._processes.get(owner):
                delay = self.random.choice((0, 0, 0.01, 0.3, 3))
                self.model.expect_news(table.id, delay)
                listener.hear_of(table.id, delay)

    async def _pass(self, seconds):
        until = self.clock.now() + seconds
        await self.scheduler.settle(self._maybe_kill)
        await self._land_late_commits()
        while self.clock.wake_next(until):
            await self.scheduler.settle(self._maybe_kill)
        for process in self._processes.values():
            self.model.check_alarms(process)
        self.model.raise_objection()

    async def _land_late_commits(self):
        """Nobody is told of them."""
        while self._late_commits and self._late_commits[0][0] <= self.clock.now():
            _, write, then = self._late_commits.pop(0)
            with suppress(VersionConflict, ChannelTaken, InsufficientChips):
                await self.repository.tables.save(write, then)
                self.model.saved_late(write)

    async def _leave_alone(self):
        self._bad_luck, closing_time = 0, self.clock.now() + CLOSING_SECONDS
        closing_time += max(abs(machine.offset) for machine in self.machines)
        while (
            self.model.open
            or self.nights.unfinished
            or self._late_commits
            or await self.duels.unfinished()
            or not await self.news.is_all_told()
        ):
            if self.clock.now() > closing_time:
                left = [*self.model.open, *self.nights.unfinished, *await self.duels.unfinished()]
                raise Broken(f"news, or the tables, nights or duels {left}, never ended")
            self._recover()
            await self._pass(5)

    async def _audit(self):
        await self.model.check_books(self.repository)
        self.model.counts["audit"] += 1
        self.model.raise_objection()

    def _unlucky(self, chance):
        return self.random.random() < chance * self._bad_luck

    async def _maybe_kill(self):
        if self._unlucky(0.0004) and self._processes:
            shard = self.random.choice(sorted(self._processes))
            await self._processes.pop(shard).die()
            self._back_at[shard] = self.clock.now() + self.random.choice((0, 2, 15, 90))
            self.model.counts["kill"] += 1

    def _bring_trouble(self):
        now = self.clock.now()
        if self._unlucky(0.0002):
            self._database_back_at = now + self.random.choice((1, 5, 30))
        if self._unlucky(0.0005):
            self.random.choice(self.machines).offset += self.random.choice((-3600, -10, 10, 3600))
            self.model.counts["clock step"] += 1
        if self._unlucky(0.0015) and (shard := self.random.randrange(SHARDS)) not in self._back_at:
            trouble = self.random.choice(("gateway drop", "gateway silence", "freeze"))
            seconds = self.random.choice((1, 8, 70))
            self._processes[shard].suffer(trouble)
            self._back_at[shard] = now + seconds
            # A silence that ends before anything is due cannot be told from a quiet spell.
            is_noticed = trouble != "gateway silence" and seconds > HARMLESS_OUTAGE_SECONDS
            self._is_owed_time[shard] = is_noticed
            self.model.offline.add(shard)
            self.model.counts[trouble] += 1

    def _recover(self):
        now = self.clock.now()
        for shard in [shard for shard, at in self._back_at.items() if at <= now]:
            del self._back_at[shard]
            self.model.offline.discard(shard)
            self.model.stir(shard)
            if process := self._processes.get(shard):
                process.recover()
            else:
                self._processes[shard] = Process(self, shard)
            if process is None or self._is_owed_time[shard]:
                self.model.trouble(shard)


@contextmanager
def _errors_reported_to(model):
    """The bot survives an unexpected error by logging it. Here that is a failure."""

    class Objector(logging.Handler):
        def emit(self, record):
            model.object(record.getMessage(), record.exc_info and record.exc_info[1])

    logger, handler = logging.getLogger("bot"), Objector(logging.ERROR)
    logger.addHandler(handler)
    try:
        yield
    finally:
        logger.removeHandler(handler)
