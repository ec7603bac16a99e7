"""A card night on the real process, with everything that can go wrong at one, and a recount.

python -m tests.process.card_night [--postgres]
"""

import asyncio
import re
import sys
import tempfile
import time
from argparse import ArgumentParser
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from itertools import takewhile
from operator import methodcaller
from pathlib import Path
from random import Random

from bot.club.nights import snapshot
from storage import open_repository
from tests.club.nights.recount import recounted_and_stored
from tests.process.books import Books
from tests.process.players import PATIENCE, Player, controls, table_id, tap
from tests.process.venue import eventually, patient_discord
from tests.standin import BotProcess, Impossible
from tests.storage.databases import empty_database
from tests.wording import pattern, says

ENTRY = 25
LATECOMERS = 2
LONGEST_NIGHT_SECONDS = 3600
CALL = re.compile(pattern("night-call"))


def is_call(message):
    return message.pings and CALL.match(message.text)


@dataclass
class Programme:
    members: int = 30
    rounds: int = 3
    kills: int = 5
    game: str = "julepe"
    hurried: bool = False
    seed: int = 0


class Guest(Player):
    """Goes to whichever thread last called them, and plays by what it shows."""

    def follow_the_call(self):
        calls = (m for who, m in reversed(self.channel.discord.pings) if who == self.member.id)
        call = next((m for m in calls if is_call(m)), None)
        self.home = call.channel if call else self.channel
        below = (m for m in self.home.messages if call and m.id > call.id)
        theirs = list(takewhile(lambda m: not is_call(m), below))
        return next((m for m in reversed(theirs) if controls(m, "cards") and not m.pings), None)

    @property
    def choices(self):
        panel = self.panel
        return super().choices or (controls(panel, "next-hand") if panel else [])

    async def attend(self):
        """From the start of a process's life: its panels from an earlier one are frozen."""
        seated_at = None
        while True:
            with suppress(Impossible, TimeoutError):
                if (table := self.follow_the_call()) is None:
                    await asyncio.sleep(0.3)
                elif seated_at != table_id(table):
                    panel = await self.ask_for_cards(table)
                    seated_at = table_id(table) if controls(panel, "refresh") else None
                else:
                    await self.turn(within=1)
                    await self.move().shown(PATIENCE)
                    await asyncio.sleep(0.1)


