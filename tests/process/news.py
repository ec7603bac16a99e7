"""Club news while the bot is killed: a day ends in each stop, and must be told once."""

import itertools
import time
from contextlib import suppress
from datetime import date, timedelta

from tests.club.news import ShortDays
from tests.process.players import PATIENCE
from tests.process.venue import eventually

POSTS = "/channels/*/messages"
# The first takes effect and is answered late, so the kill falls between posting and recording.
TROUBLES = ({"after": True, "delay": 15}, {"status": 403, "code": 50013}, {"status": 503}, {})


class Newsreader:
    """It has a server of its own, in which two members finish every day's deals."""

    def __init__(self, discord, books):
        server, self._books, self._troubles = discord.add_server(), books, itertools.cycle(TROUBLES)
        self.channel, self.players = server.add_channel(), [server.add_member(n) for n in "xy"]
        sunday = date.today() + timedelta(13 - date.today().weekday())
        self._days, self._faults = ShortDays(server.id, self.channel.id, sunday), []

    async def set_up(self):
        for member in self.players:
            await member.slash(self.channel, "chips").shown(PATIENCE)
        async with self._books.opened() as repository:
            await self._days.switch_on(repository)

    async def end_a_day(self, is_last):
        """While the bot is off, for so long that Discord forgets every nonce in any channel."""
        discord = self.channel.discord
        for channel in discord.channels.values():
            channel.by_nonce.clear()
        async with self._books.opened() as repository:
            ended = time.time() - 30 * 24 * 3600  # by any clock that the bot is given
            await self._days.add_day(repository, ended, [member.id for member in self.players])
            await self._days.bring_forward(repository, ended)
        if (trouble := next(self._troubles)) and not is_last:
            self._faults.append(discord.faults.add("POST", POSTS, channel=self.channel, **trouble))

    async def until_in_trouble(self):
        """So that the kill does not come before the post."""
        await eventually(lambda: all(fault.hits for fault in self._faults))

    async def check(self):
        def missing_and_spare():
            return self._days.compare(b.custom_id for m in self.channel.messages for b in m.buttons)

        with suppress(TimeoutError):
            await self.channel.until(lambda: not missing_and_spare()[0], PATIENCE)
        lost, doubled = missing_and_spare()
        assert not lost and not doubled, f"posts lost: {lost}, and doubled: {doubled}"
        return {
            "posts of club news": len(self._days.owed),
            "posts of club news in trouble": len(self._faults),
        }
