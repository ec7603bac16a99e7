"""Duels among the tables: who calls and plays them, and what must hold of them and their posts."""

import itertools
from contextlib import suppress
from dataclasses import dataclass

from bot.club.alone.attempts import Attempts
from bot.club.alone.duels import CardChannel, Duels
from bot.club.wallets import Member
from bot.games.catalog import GAMES
from bot.locales.refusal import Refused
from bot.tasks import BackgroundTasks
from cogs.club.duel_cards import DuelCards
from storage.errors import Unavailable
from storage.records import Shards
from tests.club.alone import step
from tests.simulator.crowd import GUILDS, MEMBERS

MOST_AT_ONCE = 2
LASTS_SECONDS = 40


@dataclass
class DuelParts:
    """One process's."""

    tasks: BackgroundTasks
    attempts: Attempts
    duels: Duels
    cards: DuelCards


class SimulatedDuels:
    def __init__(self, simulation):
        self._simulation, self._random = simulation, simulation.random
        self._model, self._store = simulation.model, simulation.repository.duels
        self._discord = simulation.channels
        self._channels = itertools.count(1)  # each duel has its own
        self._open, self._ended = {}, {}  # each duel as last committed
        self._shown = {}  # the latest version of each attempt that its member was shown

    def serve_in(self, process):
        tables, tasks = process.tables, BackgroundTasks(process.machine)
        attempts = Attempts(tables.repository, process.machine)
        attempts.new_secret = tables.new_secret
        duels = Duels(attempts)
        duels.lasts = LASTS_SECONDS
        cards = DuelCards(
            duels, tables.repository.duels, self._discord, tasks, lambda: tables.shards
        )
        attempts.on_duel_change.append(cards.worker.wake)
        return DuelParts(tasks, attempts, duels, cards)

    def act(self):
        random = self._random
        if random.random() > 0.04:
            return
        if len(self._open) < MOST_AT_ONCE and random.random() < 0.5:
            self._call()
        elif self._open:
            duel = random.choice(list(self._open.values()))
            for action in random.choices((self._play, self._decline), (6, 1), k=2):
                action(duel, random.choice(duel.sides).user_id or random.choice(MEMBERS))

    async def unfinished(self):
        return await self._store.unfinished(Shards())

    async def committed(self, guild_id):
        query = "SELECT id FROM duels WHERE guild_id = $1 AND wrapped_up = 0 ORDER BY id"
        for (duel_id,) in await self._simulation.repository.database.fetch(query, guild_id):
            duel = self._open[duel_id] = await self._store.find(duel_id)
            if duel.ending:
                self._ended.setdefault(duel_id, self._open.pop(duel_id))

    async def recorded(self, duel_id, posts):
        duel = await self._store.find(duel_id)
        if duel.awaited and posts.mention_id is not None:
            is_made = self._discord.mentions[duel.channel_id] > 0
            self._model.require(is_made, f"{duel_id} lost its mention")
            self._model.counts["duel mention"] += 1

    async def check(self):
        require, sets = self._model.require, self._simulation.repository.deal_sets
        for duel in self._ended.values():
            require(duel == await self._store.find(duel.id), f"{duel.id} changed after its end")
            stored = [await sets.attempt(duel.id, side.user_id) for side in duel.sides]
            scores = [attempt and attempt.score for attempt in stored]
            require(scores == [side.score for side in duel.sides], f"{duel.id} has other scores")
            require((None not in scores) == (duel.ending == "played"), f"{duel.id} ended wrongly")
            cards = [s for s in self._discord.messages[duel.channel_id].values() if not s.pings]
            is_shown = len(cards) == 1 and bool(cards[0].picture) == duel.has_result
            is_shown &= "duel-play" not in repr(cards)
            require(is_shown, f"{duel.id} left the channel with {cards}")
            require(self._discord.mentions[duel.channel_id] <= 1, f"{duel.id} mentioned twice")
            self._model.counts[f"duel {duel.ending}"] += 1
        for attempt, version in self._shown.items():
            require((await sets.attempt(*attempt)).version >= version, f"{attempt} lost a move")
        self._model.raise_objection()

    def _call(self):
        random = self._random
        venue = CardChannel(random.choice(GUILDS), next(self._channels), "en")
        caller, called = (Member(n, f"member {n}") for n in random.sample(MEMBERS, 2))
        game, called = random.choice(list(GAMES)), called if random.random() < 0.7 else None
        self._send(venue.guild_id, lambda parts: parts.duels.open(venue, game, caller, called))

    def _play(self, duel, user_id):
        """A few taps, or all that are left, and now and then by DM."""
        taps = self._random.choice((2, 100, 100))

        async def request(parts):
            stored = await parts.duels.play(duel, user_id)
            for _ in range(taps):
                self._shown[duel.id, user_id] = stored.version
                if not stored.attempt.is_finished:
                    stored = await step(parts.attempts, stored)

        self._send(duel.guild_id if self._random.random() < 0.7 else None, request)

    def _decline(self, duel, user_id):
        self._send(duel.guild_id, lambda parts: parts.duels.decline(duel, user_id))

    def _send(self, guild_id, request):
        async def serve(process):
            await process.machine.running.wait()
            self._simulation.steps += 1
            with suppress(Refused, Unavailable):
                await request(process.duels)

        if process := self._simulation.process_for(guild_id):
            process.spawn(serve(process))
