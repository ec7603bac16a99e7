"""Play whole games on the real process while Discord fails a seeded share of its requests."""

import asyncio
import tempfile
import time
from argparse import ArgumentParser
from collections import Counter
from contextlib import suppress
from pathlib import Path

from bot.tables.table import Ending
from tests.process.books import Books
from tests.process.players import Game, Player, controls, table_id, tap
from tests.standin import BotProcess, Discord, Unanswered
from tests.standin.weather import PUBLISHED_CODES, Weather

TURN_SECONDS = 40  # less than the longest hang
GLANCE_SECONDS = 0.5
# For a tap to be answered, before it is made again. Discord's three would test the machine.
WAIT_SECONDS = 10
GAME_SECONDS = 1200
NOT_THEIR_OWN = ("time_out", "think", "abandon")


async def attempt(interaction):
    with suppress(Unanswered, TimeoutError):
        return await interaction.shown(WAIT_SECONDS)
    return None


class Attentive(Player):
    """Taps what is on the screen and never refreshes on a hunch, so the bot must reach them."""

    def __init__(self, member, game, seed):
        super().__init__(member, game.channel, seed)
        self._game = game
        self._named_since = None

    @property
    def panel(self):
        seen = [*self.member.dm.messages, *self._game.channel.seen_by(self.member)]
        panels = (message for message in seen if controls(message, "refresh"))
        return max(panels, key=lambda message: message.id, default=None)

    async def play(self):
        while not self._game.is_over:
            if interaction := self._react():
                await attempt(interaction)
            await asyncio.sleep(GLANCE_SECONDS)

    def _react(self):
        if self.choices:
            self._named_since = None
            return self.move()
        if (panel := self.panel) and controls(panel, "next-hand"):
            return tap(self.member, panel, "next-hand")
        for message in (*self.member.dm.messages, *self._game.channel.messages):
            if self.member.id in message.pings and controls(message, "cards"):
                return tap(self.member, message, "cards")
        return tap(self.member, self._game.table, "cards") if self._is_kept_waiting() else None

    def _is_kept_waiting(self):
        """Whether the table has been saying for a while that it is their turn."""
        table = self._game.table
        if not table or f"⏳ {self.member.name}" not in table.text.replace("*", ""):
            self._named_since = None
            return False
        self._named_since = self._named_since or time.monotonic()
        return time.monotonic() - self._named_since > WAIT_SECONDS


class StormGame(Game):
    """The number says which game it is, for how many, and whether by DM, in a thread or in text."""

    def __init__(self, server, number, seed):
        super().__init__(server.add_channel(), ())
        self._command = ("julepe", "poker-roulette")[number % 2]
        self._by_dm, self._in_thread = number % 3 == 0, number % 7 == 1
        if number % 11 > 2:
            self.channel.deny("attach_files")  # pictures would be most of the run's work
        names = ("Ana", "Ben", "Cruz")[: 3 if number % 5 == 4 else 2]
        self.players = [Attentive(server.add_member(n), self, f"{seed} {number}") for n in names]

    @property
    def is_over(self):
        return any(controls(message, "again") for message in self.channel.messages)

    async def play_through(self):
        host, *guests = (player.member for player in self.players)
        while self._by_dm and not await attempt(
            host.slash(self.channel, "preferences", hands="dm")
        ):
            pass
        await self._open(host)
        async with asyncio.TaskGroup() as group:
            for player in self.players:
                group.create_task(player.play())
            for guest in guests:
                await self._tap_until(guest, "join", lambda g=guest: g.name in self.table.text)
            await self._tap_until(host, "start", lambda: controls(self.table, "cards", "again"))
        return next(table_id(m) for m in self.channel.messages if controls(m, "again"))

    async def _open(self, host):
        parent = self.channel
        options = {"rounds": 1, "turn_seconds": TURN_SECONDS, "thread": self._in_thread}
        while True:
            await attempt(host.slash(parent, self._command, **options))
            for _ in range(60):
                for self.channel in (*parent.threads, parent):
                    if self.table:
                        return
                await asyncio.sleep(GLANCE_SECONDS)

    async def _tap_until(self, member, name, is_done):
        while not (self.table and is_done()):
            if self.table and controls(self.table, name):
                await attempt(tap(member, self.table, name))
            await asyncio.sleep(GLANCE_SECONDS)


async def weather_the_storm(folder, games, weather, seed=0, at_once=35, report=lambda line: None):
    books, seats, ended = Books(f"sqlite:///{folder}/club.db"), asyncio.Semaphore(at_once), []

    async def play(number):
        async with seats:
            game = StormGame(discord.add_server(), number, seed)
            try:
                ended.append(await asyncio.wait_for(game.play_through(), GAME_SECONDS))
            except TimeoutError:
                raise AssertionError(f"game {number}: {game.channel.transcript()}") from None
            report(f"{len(ended)} games have ended")

    async with (
        Discord(check_schema=False, keep_history=False) as discord,
        BotProcess(discord, database_url=books.url) as bot,
    ):
        discord.faults.weather, discord.answer_within = weather, WAIT_SECONDS
        try:
            async with asyncio.TaskGroup() as group:
                for number in range(games):
                    group.create_task(play(number))
                    await asyncio.sleep(0.2)
        finally:
            await asyncio.to_thread(Path(folder, "bot.log").write_text, bot.log)
        log, traffic = await books.log(), discord.traffic
        assert [step for step in log if step["what"] in NOT_THEIR_OWN] == []
        assert {(await books.table(each)).ending for each in ended} == {Ending.FINISHED}
        await books.audit()
        assert "Incident" not in bot.log, bot.log[bot.log.find("Incident") :][:6000]
        # An answer that a fault has held up is late through no fault of ours.
        assert [each for each in traffic.violations if ": 10062 " not in each] == []
        steps = Counter(step["what"] for step in log)
        return {
            "games": len(ended),
            "members' moves": steps["move"],
            "requests": traffic.counted + traffic.exempt,
            **{f"spoiled: {kind}": count for kind, count in weather.kinds.most_common()},
            "published codes met": len(weather.codes.intersection(PUBLISHED_CODES)),
            "taps left unanswered, and made again": len(traffic.unanswered),
            "turns begun afresh": steps["restart_clock"],
            "times the process stood still": bot.log.count("stood still"),
            "CPU seconds of the bot": round(bot.cpu_seconds),
        }


if __name__ == "__main__":
    parser = ArgumentParser(prog="python -m tests.process.storm", description=__doc__)
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--share", type=float, default=0.1, help="of requests that fail")
    parser.add_argument("--keep", type=Path, help="a folder to leave the database and the log in")
    options, started = parser.parse_args(), time.monotonic()
    with tempfile.TemporaryDirectory() as scratch:
        storm = Weather(options.seed, options.share)
        folder = tempfile.mkdtemp(dir=options.keep) if options.keep else scratch
        result = asyncio.run(
            weather_the_storm(folder, options.games, storm, options.seed, report=print)
        )
    for name, count in result.items():
        print(f"{count:>8,}  {name}")
    print(f"All ended, and nobody was timed out or played for. {time.monotonic() - started:.0f} s")
