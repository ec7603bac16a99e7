"""Card nights without Discord: the real service, keeper, tables and storage, moved by hand."""

import itertools
from collections import Counter

from bot.club.nights import entering
from bot.club.nights.keeper import NightKeeper
from bot.club.nights.night import NightSettings, RoleOutcome
from bot.club.nights.opening import NightPlan
from bot.club.nights.service import NightService
from bot.club.nights.venue import ChannelUnusable, VenueRefused
from bot.club.wallets import Member
from bot.games.catalog import GAMES
from bot.games.match import Terms
from bot.tables.table import Player, TableSettings
from tests.harness import GUILD, MOD

CHANNEL = 77


def crowd(count):
    return [Member(1_300_000_000_000_000_001 + n, f"Guest {n + 1}") for n in range(count)]


class PretendVenue:
    """Counts what it is asked to do. Like Discord's nonce, a repeat counts once."""

    def __init__(self, first_thread=1000):
        self.threads, self.gone, self.makes_threads = [], set(), True
        self.calls, self.reminders, self.announced = {}, Counter(), Counter()
        self._ids = itertools.count(first_thread)

    async def is_gone(self, night):
        return night.channel_id in self.gone

    async def remind(self, night):
        self.reminders[night.id] += 1

    async def make_thread(self, night, table):
        if night.channel_id in self.gone:
            raise ChannelUnusable
        if not self.makes_threads:
            raise VenueRefused
        self.threads.append(next(self._ids))
        return self.threads[-1]

    async def mention_players(self, night, table, channel_id):
        if channel_id in self.gone:
            raise ChannelUnusable
        self.calls[table.id] = channel_id

    async def give_role(self, night):
        return RoleOutcome.NO_ROLE

    async def announce(self, night):
        self.announced[night.id] += 1


class Hall:
    def __init__(self, club, venue=None):
        self.club, self.venue = club, venue or PretendVenue()
        self.nights = NightService(club.repo, club.clock)
        self.nights.new_secret = club.tables.new_secret
        self.keeper = NightKeeper(self.nights, club.tables, self.venue)
        self.nights.listeners.clear()
        club.tables.listeners.closed.clear()

    async def open(
        self, members=(), game="poker-roulette", at=None, guild=GUILD, host=MOD, **settings
    ):
        await self.club.enrol(host, guild=guild)
        table = TableSettings(Terms(game, rounds=1), GAMES[game].decks[0])
        settings = NightSettings(table, **settings)
        plan = NightPlan(guild, CHANNEL + guild - GUILD, settings, Player(host.id, host.name), at)
        return await self.sign_up(await self.nights.open(plan), *members)

    async def sign_up(self, night, *members):
        await self.club.enrol(*members, guild=night.guild_id)
        for member in members:
            player = Player(member.id, member.name, nonce=str(self.club.rng.getrandbits(60)))
            night = await self.nights.apply(night, entering.sign_up, player)
        return night

    async def start(self, members, **options):
        night = await self.open(members, **options)
        return await self.keep(await self.nights.apply(night, entering.start, night.host.user_id))

    async def keep(self, night, after=0):
        """Do all that is due, `after` some seconds."""
        self.club.clock.time += after
        while True:
            before = await self.nights.get(night.id)
            rest = await self.keeper.tick(night.id)
            if rest != 0 and (night := await self.nights.get(night.id)) == before:
                return night

    async def play_round(self, night):
        for table in night.tables:
            if table.opened:
                await self.club.play_on(table.id)
        return await self.keep(night)

    async def next_round(self, night):
        return await self.keep(night, after=self.club.tables.pace.between_rounds)

    async def play_out(self, night):
        while (night := await self.play_round(await self.next_round(night))).is_active:
            pass
        return night
