"""Coming and going: the lobby's buttons, /table, /leave and ending a game."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from bot.locales.refusal import Refused
from bot.locales.text import Text
from bot.tables import lobby, play
from bot.tables.prices import FREE
from bot.tables.refusals import TableRefusal
from bot.tables.table import Table
from cogs.interaction.context import Context
from cogs.interaction.slash import slash
from cogs.interaction.tables import TableCog
from cogs.interaction.taps import tap
from cogs.live.panels import PanelMessages
from cogs.live.table_messages import TableMessages
from cogs.messaging.screen import SLATE, Screen, lines
from cogs.screens.absences import cost_of_leaving, farewell, leave_question
from cogs.screens.drop_in import guest_status
from cogs.screens.votes import end_screen


@dataclass(eq=False)
class SeatingCog(TableCog):
    table_messages: TableMessages
    panels: PanelMessages

    @tap("join")
    async def join(self, ctx: Context, table_id: str, price: str = "") -> None:
        if table := await self.sit_down(ctx, await self.table_by_id(ctx, table_id), price):
            await self.table_messages.answer(table, ctx)
            await self.panels.open(table, ctx)

    @tap("join-free")
    async def join_practice(self, ctx: Context, table_id: str) -> None:
        await self.join(ctx, table_id, str(FREE))

    @tap("start")
    async def start(self, ctx: Context, table_id: str) -> None:
        await self._start(ctx, table_id, fill=False)

    @tap("fill-start")
    async def fill_and_start(self, ctx: Context, table_id: str) -> None:
        await self._start(ctx, table_id, fill=True)

    async def _start(self, ctx: Context, table_id: str, fill: bool) -> None:
        table = await self.apply(ctx, table_id, lobby.start, fill)
        if ctx.is_on_private_message:  # the host's Settings, which becomes their panel
            await self.panels.answer(table, ctx)
            return
        await self.table_messages.answer(table, ctx)
        if not self.panels.is_live(table, ctx.user_id):
            await self.panels.open(table, ctx)

    @slash("table")
    async def table(self, ctx: Context) -> None:
        if (here := await self.tables.in_channel(ctx.channel_id)) is None:
            raise Refused(TableRefusal.NO_TABLE_HERE)
        table = await self.table_by_id(ctx, here.id)
        await self.table_messages.repost(table, ctx)

    @slash("leave", in_dms=True)
    async def leave(self, ctx: Context) -> None:
        await self.leave_table(ctx, await self.table_for(ctx))

    @tap("leave")
    async def leave_table(self, ctx: Context, table_id: str) -> None:
        table = await self.table_by_id(ctx, table_id)
        seat = table.seat_of(ctx.user_id)
        if seat is not None and (costs := cost_of_leaving(table, seat)):
            await ctx.reply(leave_question(table, costs, ctx.localizer()))
        else:
            await self._leave(ctx, table_id, ctx.reply)

    @tap("leave-ask")
    async def ask_to_leave(self, ctx: Context, table_id: str) -> None:
        """Ask even if leaving is free, since this button appears where a move's button just was."""
        table = await self.table_by_id(ctx, table_id)
        if (seat := table.seat_of(ctx.user_id)) is None:
            raise Refused(TableRefusal.NOT_SEATED)
        await ctx.reply(leave_question(table, cost_of_leaving(table, seat), ctx.localizer()))

    @tap("leave-sure")
    async def leave_anyway(self, ctx: Context, table_id: str) -> None:
        await self._leave(ctx, table_id, ctx.update)

    @tap("stay")
    async def stay(self, ctx: Context, table_id: str) -> None:
        table = await self.apply(ctx, table_id, play.come_back)
        await ctx.update(_note(ctx, table, Text("staying")))
        await self.panels.open(table, ctx)

    async def _leave(
        self, ctx: Context, table_id: str, answer: Callable[[Screen], Awaitable[object]]
    ) -> None:
        table = await self.apply(ctx, table_id, play.leave)
        if table.member(ctx.user_id) is None:
            await self.panels.take_over(table, ctx, _note(ctx, table, Text("left-lobby")))
        elif not table.is_present(ctx.user_id):
            await self.panels.take_over(table, ctx)  # the panel itself says goodbye
        elif guest := table.guest(ctx.user_id):
            await answer(_note(ctx, table, *guest_status(table, guest)))
        else:
            await answer(_note(ctx, table, *farewell(table, table.seat_of(ctx.user_id))))

    @tap("end")
    async def ask_to_end(self, ctx: Context, table_id: str) -> None:
        await ctx.reply(_vote_screen(ctx, await self.active_table(ctx, table_id)))

    @tap("end-sure")
    async def vote_to_end(self, ctx: Context, table_id: str, hand: int = 0) -> None:
        """If the question was asked in an earlier round, it is asked again and no vote is cast."""
        table = await self.table_by_id(ctx, table_id)
        if not (hand and table.is_active and table.match and hand != table.match.round_ends_with):
            table = await self.apply(ctx, table_id, play.end_with_round)
        await ctx.update(_vote_screen(ctx, table))

    @tap("end-not")
    async def withdraw_vote(self, ctx: Context, table_id: str) -> None:
        table = await self.apply(ctx, table_id, play.end_with_round, False)
        is_too_late = table.ends_by_agreement
        await ctx.update(
            _vote_screen(ctx, table) if is_too_late else _note(ctx, table, Text("end-withdrawn"))
        )


def _vote_screen(ctx: Context, table: Table) -> Screen:
    return end_screen(table, play.voting_seat(table, ctx.user_id), ctx.localizer())


def _note(ctx: Context, table: Table, *texts: Text) -> Screen:
    where = "" if ctx.channel_id == table.channel_id else f"<#{table.channel_id}>"
    return Screen((lines(where, map(ctx.localizer(), texts)),), SLATE)
