"""/history: a member's games, their hands step by step, and their records."""

from dataclasses import dataclass

from discord.ext import commands

from bot.club.history import PastGame
from bot.club.jobs import JobQueue
from bot.club.statistics import games_page
from bot.locales.localizer import Localizer
from cogs.club.screens.history import (
    every_card_screen,
    games_screen,
    public_replay_screen,
    replay_screen,
)
from cogs.club.screens.past_names import past_localizers
from cogs.club.sharing import Sharing
from cogs.interaction.context import Context
from cogs.interaction.downloads import require_attaching, send_file
from cogs.interaction.heavy import heavy_job
from cogs.interaction.slash import slash
from cogs.interaction.taps import number, tap
from cogs.messaging.screen import Screen
from cogs.messaging.suit_emoji import SuitEmoji
from cogs.screens.common import seat_names
from storage import Repository


@dataclass(eq=False)
class HistoryCog(commands.Cog):
    repository: Repository
    suit_emoji: SuitEmoji
    jobs: JobQueue
    sharing: Sharing

    @slash("history")
    async def history(self, ctx: Context) -> None:
        await ctx.reply(await self._games(ctx, 0))

    @tap("history")
    async def turn_page(self, ctx: Context, page: int) -> None:
        await ctx.update(await self._games(ctx, page))

    @tap("history-pick")
    async def pick_game(self, ctx: Context) -> None:
        game = await PastGame.of(self.repository, ctx.guild_id, ctx.user_id, ctx.values[0])
        await self.replay(ctx, game.table.id, game.first_hand, 0)

    @tap("replay-pick")
    async def pick_hand(self, ctx: Context, table_id: str) -> None:
        await self.replay(ctx, table_id, number(ctx.values[0]), 0)

    @tap("replay")
    async def replay(self, ctx: Context, table_id: str, hand: int, step: int) -> None:
        game, say, plain = await self._look_back(ctx, table_id, hand)
        replay = await game.replay(hand)
        await ctx.update(replay_screen(game, replay, step, say, plain))

    @tap("share-hand")
    async def share(self, ctx: Context, table_id: str, hand: int, step: int) -> None:
        game = await PastGame.of(self.repository, ctx.guild_id, ctx.user_id, table_id)
        replay, public = await game.replay(hand), await self.sharing.localizer(ctx)
        say, plain = await past_localizers(game, hand, public.language, self.suit_emoji)
        screen = public_replay_screen(game, replay.hand, replay.steps, step, say, plain)
        await self.sharing.post(ctx, screen, say)

    @tap("every-card")
    async def every_card(self, ctx: Context, table_id: str, hand: int, page: int) -> None:
        game, say, _ = await self._look_back(ctx, table_id, hand)
        story = await game.every_card(hand)
        await ctx.update(every_card_screen(game, hand, story, page, say))

    @tap("records")
    async def download(self, ctx: Context, table_id: str) -> None:
        game, say, plain = await self._look_back(ctx, table_id)
        require_attaching(ctx)
        caption = say("history-download", commitment=game.table.commitment)
        filename = f"{game.played.game}-{game.table.id}.jsonl"
        first_names = seat_names(game.table.before_takeovers(), ctx.language)
        async with heavy_job(ctx, self.jobs):
            await send_file(ctx, caption, filename, game.lines(plain.names, first_names))

    async def _games(self, ctx: Context, page: int) -> Screen:
        games = await games_page(self.repository, ctx.guild_id, ctx.user_id, page)
        return games_screen(games, ctx.localizer())

    async def _look_back(
        self, ctx: Context, table_id: str, hand: int | None = None
    ) -> tuple[PastGame, Localizer, Localizer]:
        game = await PastGame.of(self.repository, ctx.guild_id, ctx.user_id, table_id)
        return game, *await past_localizers(game, hand, ctx.language, self.suit_emoji)
