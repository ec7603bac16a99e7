"""An open table's buttons: Deal me in, Top up and Sit out."""

from collections.abc import Awaitable
from dataclasses import dataclass

from bot.locales.refusal import Refused
from bot.tables.formats import drop_in
from bot.tables.prices import price_of
from bot.tables.table import Table
from cogs.interaction.context import Context
from cogs.interaction.tables import TableCog
from cogs.interaction.taps import tap
from cogs.live.panels import PanelMessages
from cogs.live.table_messages import TableMessages
from cogs.messaging.screen import SLATE, Screen, lines
from cogs.screens.drop_in import guest_status, shows_hand
from cogs.screens.prices import price_question


@dataclass(eq=False)
class DropInCog(TableCog):
    table_messages: TableMessages
    panels: PanelMessages

    @tap("deal-in")
    async def deal_in(self, ctx: Context, table_id: str, price: str = "") -> None:
        table = await self.table_by_id(ctx, table_id)
        await self._answer(ctx, table_id, self.sit_down(ctx, table, price))

    @tap("top-up")
    async def top_up(self, ctx: Context, table_id: str, price: str = "") -> None:
        table = await self.table_by_id(ctx, table_id)
        if table.is_active and not (asked := price_of(table)).matches(price):
            button, say = ("top-up", table_id), ctx.localizer()
            await ctx.reply(price_question(table.game.key, asked, "top-up", button, say))
            return
        wallet = (await self.tables.repository.ledger.funds(table.guild_id, ctx.user_id)).wallet
        change = self.apply(ctx, table_id, drop_in.top_up, wallet)
        await self._answer(ctx, table_id, change, says_stack=True)

    @tap("sit-out")
    async def sit_out(self, ctx: Context, table_id: str) -> None:
        await self._answer(ctx, table_id, self.apply(ctx, table_id, drop_in.sit_out))

    async def _answer(
        self, ctx: Context, table_id: str, change: Awaitable[Table | None], says_stack: bool = False
    ) -> None:
        try:
            table = await change
        except Refused as refusal:
            if not ctx.is_on_private_message:
                raise
            await self.panels.answer(await self.tables.get(table_id), ctx, refusal.text)
            return
        if table is None:
            return
        guest = table.guest(ctx.user_id)
        assert guest is not None
        news = guest_status(table, guest) if shows_hand(table, guest) else ()
        if ctx.is_on_private_message:
            await self.panels.answer(table, ctx, news[0] if news and says_stack else None)
        elif news:
            await ctx.reply(Screen((lines(map(ctx.localizer(), news)),), SLATE))
        else:
            await self.table_messages.answer(table, ctx)
            await self.panels.open(table, ctx)
