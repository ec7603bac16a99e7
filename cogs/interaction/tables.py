"""Finding the table that a command or a tap is about, and sitting down at it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Concatenate, ParamSpec

from discord.ext import commands

from bot.club.budget import Cost
from bot.locales.refusal import Refused
from bot.tables import vacancies
from bot.tables.draft import Draft
from bot.tables.prices import price_for
from bot.tables.refusals import TableRefusal
from bot.tables.service import TableService
from bot.tables.table import Table
from cogs.interaction.context import Context
from cogs.screens.finding import no_room_screen
from cogs.screens.prices import seat_question

P = ParamSpec("P")


@dataclass(eq=False)
class TableCog(commands.Cog):
    tables: TableService

    async def table_by_id(self, ctx: Context, table_id: str) -> Table:
        table = await self.tables.get(table_id)
        if ctx.in_dm:
            await ctx.check_ban(table.guild_id)
        return ctx.set_table(table)

    async def apply(
        self,
        ctx: Context,
        table_id: str,
        step: Callable[Concatenate[Draft, int, P], None],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> Table:
        """Run a step for the member who tapped."""
        if ctx.table is None or ctx.table.id != table_id:
            await self.table_by_id(ctx, table_id)
        ctx.table = await self.tables.apply(table_id, step, ctx.user_id, *args, **kwargs)
        return ctx.table

    async def active_table(self, ctx: Context, table_id: str) -> Table:
        if not (table := await self.table_by_id(ctx, table_id)).is_active:
            raise Refused(TableRefusal.TABLE_CLOSED)
        return table

    async def sit_down(self, ctx: Context, table: Table, shown: str) -> Table | None:
        """`shown` is the price on their button. None if they have been asked a question instead."""
        # A DM has no server to enrol in, and whoever has a panel there is enrolled already.
        player = (table.member(ctx.user_id) if ctx.in_dm else None) or await ctx.enrol()
        try:
            with ctx.spending(Cost.SEAT):
                table = await self.tables.apply(table.id, vacancies.sit_down, player, shown)
            ctx.note_answer(each.user_id for each in table.with_everyone_seated().players)
            return table
        except Refused as refusal:
            table, say = await self.tables.get(table.id), ctx.localizer()
            price = price_for(table, ctx.user_id, self.tables.clock.now())
            if refusal.reason is TableRefusal.PRICE_NOT_AGREED and price:
                await ctx.reply(seat_question(table, ctx.user_id, price, shown, say))
            elif refusal.reason in (TableRefusal.TABLE_FULL, TableRefusal.ALREADY_STARTED):
                await ctx.reply(no_room_screen(table, say))
            else:
                raise
        return None

    async def come_to(self, ctx: Context, table: Table, shown: str) -> Table | None:
        """Sit down from elsewhere, unless they have already, and be told where the table is."""
        ctx.set_table(table)
        seated = table if table.is_present(ctx.user_id) else await self.sit_down(ctx, table, shown)
        if seated and ctx.channel_id != table.channel_id:
            await ctx.tell("opened-in-thread", thread=f"<#{table.channel_id}>")
        return seated

    async def table_for(self, ctx: Context) -> str:
        """The table that a command means: the member's seat here, or else their latest."""
        here = await self.tables.in_channel(ctx.channel_id)
        seated_at = await self.tables.seating(ctx.user_id)
        if here and here.id in seated_at:
            return here.id
        for table_id in seated_at:
            if ctx.in_dm or (await self.tables.get(table_id)).guild_id == ctx.guild_id:
                return table_id
        if here:
            return here.id
        raise Refused(TableRefusal.NOT_SEATED if ctx.in_dm else TableRefusal.NO_TABLE_HERE)
