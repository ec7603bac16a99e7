"""Finding the table that a command or a tap is about."""

from dataclasses import dataclass

from discord.ext import commands

from bot.locales.refusal import Refused
from bot.tables.refusals import TableRefusal
from bot.tables.service import TableService
from bot.tables.table import Table
from cogs.interaction.context import Context


@dataclass(eq=False)
class TableCog(commands.Cog):
    tables: TableService

    async def table_by_id(self, ctx: Context, table_id: str) -> Table:
        return ctx.set_table(await self.tables.get(table_id))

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
