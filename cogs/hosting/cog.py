"""The buttons under a lobby's Settings and More: its terms, its computers and a long wait."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.club.settings import settings_of
from bot.locales.refusal import Refused
from bot.tables import lobby
from bot.tables.prices import Price
from bot.tables.refusals import TableRefusal
from bot.tables.table import Table
from cogs.hosting.screens import host_screen, more_screen, read_form, settings_form
from cogs.interaction.context import Context
from cogs.interaction.tables import TableCog
from cogs.interaction.taps import parse_int, tap
from cogs.live.table_messages import TableMessages
from cogs.screens.prices import price_question
from storage import Repository


@dataclass(eq=False)
class HostingCog(TableCog):
    repository: Repository
    table_messages: TableMessages

    @tap("more")
    async def more(self, ctx: Context, table_id: str) -> None:
        table = lobby.require_lobby(await self.active_table(ctx, table_id))
        await ctx.reply(more_screen(table, ctx.user_id, ctx.localizer()))

    @tap("settings")
    async def settings(self, ctx: Context, table_id: str) -> None:
        await self._show(ctx, await self._own_lobby(ctx, table_id))

    @tap("settings-form")
    async def open_form(self, ctx: Context, table_id: str) -> None:
        await ctx.ask(settings_form(await self._own_lobby(ctx, table_id), ctx.localizer()))

    @tap("settings-typed")
    async def change_settings(self, ctx: Context, table_id: str) -> None:
        settings = read_form(await self._own_lobby(ctx, table_id), ctx.values)
        (await settings_of(self.repository, ctx.guild_id)).check_stakes(settings.terms)
        table = await self.apply(ctx, table_id, lobby.change_settings, settings)
        await self._show(ctx, table, "settings-changed")

    @tap("unseat")
    async def unseat(self, ctx: Context, table_id: str) -> None:
        table = await self.apply(ctx, table_id, lobby.unseat, parse_int(ctx.values[0]))
        await self._show(ctx, table, "unseated")

    @tap("add-computer")
    async def add_computer(self, ctx: Context, table_id: str) -> None:
        await self._change_computers(ctx, table_id, lobby.add_computers, 1)

    @tap("fill")
    async def fill(self, ctx: Context, table_id: str) -> None:
        await self._change_computers(ctx, table_id, lobby.add_computers)

    @tap("remove-computer")
    async def remove_computer(self, ctx: Context, table_id: str) -> None:
        await self._change_computers(ctx, table_id, lobby.remove_computer)

    @tap("buy-in")
    async def play_for_chips(self, ctx: Context, table_id: str, price: str = "") -> None:
        await self._change_computers(ctx, table_id, lobby.play_for_chips, price, notice="bought-in")

    @tap("level")
    async def choose_level(self, ctx: Context, table_id: str) -> None:
        await self._change_computers(ctx, table_id, lobby.choose_level, ctx.values[0])

    @tap("wait-longer")
    async def wait_longer(self, ctx: Context, table_id: str) -> None:
        table = await self.apply(ctx, table_id, lobby.wait_longer)
        if ctx.is_on_private_message:
            await ctx.update(more_screen(table, ctx.user_id, ctx.localizer()))
        else:
            await self.table_messages.answer(table, ctx)

    async def _change_computers(
        self,
        ctx: Context,
        table_id: str,
        step: Callable[..., None],
        *args: object,
        notice: str = "",
    ) -> None:
        try:
            table = await self.apply(ctx, table_id, step, *args)
        except Refused as refusal:
            if refusal.reason is not TableRefusal.PRICE_NOT_AGREED:
                raise
            terms = (await self.tables.get(table_id)).settings.terms
            button, say = ("buy-in", table_id), ctx.localizer()
            await ctx.reply(price_question(terms.game, Price.of(terms), "for-chips", button, say))
        else:
            await self._show(ctx, table, notice)

    async def _show(self, ctx: Context, table: Table, notice: str = "") -> None:
        ctx.set_table(table)
        say = ctx.localizer()
        await ctx.show(host_screen(table, say).with_notice(say(notice) if notice else ""))

    async def _own_lobby(self, ctx: Context, table_id: str) -> Table:
        return lobby.require_host(await self.active_table(ctx, table_id), ctx.user_id)
