"""What a host can do to a lobby: change its settings, remove someone, and wait for hours."""

from dataclasses import dataclass

from bot.club.settings import settings_of
from bot.locales.refusal import Refused
from bot.tables import lobby
from bot.tables.refusals import TableRefusal
from bot.tables.table import Table
from cogs.hosting.screens import host_screen, read_form, settings_form
from cogs.interaction.context import Context
from cogs.interaction.tables import TableCog
from cogs.interaction.taps import number, tap
from cogs.live.table_messages import TableMessages
from storage import Repository


@dataclass(eq=False)
class HostingCog(TableCog):
    repository: Repository
    table_messages: TableMessages

    @tap("settings")
    async def settings(self, ctx: Context, table_id: str) -> None:
        await ctx.reply(host_screen(await self._hosted(ctx, table_id), ctx.localizer()))

    @tap("settings-form")
    async def open_form(self, ctx: Context, table_id: str) -> None:
        await ctx.ask(settings_form(await self._hosted(ctx, table_id), ctx.localizer()))

    @tap("settings-typed")
    async def change_settings(self, ctx: Context, table_id: str) -> None:
        settings = read_form(await self._hosted(ctx, table_id), ctx.values)
        (await settings_of(self.repository, ctx.guild_id)).check_stakes(settings.terms)
        table = await self.tables.apply(table_id, lobby.change_settings, ctx.user_id, settings)
        await self._show(ctx, table, "settings-changed")

    @tap("unseat")
    async def unseat(self, ctx: Context, table_id: str) -> None:
        await self.table_by_id(ctx, table_id)
        table = await self.tables.apply(table_id, lobby.unseat, ctx.user_id, number(ctx.values[0]))
        await self._show(ctx, table, "unseated")

    @tap("wait-longer")
    async def wait_longer(self, ctx: Context, table_id: str) -> None:
        await self.table_by_id(ctx, table_id)
        table = await self.tables.apply(table_id, lobby.wait_longer, ctx.user_id)
        await self.table_messages.answer(table, ctx)

    async def _show(self, ctx: Context, table: Table, notice: str) -> None:
        ctx.set_table(table)
        screen = host_screen(table, ctx.localizer()).with_notice(ctx.localizer()(notice))
        await (ctx.update if ctx.is_on_private_message else ctx.reply)(screen)

    async def _hosted(self, ctx: Context, table_id: str) -> Table:
        table = await self.table_by_id(ctx, table_id)
        if not table.is_lobby:
            raise Refused(
                TableRefusal.ALREADY_STARTED if table.is_active else TableRefusal.TABLE_CLOSED
            )
        if ctx.user_id != table.host_id:
            raise Refused(TableRefusal.HOST_ONLY)
        return table
