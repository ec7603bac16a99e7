"""Card nights among the other tables: who opens and enters them, and what must hold of them.

Their games are ordinary tables, which the crowd plays, leaves, voids and loses like any others.
"""

from collections import Counter
from contextlib import suppress

from bot.club.nights import entering, snapshot
from bot.club.nights.night import NightEnding, NightSettings, RoleOutcome
from bot.club.nights.opening import NightPlan
from bot.club.nights.venue import ChannelUnusable, VenueBusy, VenueRefused
from bot.games.catalog import GAMES
from bot.games.match import Terms
from bot.locales.refusal import Refused
from bot.tables.table import Player, TableSettings
from storage.errors import Unavailable
from tests.club.nights.recount import recounted_and_stored
from tests.simulator.crowd import CHANNELS, GUILDS, MEMBERS

MOST_AT_ONCE = 2


class SimulatedNights:
    def __init__(self, simulation):
        self._simulation, self._random = simulation, simulation.random
        self._model = simulation.model
        self.venue = _Venue(simulation)
        self.unfinished = {}  # each night as last committed
        self._finished = set()
        self._actions = {
            self._sign_up: 30,
            self._withdraw: 3,
            self._start: 4,
            self._cancel: 0.1,
            self._lose_channel: 0.1,
        }

    def act(self):
        if self._random.random() > 0.08:
            return
        nights = list(self.unfinished.values())
        if len(nights) < MOST_AT_ONCE and self._random.random() < 0.3:
            self._open()
        elif nights:
            night, actions = self._random.choice(nights), self._actions
            for action in self._random.choices(list(actions), list(actions.values()), k=2):
                action(night)

    async def committed(self, guild_id):
        """After each transaction on a night, work out again what the wallets should hold."""
        repository = self._simulation.repository
        query = "SELECT id FROM nights WHERE guild_id = $1 ORDER BY id"
        for (night_id,) in await repository.database.fetch(query, guild_id):
            if night_id not in self._finished:
                await self._note(snapshot.load(await repository.nights.load(night_id)))

    async def _note(self, night):
        model, before = self._model, self.unfinished.get(night.id)
        if night == before:
            return
        if before is None or before.is_active:
            model.night_chips[night.id] = await self._wallet_changes(night)
        if before and len(night.rounds) > len(before.rounds):
            self._check_seating(before, night)
        self.unfinished[night.id] = night
        if night.wrapped_up:
            del self.unfinished[night.id]
            self._finished.add(night.id)
            model.counts[f"night {night.ending}"] += 1

    async def _wallet_changes(self, night):
        guild_id, entry = night.guild_id, night.settings.entry
        if night.is_active:
            return Counter({(guild_id, each.player.user_id): -entry for each in night.entrants})
        if night.ending is not NightEnding.FINISHED:
            return Counter()
        fetch = self._simulation.repository.database.fetch
        played = [table.id for games in night.rounds for table in games]
        recounted, stored = await recounted_and_stored(fetch, night.id, played)
        self._model.require(recounted == stored, f"night {night.id} is not as recounted")
        return Counter({(guild_id, m): prize - entry for m, (_, _, prize) in recounted.items()})

    def _check_seating(self, before, night):
        require = self._model.require
        seated = sorted(number for table in night.tables for number in table.entrants)
        wanted = [entrant.number for entrant in before.present]
        require(seated == wanted, f"night {night.id} seated {seated}, not {wanted}")
        still_on = [table.id for table in before.tables if table.id in self._model.open]
        require(not still_on, f"night {night.id} began a round while {still_on} played")
        self._model.counts["night round"] += 1

    def _open(self):
        random = self._random
        game, guild_id = random.choice(list(GAMES.values())), random.choice(GUILDS)
        terms = Terms(game.key, random.choice((5, 30)), rounds=1)
        table = TableSettings(terms, game.decks[0], turn_seconds=10)
        settings = NightSettings(table, random.choice((1, 2, 3)), random.choice((0, 7, 33, 400)))
        delay, host = random.choice((None, 20, 60)), self._anyone()

        def request(process):
            at = delay and process.tables.clock.now() + delay
            plan = NightPlan(guild_id, channel_id, settings, host, at)
            return process.nights.open(plan)

        channel_id = guild_id + random.randrange(CHANNELS)
        self._send(guild_id, request)

    def _sign_up(self, night):
        self._apply(night, entering.sign_up, self._anyone())

    def _withdraw(self, night):
        self._apply(night, entering.withdraw, self._random.choice(MEMBERS))

    def _start(self, night):
        self._apply(night, entering.start, night.host.user_id)

    def _cancel(self, night):
        self._apply(night, entering.cancel, night.host.user_id)

    def _lose_channel(self, night):
        self._send(night.guild_id, lambda process: process.keeper.channel_lost(night))

    def _apply(self, night, step, *args):
        self._send(night.guild_id, lambda process: process.nights.apply(night, step, *args))

    def _send(self, guild_id, request):
        async def serve(process):
            await process.machine.running.wait()
            self._simulation.steps += 1
            with suppress(Refused, Unavailable):
                await request(process)

        if process := self._simulation.process_for(guild_id):
            process.spawn(serve(process))

    def _anyone(self):
        user_id = self._random.choice(MEMBERS)
        return Player(user_id, f"member {user_id}", nonce=str(self._random.getrandbits(60)))


class _Venue:
    """A Discord that takes its time, and now and then fails."""

    def __init__(self, simulation):
        self._simulation = simulation
        self._threads = 0

    async def is_gone(self, night):
        return False

    async def remind(self, night):
        await self._ask(VenueBusy, VenueRefused)

    async def make_thread(self, night, table):
        await self._ask(VenueBusy, VenueRefused)
        self._threads += 1
        return self._threads

    async def mention_players(self, night, table, channel_id):
        await self._ask(VenueBusy, VenueRefused, ChannelUnusable)

    async def give_role(self, night):
        await self._ask(VenueBusy, VenueRefused)
        return RoleOutcome.GIVEN

    async def announce(self, night):
        await self._ask(VenueBusy)

    async def _ask(self, *failures):
        random = self._simulation.random

        async def answer():
            if random.random() < 0.15:
                raise random.choice(failures)

        await self._simulation.scheduler.call(answer)
