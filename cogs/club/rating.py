"""The tap that explains the rating."""

from dataclasses import dataclass

from discord.ext import commands

from cogs.club.screens.rating import explanation_screen
from cogs.interaction.context import Context
from cogs.interaction.taps import tap
from storage.stores.ratings import RatingStore

LATEST_GAMES = 3


@dataclass(eq=False)
class RatingCog(commands.Cog):
    ratings: RatingStore

    @tap("rating")
    async def explain(self, ctx: Context, game_id: str) -> None:
        """With no game named, it shows the reader's latest."""
        meetings = []
        if game_id:
            meetings = [m for m in await self.ratings.in_game(game_id) if m.user_id == ctx.user_id]
        elif rating := await self.ratings.of(ctx.guild_id, ctx.user_id):
            since = rating.games - LATEST_GAMES
            meetings = await self.ratings.after(ctx.guild_id, ctx.user_id, since)
        await ctx.reply(explanation_screen(meetings, ctx.localizer()))
