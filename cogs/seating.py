"""Coming and going: the lobby's buttons, /table, /leave and ending a game."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.games.scene import Tone
from bot.locales.refusal import Refused
from bot.locales.text import Text
from bot.tables import lobby, play
from bot.tables.refusals import TableRefusal
from bot.tables.table import Table
from cogs.interaction.context import Context
from cogs.interaction.slash import slash
from cogs.interaction.tables import TableCog
from cogs.interaction.taps import tap
from cogs.live.panels import PanelMessages
from cogs.live.table_messages import TableMessages
from cogs.messaging.screen import SLATE, Button, Screen, lines, tap_id
from cogs.screens.absences import cost_of_leaving, farewell, leave_question
from cogs.screens.drop_in import guest_status
from cogs.screens.finding import no_room_screen


@dataclass(eq=False)
class SeatingCog(TableCog):
    table_messages: TableMessages
    panels: PanelMessages

    @tap("join")
    async def join(self, ctx: Context, table_id: str) -> None:
        await self._join(ctx, table_id, only_free=False)

    @tap("join-free")
    async def join_practice(self, ctx: Context, table_id: str) -> None:
        await self._join(ctx, table_id, only_free=True)

    async def _join(self, ctx: Context, table_id: str, only_free: bool) -> None:
        await self.table_by_id(ctx, table_id)
        try:
            table = await self.tables.apply(table_id, lobby.join, await ctx.enrol(), only_free)
        except Refused as refusal:
            if refusal.reason not in (TableRefusal.TABLE_FULL, TableRefusal.ALREADY_STARTED):
                raise
            await ctx.reply(no_room_screen(await self.tables.get(table_id), ctx.localizer()))
            return
        await self.table_messages.answer(table, ctx)
        await self.panels.open(table, ctx)

    @tap("start")
    async def start(self, ctx: Context, table_id: str) -> None:
        await self.table_by_id(ctx, table_id)
        table = await self.tables.apply(table_id, lobby.start, ctx.user_id)
        await self.table_messages.answer(table, ctx)
        if not self.panels.is_live(table, ctx.user_id):
            await self.panels.open(table, ctx)

    @tap("add-computer")
    async def add_computer(self, ctx: Context, table_id: str) -> None:
        await self._arrange(ctx, table_id, lobby.add_computers, 1)

    @tap("fill")
    async def fill(self, ctx: Context, table_id: str) -> None:
        await self._arrange(ctx, table_id, lobby.add_computers)

    @tap("remove-computer")
    async def remove_computer(self, ctx: Context, table_id: str) -> None:
        try:
            await self._arrange(ctx, table_id, lobby.remove_computer)
        except Refused as refusal:
            if refusal.reason is not TableRefusal.BUY_IN_NOT_AGREED:
                raise
            say = ctx.localizer()
            agree = Button(say("button-buy-in"), tap_id("buy-in", table_id), Tone.RISK)
            await ctx.reply(Screen((say(refusal.text), (agree,)), SLATE))

    @tap("buy-in")
    async def buy_in(self, ctx: Context, table_id: str) -> None:
        await self.table_by_id(ctx, table_id)
        table = await self.tables.apply(table_id, lobby.remove_computer, ctx.user_id, buys_in=True)
        said = Text("bought-in", buy_in=table.settings.terms.buy_in)
        await ctx.update(
            _note(ctx, table, Text("practice-table") if table.stakes.is_for_fun else said)
        )

    @tap("level")
    async def choose_level(self, ctx: Context, table_id: str) -> None:
        await self._arrange(ctx, table_id, lobby.choose_level, ctx.values[0])

    async def _arrange(
        self, ctx: Context, table_id: str, step: Callable[..., None], *args: object
    ) -> None:
        await self.table_by_id(ctx, table_id)
        table = await self.tables.apply(table_id, step, ctx.user_id, *args)
        await self.table_messages.answer(table, ctx)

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
            await ctx.reply(await self._leave(ctx, table_id))

    @tap("leave-ask")
    async def ask_to_leave(self, ctx: Context, table_id: str) -> None:
        """It asks even if leaving is free, since the button appears where a move just was."""
        table = await self.table_by_id(ctx, table_id)
        if (seat := table.seat_of(ctx.user_id)) is None:
            raise Refused(TableRefusal.NOT_SEATED)
        await ctx.reply(leave_question(table, cost_of_leaving(table, seat), ctx.localizer()))

    @tap("leave-sure")
    async def leave_anyway(self, ctx: Context, table_id: str) -> None:
        await self.table_by_id(ctx, table_id)
        await ctx.update(await self._leave(ctx, table_id))

    @tap("stay")
    async def stay(self, ctx: Context, table_id: str) -> None:
        await self.table_by_id(ctx, table_id)
        table = await self.tables.apply(table_id, play.come_back, ctx.user_id)
        await ctx.update(_note(ctx, table, Text("staying")))
        await self.panels.open(table, ctx)

    async def _leave(self, ctx: Context, table_id: str) -> Screen:
        table = await self.tables.apply(table_id, play.leave, ctx.user_id)
        if guest := table.guest(ctx.user_id):
            return _note(ctx, table, *guest_status(table, guest))
        return _note(ctx, table, *farewell(table, table.seat_of(ctx.user_id)))

    @tap("end")
    async def ask_to_end(self, ctx: Context, table_id: str) -> None:
        table = await self.table_by_id(ctx, table_id)
        if not table.is_active or table.match is None:
            raise Refused(TableRefusal.TABLE_CLOSED)
        if ctx.user_id != table.host_id:
            raise Refused(TableRefusal.HOST_ONLY)
        say = ctx.localizer()
        question = say("end-question", hand=table.match.end_with_round().length)
        sure = Button(say("button-end-sure"), tap_id("end-sure", table_id), Tone.RISK)
        leave = Button(say("button-leave-now"), tap_id("leave", table_id))
        await ctx.reply(
            Screen((question, (sure, leave) if table.has_computers else (sure,)), SLATE)
        )

    @tap("end-sure")
    async def end(self, ctx: Context, table_id: str) -> None:
        await self.table_by_id(ctx, table_id)
        table = await self.tables.apply(table_id, play.end_with_round, ctx.user_id)
        assert table.match is not None
        await ctx.update(Screen((ctx.localizer()("end-agreed", hand=table.match.length),), SLATE))


def _note(ctx: Context, table: Table, *texts: Text) -> Screen:
    where = "" if ctx.channel_id == table.channel_id else f"<#{table.channel_id}>"
    return Screen((lines(where, map(ctx.localizer(), texts)),), SLATE)
