"""/chips, /daily, /gift and /statement."""

from dataclasses import dataclass

import discord
from discord import app_commands
from discord.ext import commands

from bot.club.budget import Cost
from bot.club.settings import settings_of
from bot.club.wallets import Wallets
from bot.locales.localizer import Localizer
from bot.locales.refusal import Refused
from bot.locales.text import Text
from cogs.club.screens.daily import with_deals_offered
from cogs.club.screens.wallet import statement_screen, wallet_screen
from cogs.interaction.arguments import present_member
from cogs.interaction.context import Context
from cogs.interaction.slash import slash
from cogs.interaction.taps import tap
from cogs.messaging.screen import GOLD, Screen
from cogs.screens.lists import named_together
from storage import Repository


@dataclass(eq=False)
class ChipsCog(commands.Cog):
    repository: Repository
    wallets: Wallets

    @slash("chips")
    async def chips(self, ctx: Context) -> None:
        await ctx.enrol()
        await ctx.reply(await self._wallet(ctx))

    @slash("daily")
    async def daily(self, ctx: Context) -> None:
        await self.claim_and_offer_deals(ctx)

    @tap("daily-chips")
    async def claim_and_offer_deals(self, ctx: Context) -> None:
        say = ctx.localizer()
        try:
            answer = await self._claim(ctx)
        except Refused as refused:
            answer = refused.text
        await ctx.reply(with_deals_offered(say(answer), say))

    @tap("daily")
    async def claim(self, ctx: Context) -> None:
        paid = ctx.localizer()(await self._claim(ctx))
        await ctx.update((await self._wallet(ctx)).with_notice(paid))

    @slash("gift")
    async def gift(
        self, ctx: Context, member: discord.User, amount: app_commands.Range[str, 1, 30]
    ) -> None:
        receiver, giver = present_member(member), await ctx.enrol()
        language = (await settings_of(self.repository, ctx.guild_id)).language
        with ctx.spending(Cost.POST):
            chips = await self.wallets.give(ctx.guild_id, giver.user_id, receiver, amount)
        say = Localizer(language or ctx.language)
        names = named_together({giver.user_id: giver.name, receiver.id: receiver.name}, say)
        news = say("gift-made", giver=names[giver.user_id], member=names[receiver.id], chips=chips)
        await ctx.reply(Screen((news,), GOLD), public=True)

    @slash("statement")
    async def statement(self, ctx: Context) -> None:
        await ctx.enrol()
        await self.turn_page(ctx, 0)

    @tap("statement")
    async def turn_page(self, ctx: Context, page: int) -> None:
        entries = await self.repository.statements.page(ctx.guild_id, ctx.user_id, page)
        funds = await self.repository.ledger.funds(ctx.guild_id, ctx.user_id)
        await ctx.show(statement_screen(entries, funds, ctx.localizer()))

    async def _claim(self, ctx: Context) -> Text:
        await ctx.enrol()
        paid = await self.wallets.claim(ctx.guild_id, ctx.user_id)
        return Text("daily-paid", cause=paid.cause.value, chips=paid.chips, wallet=paid.wallet)

    async def _wallet(self, ctx: Context) -> Screen:
        funds = await self.repository.ledger.funds(ctx.guild_id, ctx.user_id)
        due = await self.wallets.claimable(ctx.guild_id, ctx.user_id, funds)
        return wallet_screen(funds, due, ctx.localizer())
