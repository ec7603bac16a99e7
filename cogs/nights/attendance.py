"""Any tap at a night's table shows that its player came, even one that only shows their cards."""

from contextlib import suppress

from bot.locales.refusal import Refused
from bot.tables import play
from bot.tables.service import TableService
from cogs.interaction.context import Context


async def note_attendance(tables: TableService, ctx: Context) -> None:
    """This runs after the tap has been answered."""
    table = ctx.table
    if table and table.night and (player := table.member(ctx.user_id)) and not player.attended:
        with suppress(Refused):  # it has closed
            await tables.apply(table.id, play.attend, ctx.user_id)
