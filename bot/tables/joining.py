"""Sitting down at a table of either kind, from a button that is not on it."""

from bot.locales.refusal import Refused
from bot.tables import drop_in, lobby
from bot.tables.draft import Draft
from bot.tables.refusals import TableRefusal
from bot.tables.steps import step
from bot.tables.table import Player
from bot.tables.vacancies import price_of


@step("sit_down")
def sit_down(draft: Draft, player: Player, price: int) -> None:
    """`price` is what the member was told that it costs."""
    if price < price_of(draft.table):
        raise Refused(TableRefusal.NOW_FOR_CHIPS, buy_in=price_of(draft.table))
    (drop_in.deal_in if draft.table.is_drop_in else lobby.join)(draft, player)
