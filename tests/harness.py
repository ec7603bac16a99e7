"""The club without Discord: real storage and tables, and games played as fast as they go."""

import random
from contextlib import ExitStack, contextmanager
from unittest.mock import patch

from bot.clock import Clock
from bot.club.moderation import Moderation
from bot.club.rating.recording import rate_table
from bot.club.wallets import Member, Wallets
from bot.games.catalog import GAMES
from bot.games.coach import Mistake
from bot.games.match import Terms
from bot.locales.refusal import Refused
from bot.tables import lobby, play
from bot.tables.pace import Pace
from bot.tables.schedule import Chore, do_chore, next_due
from bot.tables.service import TableService
from bot.tables.table import Player, TableSettings

GUILD, OTHER_GUILD = 1_100_000_000_000_000_001, 1_100_000_000_000_000_002
NAMES = ("Anselma", "Bartolo", "Casilda", "Dámaso", "Eulalia", "Fermín", "Moderna")
EVERYONE = [Member(1_200_000_000_000_000_001 + n, name) for n, name in enumerate(NAMES)]
ANA, BAR, CAS, DAM, EULA, FER, MOD = EVERYONE


class HandClock(Clock):
    time = 1_800_000_000.0

    def now(self):
        return self.time


@contextmanager
def casual_experts():
    """The same rules at a hundredth of the cost."""
    with ExitStack() as stack:
        for game in GAMES.values():
            stack.enter_context(patch.dict(game.computers, expert=game.computers["casual"]))
        yield


def flat_coach():
    """It charges a chip for each decision, unseen."""
    return patch("bot.club.alone.attempts.judge", lambda seen: Mistake(seen, seen.made, 1))


def seeded_tables(repo, clock, rng):
    tables = TableService(repo, clock, Pace())
    tables.new_secret = lambda size: rng.randbytes(size).hex()
    tables.on_closing = rate_table
    return tables


class Club:
    def __init__(self, repo, clock=None, seed=1):
        self.repo, self.clock, self.rng = repo, clock or HandClock(), random.Random(seed)
        self.wallets = Wallets(repo, self.clock)
        self.tables = seeded_tables(repo, self.clock, self.rng)

    def moderator(self, reason="because", guild=GUILD, who=MOD):
        return Moderation(self.repo, guild, who.id, reason, self.clock.now())

    async def enrol(self, *members, guild=GUILD):
        for member in members:
            await self.wallets.enrol(guild, member.id, member.name)

    async def wallet(self, member, guild=GUILD):
        return (await self.repo.ledger.funds(guild, member.id)).wallet

    async def open(self, members, game="julepe", guild=GUILD, computers=0, channel=None, **terms):
        await self.enrol(*members, guild=guild)
        host, *others = (Player(m.id, m.name, nonce=str(self.rng.getrandbits(60))) for m in members)
        settings = TableSettings(Terms(game, **{"rounds": 1, **terms}), GAMES[game].decks[0])
        channel = channel or self.rng.getrandbits(60)
        table = await self.tables.open(guild, channel, settings, host, ["casual"] * computers)
        for player in others:
            table = await self.tables.apply(table.id, lobby.join, player)
        return table

    async def play(self, members, game="julepe", until=lambda table: False, **options):
        table = await self.open(members, game, **options)
        return await self.play_on(table.id, until)

    async def play_on(self, table_id, until=lambda table: False):
        table = await self.tables.get(table_id)
        if table.is_lobby:
            table = await self.tables.apply(table.id, lobby.start, table.host_id)
        while table.is_active and not until(table):
            table = await self._step(table)
        return table

    async def start(self, members, game="julepe", **options):
        return await self.play(members, game, lambda table: True, **options)

    async def leave_to_the_clock(self, table, until=lambda table: False):
        while table.is_active and not until(table):
            chore = next_due(table, self.tables.pace).chore
            table = await self.tables.apply(table.id, do_chore, table.version, chore)
        return table

    async def balances(self, members):
        return [await self.wallet(member) for member in members]

    async def _step(self, table):
        chore, seat, move = next_due(table, self.tables.pace).chore, table.to_act, None
        if chore.waits_for_people or chore is Chore.THINK:
            kind = self.rng.choice(("random", "casual", "casual"))
            move = table.game.decide(kind, table.match.view(seat), self.rng)
        if chore.waits_for_people:
            user_id = table.players[seat].user_id
            return await self.tables.apply(table.id, play.move, user_id, table.turn, move)
        return await self.tables.apply(table.id, do_chore, table.version, chore, move)


def in_hand(number):
    return lambda table: table.match.number >= number


async def outcome(action):
    """The reason why it was refused, or "done"."""
    try:
        await action
    except Refused as refusal:
        return refusal.reason.value
    return "done"


async def everything_stored(repo):
    """Each table's rows, as text that can be searched and compared."""
    async with repo.database.maintenance(write=False) as session:
        return {
            name: sorted(map(repr, await session.run(f"SELECT * FROM {name}")))
            for name in await session.tables()
        }


async def tables_holding(repo, *words):
    stored = await everything_stored(repo)
    wanted = [str(word).casefold() for word in words]
    return {name for name, rows in stored.items() if any(w in str(rows).casefold() for w in wanted)}
