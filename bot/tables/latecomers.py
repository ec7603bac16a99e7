"""A member who comes to a game under way takes over a computer's seat at the next deal."""

from dataclasses import replace

from bot.locales.refusal import Refused
from bot.tables.draft import Draft
from bot.tables.refusals import TableRefusal
from bot.tables.table import Player, Table, Takeover


def has_seat_to_take(table: Table) -> bool:
    match = table.match
    if match is None or table.abandoned or 0 < match.length <= match.number:
        return False
    return len(_computers_seats(table)) > len(table.latecomers)


def ask_for_seat(draft: Draft, player: Player) -> None:
    table = draft.table
    if table.is_present(player.user_id):
        raise Refused(TableRefusal.ALREADY_SEATED)
    if player.user_id in table.barred:
        raise Refused(TableRefusal.REMOVED_BY_HOST)
    if table.member(player.user_id):
        raise Refused(TableRefusal.ALREADY_STARTED)
    draft.table = replace(table, latecomers=(*table.latecomers, player))


def withdraw(draft: Draft, user_id: int) -> None:
    others = tuple(player for player in draft.table.latecomers if player.user_id != user_id)
    draft.table = replace(draft.table, latecomers=others)


def take_seats(draft: Draft) -> None:
    """Seat the latecomers before a deal, as far as there are computers left with chips."""
    table, match = draft.table, draft.match
    players = list(table.players)
    for seat, player in zip(_computers_seats(table), table.latecomers, strict=False):
        chips = match.stacks[seat] + match.carried_by[seat]
        takeover = Takeover(players[seat].kind, match.number + 1, chips)
        players[seat] = replace(player, takeover=takeover)
    draft.table = replace(table, players=tuple(players), latecomers=())


def _computers_seats(table: Table) -> list[int]:
    """The seats of the computers that have chips, the biggest stack first."""
    match = table.match
    assert match is not None
    seats = (seat for seat in match.with_chips if not table.players[seat].is_human)
    return sorted(seats, key=lambda seat: -match.stacks[seat])
