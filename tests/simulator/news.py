"""Club news among the tables: days end every few seconds, and each must be told once."""

from datetime import date
from types import SimpleNamespace

from bot.club.routines.keeper import RoutineKeeper
from bot.club.routines.schedule import LAST_MOVE_SECONDS
from cogs.club.news import DiscordPublisher
from storage.records import Shards
from storage.stores.routines import RoutineKind
from tests.club.news import ShortDays
from tests.simulator.channels import control_ids
from tests.simulator.crowd import GUILDS, MEMBERS

FIRST_DAY = date(2027, 1, 24)  # a Sunday, in a later week than any table's hands
STEPS_A_DAY, SECONDS_A_DAY = 150, 5
FIRST_CHANNEL = 1_000_000


class SimulatedNews:
    def __init__(self, simulation):
        self._simulation = simulation
        self._servers = [ShortDays(g, FIRST_CHANNEL + n, FIRST_DAY) for n, g in enumerate(GUILDS)]

    async def set_up(self, steps):
        simulation, repository = self._simulation, self._simulation.repository
        now = simulation.clock.now()
        for server in self._servers:
            await server.switch_on(repository)
            for number in range(1 + steps // STEPS_A_DAY):
                finishers = simulation.random.sample(MEMBERS, 2 * (number % 5 != 2))
                ends_at = now + number * SECONDS_A_DAY - LAST_MOVE_SECONDS
                await server.add_day(repository, ends_at, finishers)
            await server.bring_forward(repository, now)

    def serve_in(self, process, tasks):
        client = SimpleNamespace(get_guild=lambda _: None, get_channel=lambda _: None)
        publisher = DiscordPublisher(client, self._simulation.channels)
        RoutineKeeper(process.tables.repository, publisher, tasks).begin(process.tables.shards)

    async def is_all_told(self):
        """By the bot's own account."""
        routines = await self._simulation.repository.routines.switched_on(Shards())
        ends = {server.guild_id: server.next_day for server in self._servers}
        return all(
            routine.period >= ends[routine.guild_id]
            if routine.kind is RoutineKind.DAILY_POST
            else routine.period > FIRST_DAY
            for routine in routines
        )

    def check(self):
        model = self._simulation.model
        for server in self._servers:
            screens = self._simulation.channels.messages[server.channel_id].values()
            lost, doubled = server.compare(each for s in screens for each in control_ids(s))
            model.require(not lost, f"the posts {lost} were lost")
            model.require(not doubled, f"the posts {doubled} were doubled")
            model.counts.update(mark.partition(":")[0] for mark in server.owed)
