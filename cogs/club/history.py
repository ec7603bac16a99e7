"""/history: a member's games, their hands step by step, and their records."""

from dataclasses import dataclass, replace

from discord.ext import commands

from bot.clock import Clock
from bot.club.alone.past import PastAttempt
from bot.club.alone.refusals import AloneRefusal
from bot.club.alone.stored import Mode
from bot.club.history import PastGame
from bot.club.jobs import JobQueue
from bot.club.statistics import games_page
from bot.locales.localizer import Localizer
from bot.locales.refusal import Refused
from cogs.club.attempt_screens import localizers_of
from cogs.club.screens.history import (
    Replayed,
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
from cogs.interaction.taps import parse_int, tap
from cogs.screens.common import seat_names
from storage import Repository


@dataclass(eq=False)
class HistoryCog(commands.Cog):
    repository: Repository
    clock: Clock
    jobs: JobQueue
    sharing: Sharing

    @slash("history")
    async def history(self, ctx: Context) -> None:
        await self.turn_page(ctx, 0)

    @tap("history")
    async def turn_page(self, ctx: Context, page: int) -> None:
        games = await games_page(self.repository, ctx.guild_id, ctx.user_id, page)
        await ctx.show(games_screen(games, ctx.user_id, self.clock.now(), ctx.localizer()))

    @tap("history-pick")
    async def pick_game(self, ctx: Context) -> None:
        past = await self._past(ctx, ctx.values[0])
        hand = past.first_hand if isinstance(past, PastGame) else 1
        await self.replay(ctx, ctx.values[0], hand, 0)

    @tap("replay-pick")
    async def pick_hand(self, ctx: Context, table_id: str) -> None:
        await self.replay(ctx, table_id, parse_int(ctx.values[0]), 0)

    @tap("replay")
    async def replay(self, ctx: Context, table_id: str, hand: int, step: int) -> None:
        past = await self._past(ctx, table_id)
        replay, names = await past.replay(hand), await self._names(ctx, past, hand, ctx.language)
        await ctx.update(replay_screen(Replayed.of(past), replay, step, *names))

    @tap("share-hand")
    async def share(self, ctx: Context, table_id: str, hand: int, step: int) -> None:
        past = await self._past(ctx, table_id)
        game, replay = Replayed.of(past), await past.replay(hand)
        if game.alone and not game.may_share:
            raise Refused(AloneRefusal.DEALS_STILL_OPEN, mode=game.alone.mode.value)
        public = await self.sharing.localizer(ctx)
        say, plain = await self._names(ctx, past, hand, public.language)
        screen = public_replay_screen(game, replay.hand, replay.steps, step, say, plain)
        await self.sharing.post(ctx, screen, say)

    @tap("every-card")
    async def every_card(self, ctx: Context, table_id: str, hand: int, page: int) -> None:
        past = await self._past(ctx, table_id)
        story = await past.every_card(hand)
        say, _ = await self._names(ctx, past, hand, ctx.language)
        await ctx.update(every_card_screen(Replayed.of(past), hand, story, page, say))

    @tap("records")
    async def download(self, ctx: Context, table_id: str) -> None:
        past = await self._past(ctx, table_id)
        say, plain = await self._names(ctx, past, None, ctx.language)
        require_attaching(ctx)
        if isinstance(past, PastGame):
            caption = say("history-download", commitment=past.table.commitment)
            first_names = seat_names(past.table.before_takeovers(), ctx.language)
            name, records = f"{past.played.game}-{table_id}", past.lines(plain.names, first_names)
        else:
            caption = say("alone-records", commitment=past.stored.deals.commitment)
            name, records = past.stored.deals.name, past.stored.records(past.now, plain.names)
        async with heavy_job(ctx, self.jobs):
            await send_file(ctx, caption, f"{name}.jsonl", records)

    async def _past(self, ctx: Context, table_id: str) -> PastGame | PastAttempt:
        """`table_id` may also be an attempt's key, and an attempt can be opened by DM."""
        if not Mode.of(table_id):
            return await PastGame.of(self.repository, ctx.guild_id, ctx.user_id, table_id)
        past = await PastAttempt.of(self.repository, ctx.user_id, table_id, self.clock.now())
        await ctx.check_ban(past.stored.guild_id)
        return past

    async def _names(
        self, ctx: Context, past: PastGame | PastAttempt, hand: int | None, language: str
    ) -> tuple[Localizer, Localizer]:
        if isinstance(past, PastGame):
            return await past_localizers(past, hand, language, ctx.suit_emoji)
        say, plain = localizers_of(ctx, past.stored)
        return replace(say, language=language), replace(plain, language=language)
