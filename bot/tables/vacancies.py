"""Which tables want players, and when a mention that is owed should be made."""

from bot.locales.refusal import Refused
from bot.tables import guests
from bot.tables.draft import Draft
from bot.tables.formats import format_of
from bot.tables.prices import price_for
from bot.tables.refusals import TableRefusal
from bot.tables.table import Player, Table
from storage.records import Call, CallReason


def has_room(table: Table) -> bool:
    """Whether one tap seats a member, or puts them in an open table's queue."""
    return table.is_active and format_of(table).has_room(table)


def wants_players(table: Table) -> bool:
    is_waiting = table.match is None or guests.lacks_players(table)
    return is_waiting and has_room(table) and table.stakes.uses_wallets


def must_wait(table: Table, call: Call) -> bool:
    has_had_a_seat = table.match is not None and table.seat_of(call.user_id) is not None
    is_shut_out = not has_room(table) or (has_had_a_seat and format_of(table).has_end)
    return call.reason is CallReason.NEXT_GAME and table.is_active and is_shut_out


def is_still_wanted(table: Table, call: Call) -> bool:
    if call.reason is CallReason.ENOUGH:
        return table.is_lobby and table.is_present(call.user_id)
    if not table.is_active:
        return call.reason is CallReason.NEXT_GAME and not table.abandoned
    return has_room(table) and not table.is_present(call.user_id)


def sit_down(draft: Draft, player: Player, shown: str) -> None:
    """`shown` is the price that the member's button carried."""
    price = price_for(draft.table, player.user_id, draft.now)
    if price and has_room(draft.table):
        price.require(shown)
    format_of(draft.table).sit_down(draft, player)


def ask_for_next(draft: Draft, user_id: int) -> None:
    if not draft.table.stakes.is_standalone:
        raise Refused(TableRefusal.NIGHT_TABLE_PLAYS_OUT)
    draft.calls.append(Call(user_id, CallReason.NEXT_GAME, by=user_id))
