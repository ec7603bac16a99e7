"""/chips, /daily, /gift and /statement."""

import discord
from discord import app_commands

from bot.economy.settings import settings_of
from bot.locales.text import Text, Typed
from bot.locales.voice import Voice
from cogs.club.arguments import number, present_member
from cogs.kit.room import RoomBot, RoomCog, tap
from cogs.kit.screen import GOLD, Screen
from cogs.kit.slash import slash
from cogs.kit.visit import Visit
from cogs.screens.club.wallet import statement_screen, wallet_screen


class Chips(RoomCog):
    @slash("chips")
    async def chips(self, visit: Visit) -> None:
        await visit.enrol()
        await visit.reply(await self._wallet(visit))

    @slash("daily")
    async def daily(self, visit: Visit) -> None:
        await visit.tell(await self._claim(visit))

    @tap("daily")
    async def claim(self, visit: Visit) -> None:
        paid = visit.voice()(await self._claim(visit))
        await visit.update((await self._wallet(visit)).with_notice(paid))

    @slash("gift")
    async def gift(
        self, visit: Visit, member: discord.User, amount: app_commands.Range[str, 1, 30]
    ) -> None:
        receiver, giver = present_member(member), await visit.enrol()
        language = (await settings_of(self.room.repository, visit.guild_id)).language
        chips = await self.room.wallets.give(visit.guild_id, giver.user_id, receiver, amount)
        news = Text("gift-made", giver=Typed(giver.name), member=Typed(receiver.name), chips=chips)
        await visit.reply(Screen((Voice(language or visit.language)(news),), GOLD), public=True)

    @slash("statement")
    async def statement(self, visit: Visit) -> None:
        await visit.enrol()
        await visit.reply(await self._statement(visit, 0))

    @tap("statement")
    async def turn_page(self, visit: Visit, page: str) -> None:
        await visit.update(await self._statement(visit, number(page)))

    async def _claim(self, visit: Visit) -> Text:
        await visit.enrol()
        paid = await self.room.wallets.claim(visit.guild_id, visit.user_id)
        return Text("daily-paid", cause=paid.cause.value, chips=paid.chips, wallet=paid.wallet)

    async def _wallet(self, visit: Visit) -> Screen:
        funds = await self.room.wallets.funds(visit.guild_id, visit.user_id)
        due = await self.room.wallets.claimable(visit.guild_id, visit.user_id, funds)
        return wallet_screen(funds, due, visit.voice())

    async def _statement(self, visit: Visit, page: int) -> Screen:
        entries = await self.room.repository.statements.page(visit.guild_id, visit.user_id, page)
        funds = await self.room.wallets.funds(visit.guild_id, visit.user_id)
        return statement_screen(entries, funds, visit.voice())


async def setup(bot: RoomBot) -> None:
    await bot.add_cog(Chips(bot))
