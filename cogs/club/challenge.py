"""/challenge: the daily deals."""

from dataclasses import dataclass

from discord.ext import commands

from bot.club.alone.daily import Challenges
from cogs.club.attempt_screens import AttemptScreens
from cogs.club.screens.challenge import challenge_button, share_screen
from cogs.club.sharing import Sharing
from cogs.interaction.context import Context
from cogs.interaction.slash import slash
from cogs.interaction.taps import tap


@dataclass(eq=False)
class ChallengeCog(commands.Cog):
    challenges: Challenges
    screens: AttemptScreens
    sharing: Sharing

    @slash("challenge", in_dms=True)
    async def challenge(self, ctx: Context) -> None:
        await self.resume(ctx)

    @tap("challenge")
    async def resume(self, ctx: Context) -> None:
        if ctx.in_dm:
            stored = await self.challenges.resume(ctx.user_id)
            await ctx.check_ban(stored.guild_id)
        else:
            await ctx.enrol()
            stored = await self.challenges.today(ctx.guild_id, ctx.user_id)
        await ctx.reply(await self.screens.of(ctx, stored))

    @tap("challenge-share")
    async def share(self, ctx: Context, key: str) -> None:
        stored, say = await self.screens.find(ctx, key), await self.sharing.localizer(ctx)
        result = await self.challenges.result(stored)
        screen = share_screen(ctx.interaction.user.display_name, stored, result, say)
        await self.sharing.post(ctx, screen, say, (challenge_button(say),))
