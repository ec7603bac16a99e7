"""The buttons of a night's card, and a member's past nights."""

from dataclasses import dataclass

from discord.ext import commands

from bot.clock import Clock
from bot.club.budget import Cost
from bot.club.moderation import ActionKind
from bot.club.nights import entering
from bot.club.nights.night import Night
from bot.club.nights.opening import SIGN_UP_SECONDS
from bot.club.nights.refusals import NightRefusal
from bot.club.nights.service import NightService
from bot.locales.refusal import Refused
from bot.locales.text import Text
from cogs.interaction.arguments import moderates, moderation_by
from cogs.interaction.context import Context
from cogs.interaction.taps import tap
from cogs.messaging.screen import SLATE, Screen, lines
from cogs.nights.cards import NightCards
from cogs.nights.screens.private import (
    cancel_question,
    next_round_status,
    past_nights_screen,
    place_screen,
    start_question,
    status,
)
from storage import Repository


@dataclass(eq=False)
class NightButtonsCog(commands.Cog):
    repository: Repository
    clock: Clock
    nights: NightService
    cards: NightCards

    @tap("night-join")
    async def sign_up(self, ctx: Context, night_id: str) -> None:
        before = await self._night(ctx, night_id, changing=True)
        with ctx.spending(Cost.SEAT):
            night = await self.nights.apply(before, entering.sign_up, await ctx.enrol())
        paid = 0 if before.entrant(ctx.user_id) else night.settings.entry
        news = next_round_status(night, True) if night.has_started else status(night, ctx.user_id)
        await _say(ctx, news, Text("night-fee-paid", chips=paid) if paid else None)

    @tap("night-withdraw")
    async def withdraw(self, ctx: Context, night_id: str) -> None:
        before = await self._night(ctx, night_id, changing=True)
        night = await self.nights.apply(before, entering.withdraw, ctx.user_id)
        if (entrant := night.entrant(ctx.user_id)) is None:
            fee = night.settings.entry
            await _say(
                ctx, Text("night-withdrawn"), Text("night-fee-back", chips=fee) if fee else None
            )
            return
        playing = (table := night.table_of(entrant)) and not table.is_scored
        await _say(
            ctx, next_round_status(night, False), Text("night-game-goes-on") if playing else None
        )

    @tap("night-start")
    async def start(self, ctx: Context, night_id: str) -> None:
        night = await self._night(ctx, night_id)
        entering.check_start(night, ctx.user_id, moderates(ctx))
        if night.starts_at - self.clock.now() > SIGN_UP_SECONDS:
            await ctx.reply(start_question(night, ctx.localizer()))
            return
        await self.cards.renew_token(night, ctx)
        await self.nights.apply(night, entering.start, ctx.user_id, moderates(ctx))
        await ctx.acknowledge()

    @tap("night-start-sure")
    async def start_early(self, ctx: Context, night_id: str) -> None:
        night = await self._night(ctx, night_id)
        await self.nights.apply(night, entering.start, ctx.user_id, moderates(ctx))
        await ctx.conclude("night-begun")

    @tap("night-cancel")
    async def ask_to_cancel(self, ctx: Context, night_id: str) -> None:
        night = await self._night(ctx, night_id, changing=True)
        entering.check_cancel(night, ctx.user_id, moderates(ctx))
        await ctx.reply(cancel_question(night, ctx.localizer()))

    @tap("night-cancel-sure")
    async def cancel(self, ctx: Context, night_id: str, series: bool) -> None:
        night = await self._night(ctx, night_id)
        name = (await ctx.enrol()).name
        await self.nights.apply(night, entering.cancel, ctx.user_id, moderates(ctx), series, name)
        if moderates(ctx):
            log = await moderation_by(ctx, self.repository, "/night", self.clock.now())
            await log.note(ActionKind.CANCEL_NIGHT, details={"channel": night.channel_id})
        await ctx.conclude("night-cancelled")

    @tap("night-place")
    async def show_place(self, ctx: Context, night_id: str) -> None:
        night = await self._night(ctx, night_id)
        await ctx.reply(place_screen(night, ctx.user_id, None, ctx.localizer()))

    @tap("night-ranking")
    async def turn_page(self, ctx: Context, night_id: str, page: int) -> None:
        night = await self._night(ctx, night_id)
        await ctx.update(place_screen(night, ctx.user_id, page, ctx.localizer()))

    @tap("nights")
    async def past_nights(self, ctx: Context, page: int) -> None:
        played = await self.repository.night_members.page(ctx.guild_id, ctx.user_id, page)
        await ctx.update(past_nights_screen(played, ctx.localizer()))

    @tap("night-past")
    async def past_night(self, ctx: Context) -> None:
        await self.show_place(ctx, ctx.values[0])

    async def _night(self, ctx: Context, night_id: str, changing: bool = False) -> Night:
        night = await self.nights.get(night_id)
        if night.guild_id != ctx.guild_id:
            raise Refused(NightRefusal.NIGHT_OVER)
        if changing:
            await self.cards.renew_token(night, ctx)
        return night


async def _say(ctx: Context, *news: Text | None) -> None:
    say = ctx.localizer()
    await ctx.reply(Screen((lines(say(text) for text in news if text),), SLATE))
