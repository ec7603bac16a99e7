"""Reading how a hand went: Next hand, Last hand, and the seal that lets its deal be checked."""

import json
from contextlib import suppress
from dataclasses import dataclass, replace

from bot.games.records import by_seat
from bot.locales.refusal import Refused
from bot.tables import play
from bot.tables.refusals import TableRefusal
from cogs.interaction.context import Context
from cogs.interaction.tables import TableCog
from cogs.interaction.taps import tap
from cogs.live.panels import PanelMessages
from cogs.screens.common import localizers, with_forgotten_named
from cogs.screens.looking_back import (
    fair_deal_screen,
    last_finished_hand,
    last_hand_button,
    last_hand_screen,
)
from cogs.screens.panel import SideScreen
from storage.stores.history import HistoryStore


@dataclass(eq=False)
class ResultsCog(TableCog):
    panels: PanelMessages
    history: HistoryStore

    @tap("next-hand")
    async def next_hand(self, ctx: Context, table_id: str, hand: int) -> None:
        table = await self.table_by_id(ctx, table_id)
        # If the table has moved on without them, the panel that they get is the answer.
        with suppress(Refused):
            table = await self.apply(ctx, table_id, play.move_on, hand)
        await self.panels.answer(table, ctx)

    @tap("last-hand")
    async def last_hand(self, ctx: Context, table_id: str) -> None:
        table = now = await self.table_by_id(ctx, table_id)
        number = last_finished_hand(table)
        if not (stored := await self.history.records(table.id, number, number)):
            raise Refused(TableRefusal.NO_HAND_YET)
        record, records = json.loads(stored[0]), table.game.records
        then = table.before_takeovers(number).with_everyone_seated()
        everyone = with_forgotten_named(then, ctx.language).players
        table = replace(table, players=by_seat(record, everyone))
        seat = table.seat_of(ctx.user_id)
        cards = () if seat is None else records.own_cards(record, seat)[0]
        say, plain = localizers(table, ctx.language, ctx.suit_emoji)
        screen = last_hand_screen(table, records.recap(record)[-1], seat, cards, say, plain)
        # The Last hand button stays, disabled, or a repeated tap would land on Close.
        stays = replace(last_hand_button(now, say), enabled=False)
        if not await self.panels.show_aside(SideScreen(screen, now, (stays,)), ctx):
            await ctx.reply(screen)

    @tap("seal")
    async def seal(self, ctx: Context, table_id: str) -> None:
        table = await self.table_by_id(ctx, table_id)
        await ctx.reply(fair_deal_screen(table, ctx.user_id, ctx.localizer()))