class Evening:
    def __init__(self, discord, bot, repository, programme):
        self.discord, self.bot, self.repository = discord, bot, repository
        self.programme, self.random = programme, Random(programme.seed)
        server = discord.add_server()
        self.channel = server.add_channel()
        names = (f"guest{number}" for number in range(programme.members))
        self.guests = [Guest(server.add_member(name), self.channel) for name in names]
        self.no_show, self.leaver, self.host = self.guests[:3]
        self.playing = self.guests[1:]
        self.kills = 0
        self._tasks = {}

    def cards(self):
        return [m for m in self.channel.messages if controls(m, "night-cancel")]

    async def night(self):
        [(night_id,)] = await self.repository.database.fetch("SELECT id FROM nights")
        return snapshot.load(await self.repository.nights.load(night_id))

    async def until(self, condition):
        while not condition(night := await self.night()):  # noqa: ASYNC110
            await asyncio.sleep(0.25)
        return night

    async def press(self, guest, name, has_worked):
        """On a busy machine the database may turn a tap away, and then they tap again."""
        while not has_worked(await self.night()):
            if (cards := self.cards()) and controls(cards[-1], name):
                await tap(guest.member, cards[-1], name)
            await asyncio.sleep(0.2)

    async def sign_up(self, guests):
        for guest in guests:
            await self.press(guest, "night-join", methodcaller("entrant", guest.member.id))

    async def run(self):
        plan = self.programme
        options = {"game": plan.game, "rounds": plan.rounds, "entry": ENTRY}
        turn_seconds = 10 if plan.hurried else 30
        await self.host.member.slash(
            self.channel, "night open", turn_seconds=turn_seconds, **options
        )
        await self.sign_up(self.guests[:-LATECOMERS])
        await self.press(self.host, "night-start", lambda night: night.has_started)
        # The moments that matter most, and then any.
        await self.until(lambda night: night.has_started and night.tables[0].channel_id)
        await self.kill()
        await self.sign_up(self.guests[-LATECOMERS:])
        await self.leave()
        await self.until(lambda night: len(night.rounds) > 1)
        await self.delete_a_thread()
        for _ in range(plan.kills - 3):
            await asyncio.sleep(self.random.uniform(1, 15))
            await self.kill()
        if plan.kills > 2:
            await self.until(lambda night: night.is_on_break or not night.is_active)
            await self.kill()
        await self.until(lambda night: not night.is_active)
        await self.kill()
        night = await self.until(lambda night: night.wrapped_up)
        await self.channel.until(lambda: not self.cards(), PATIENCE)
        return night

    async def kill(self):
        await self.send_home(*self.playing)
        await self.bot.kill()
        await self.bot.start(within=5 * PATIENCE)
        self.kills += 1
        self._tasks = {guest: asyncio.create_task(guest.attend()) for guest in self.playing}

    async def send_home(self, *guests):
        for task in filter(None, (self._tasks.pop(guest, None) for guest in guests)):
            task.cancel()
            with suppress(asyncio.CancelledError):
                await task

    async def leave(self):
        guest = self.leaver
        await self.discord.until(lambda: guest.moves, PATIENCE)
        await self.send_home(guest)
        self.playing.remove(guest)
        answer = await guest.member.slash(guest.home, "leave").shown(PATIENCE)
        if controls(answer, "leave-sure"):
            await tap(guest.member, answer, "leave-sure")

    async def delete_a_thread(self):
        """In its game's second hand."""
        table = (await self.until(lambda night: night.tables[0].opened)).tables[0]
        await eventually(lambda: self.repository.history.records(table.id, 1, 1))
        await asyncio.sleep(0.3 if self.programme.hurried else 5)
        self.discord.channels[table.channel_id].delete()

    async def check(self, night):
        plan, fetch = self.programme, self.repository.database.fetch
        recounted, stored = await recounted_and_stored(fetch, night.id)
        assert recounted == stored and len(stored) == plan.members
        wallets = dict(await fetch("SELECT owner, balance FROM accounts WHERE kind = 'wallet'"))
        assert wallets == {user: 1000 - ENTRY + prize for user, (_, _, prize) in recounted.items()}
        assert (await Books(self.bot.settings["DATABASE_URL"]).audit()).at_tables == 0

        seats = Counter(
            e.player.user_id for r in night.rounds for t in r for e in night.seated_at(t)
        )
        expected = dict.fromkeys(stored, plan.rounds)
        expected |= {guest.member.id: plan.rounds - 1 for guest in self.guests[-LATECOMERS:]}
        expected |= {guest.member.id: 1 for guest in (self.no_show, self.leaver)}
        assert seats == expected
        calls = Counter(who for who, message in self.discord.pings if is_call(message))
        assert calls == expected
        assert sum(table.cut_short for games in night.rounds for table in games) == 1

        shown = [m for m in self.channel.messages if controls(m, "night-place")]
        [standings] = [m for m in shown if says(m, "night-title-over")]
        [result] = [m for m in shown if m is not standings]
        champion = next(g for g in self.guests if recounted[g.member.id][0] == 1).member
        assert result.files and all(f"🥇 **{champion.name}**" in m.text for m in shown)
        assert not self.discord.traffic.violations
        assert "Incident" not in self.bot.log, self.bot.log[self.bot.log.find("Incident") :][:6000]


async def hold_a_night(database_url, programme):
    command = [sys.executable, "-m", "tests.process.hurried"] if programme.hurried else None
    async with (
        patient_discord(rate_limits=not programme.hurried) as discord,
        BotProcess(discord, command, database_url=database_url) as bot,
    ):
        repository = await open_repository(database_url, create=False, migrate=False)
        evening = Evening(discord, bot, repository, programme)
        try:
            async with asyncio.timeout(LONGEST_NIGHT_SECONDS):
                night = await evening.run()
            await evening.check(night)
            [(hands,)] = await repository.database.fetch("SELECT COUNT(*) FROM hands")
        finally:
            await evening.send_home(*evening.guests)
            await repository.close()
    tables = sum(map(len, night.rounds))
    return f"{tables} games, {hands} hands and {evening.kills} kills"


async def main():
    parser = ArgumentParser(prog="python -m tests.process.card_night", description=__doc__)
    parser.add_argument("--postgres", action="store_true", help="on TEST_DATABASE_URL's server")
    parser.add_argument("--seed", type=int, default=0, help="for the moments of the kills")
    args, began = parser.parse_args(), time.monotonic()
    with tempfile.TemporaryDirectory() as folder:
        async with empty_database("postgres" if args.postgres else "sqlite", Path(folder)) as url:
            played = await hold_a_night(url, Programme(seed=args.seed))
    print(f"{played} in {time.monotonic() - began:.0f} s. The recount agrees; the audit is clean.")


if __name__ == "__main__":
    asyncio.run(main())
