"""The real bot, a stand-in and a database of their own, and scenarios that run side by side."""

import asyncio
import inspect
import re
import sys
from contextlib import asynccontextmanager

from tests.process.books import Books
from tests.process.players import PATIENCE, Game
from tests.standin import BotProcess, Discord

NAMES = ("ana", "ben", "cruz", "dani", "eva", "fede", "gil", "hugo")


class Scenarios(list):
    """Games take real seconds, most of them idle, so a test plays many scenarios at once."""

    def add(self, scenario):
        self.append((scenario, {}))
        return scenario

    def each(self, name, values):
        def add(scenario):
            self.extend((scenario, {name: value}) for value in values)
            return scenario

        return add

    @property
    def names(self):
        return [
            "-".join([scenario.__name__, *map(_label, case.values())]) for scenario, case in self
        ]

    async def failures(self, *shared, only=None):
        """Run each to its end, all at once, and give the errors by name."""
        chosen = {n: s for n, s in zip(self.names, self, strict=True) if only is None or n in only}
        running = (scenario(*shared, **case) for scenario, case in chosen.values())
        results = await asyncio.gather(*running, return_exceptions=True)
        return {n: r for n, r in zip(chosen, results, strict=True) if isinstance(r, BaseException)}

    async def run(self, *shared):
        if failures := await self.failures(*shared):
            for name, error in failures.items():
                error.add_note(name)
            raise BaseExceptionGroup(", ".join(failures), list(failures.values()))


def _label(value):
    if isinstance(value, tuple):
        return "-".join(map(_label, value))
    return re.sub(r"\W+", "_", str(getattr(value, "__name__", value))).strip("_")


class Venue:
    def __init__(self, discord, bot):
        self.discord, self.bot = discord, bot
        self.books = Books(bot.settings["DATABASE_URL"])

    def gathering(self, seats=2, shard=0, **member):
        """Members in a channel of a new server, with no table yet."""
        server = self.discord.add_server(shard=shard)
        members = [server.add_member(name, **member) for name in NAMES[:seats]]
        return Game(server.add_channel(), members)

    async def game(self, command="julepe", *, shard=0, by_dm=False, **options):
        """A game of two that has started, with two hands unless told otherwise."""
        game = self.gathering(shard=shard)
        if by_dm:
            await game.ask_for_dms()
        await game.open(command, **{"rounds": 1} | options)
        await game.begin()
        return game

    async def tapete(self, *words, **settings):
        return await run_tapete(self.discord, *words, **self.bot.settings | settings)

    async def closed(self, table_id):
        """Wait for a table to close, and return it."""

        async def if_closed():
            table = await self.books.table(table_id)
            return not table.is_active and table

        return await eventually(if_closed)

    def refused_in(self, channel, status):
        requests = self.discord.traffic.requests
        return [each for each in requests if (each.channel_id, each.status) == (channel.id, status)]


@asynccontextmanager
async def open_venue(*, shard_count=1, before_start=lambda discord: None, **settings):
    """On leaving, the bot has answered everything, broken no rule and kept its books."""
    async with patient_discord(shard_count=shard_count) as discord:
        before_start(discord)
        bot = BotProcess(discord, **settings)
        bot.settings.setdefault("DATABASE_URL", f"sqlite:///{bot.folder}/club.db")
        async with bot:
            venue = Venue(discord, bot)
            yield venue
            await venue.books.audit()
            discord.assert_clean()
            assert "Incident" not in bot.log, bot.log[bot.log.find("Incident") :][:6000]


def patient_discord(**options):
    """Answering in three seconds is for the benchmarks: here a busy machine must not matter."""
    discord = Discord(**options)
    discord.answer_within = PATIENCE
    return discord


async def run_tapete(discord, *words, python=("-m", "bot"), **settings):
    """Run the command to its end, and return its exit code and all that it printed."""
    process = BotProcess(discord, [sys.executable, *python, *map(str, words)], **settings)
    try:
        await process.start(ready=False)
        return await process.wait(PATIENCE), process.log
    finally:
        await process.close()


async def eventually(condition):
    """For what the stand-in does not see. The condition may be a coroutine function."""
    async with asyncio.timeout(PATIENCE):
        while True:
            result = condition()
            if result := await result if inspect.isawaitable(result) else result:
                return result
            await asyncio.sleep(0.25)


def deadline_on(message):
    """When the clock shown on a message runs out, or 0."""
    found = re.search(r"<t:(\d+):R>", message.text)
    return int(found[1]) if found else 0
