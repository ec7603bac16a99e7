import pytest

from bot.clock import Clock
from bot.games.catalog import GAMES
from bot.games.match import Terms
from bot.tables import lobby
from bot.tables.audit import audit
from bot.tables.schedule import Pace, do_chore, next_due
from bot.tables.service import Tables
from bot.tables.table import Player, Settings

GUILD = 1


class Club:
    """The table service on a real database, with members numbered from 1."""

    def __init__(self, repo):
        self.repo = repo
        self.tables = Tables(repo, Clock(), Pace())
        self.tables.new_secret = lambda size: "5a" * size

    async def game(self, players, key="julepe", **terms):
        for user in range(1, players + 1):
            await self.repo.members.enrol(GUILD, user, f"p{user}", 1000, 0)
        settings = Settings(Terms(key, **terms), GAMES[key].decks[0])
        table = await self.tables.open(GUILD, 10, settings, Player(1, "p1"))
        for user in range(2, players + 1):
            await self.tables.apply(table.id, lobby.join, Player(user, f"p{user}"))
        return await self.tables.apply(table.id, lobby.start, 1)

    async def run(self, table, until):
        """Let the clock play."""
        while table.is_open and not until(table):
            chore = next_due(table, self.tables.pace).chore
            table = await self.tables.apply(table.id, do_chore, table.version, chore)
        return table

    async def wallets(self, players):
        funds = [await self.repo.ledger.funds(GUILD, user) for user in range(1, players + 1)]
        return [each.wallet for each in funds]


@pytest.fixture
async def club(repo):
    yield Club(repo)
    assert (await audit(repo)).problems == ()
