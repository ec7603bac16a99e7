"""Review: the decisions that cost a member most in a finished game."""

from dataclasses import dataclass

from discord.ext import commands

from bot.club.coach import Coach
from bot.club.history import PastGame
from bot.club.jobs import JobQueue
from bot.club.played_hands import check_reviewable, hands_to_review
from cogs.club.screens.coach import review_screen
from cogs.club.screens.past_names import past_localizers
from cogs.interaction.context import Context
from cogs.interaction.heavy import heavy_job
from cogs.interaction.taps import tap
from cogs.messaging.screen import Screen
from storage import Repository
from storage.stores.pages import page_of


@dataclass(eq=False)
class CoachCog(commands.Cog):
    repository: Repository
    coach: Coach
    jobs: JobQueue

    @tap("review")
    async def open_review(self, ctx: Context, table_id: str) -> None:
        await ctx.reply(await self._page(ctx, table_id, 0))

    @tap("review-page")
    async def turn_page(self, ctx: Context, table_id: str, page: int) -> None:
        await ctx.update(await self._page(ctx, table_id, page))

    async def _page(self, ctx: Context, table_id: str, page: int) -> Screen:
        game = await PastGame.of(self.repository, ctx.guild_id, ctx.user_id, table_id)
        check_reviewable(game)
        if (review := self.coach.cached_review(key := (table_id, game.played.seat))) is None:
            async with heavy_job(ctx, self.jobs):
                hands = await hands_to_review(game)
                review = await self.coach.review(key, hands, ctx.guild_id, ctx.user_id)
        hand = next((m.decision.hand for m in page_of(review.mistakes, page, 1).rows), None)
        say, plain = await past_localizers(game, hand, ctx.language, ctx.suit_emoji)
        return review_screen(review, page, say, plain, "review-page", table_id)
