"""Words for what people do at a card night, in a `CardRoom`."""

from bot.club.nights.service import open_nights
from tests.harness import Club


class Evening:
    def __init__(self, room):
        self.room, self.id = room, None

    @property
    def card(self):
        [card] = [seen for seen in self.room.public() if seen.has("night-cancel")]
        return card

    async def night(self):
        return await self.room.env.bot.services.nights.get(self.id)

    async def open(self, host, entrants=(), **options):
        await self.room.slash(host, "night open", **{"game": "poker-roulette"} | options)
        self.id = (await open_nights(self.room.repo, self.room.guild.id))[-1].id
        for member in entrants:
            await self.press(member, "join")

    async def press(self, member, name):
        answer = await self.room.tap(member, self.card, custom_id=f"night-{name}:{self.id}")
        await self.room.wait(2)
        return answer

    async def play_round(self, tables=None):
        """Behind Discord's back, which takes a fraction of the time."""
        club = Club(self.room.repo, self.room.clock)
        for table in (await self.night()).tables[:tables]:
            if table.opened:
                await club.play_on(table.id)
                with self.room.env._bot_scope():
                    await self.room.tables.reload(table.id)
        await self.room.wait(2)

    def thread(self, table):
        return next(each for each in self.room.channel.threads if each.id == table.channel_id)
