"""Who has yet to read a hand's result before the table moves on."""

from bot.tables.table import Presence, Table

# A finger that comes down twice does so within this.
DOUBLE_TAP_SECONDS = 1.0


def result_seats(table: Table) -> list[int]:
    """The seats of the members who were dealt the finished hand and are still here."""
    match = table.match
    if match is None or not match.settled or not table.is_active:
        return []
    players = ((entry.seat, table.players[entry.seat]) for entry in match.scene.seats)
    return [seat for seat, p in players if p.is_human and p.presence is Presence.HERE]


def still_reading(table: Table) -> list[int]:
    number = table.match.number if table.match else 0
    return [seat for seat in result_seats(table) if table.players[seat].ready_after != number]


def is_second_tap(table: Table, seat: int, now: float) -> bool:
    """Whether this member's own tap ended the hand a moment ago."""
    tapped = table.players[seat].tapped
    return tapped is not None and tapped.at == table.since and has_just_moved(table, seat, now)


def has_just_moved(table: Table, seat: int, now: float) -> bool:
    """If so, a new tap may be a double tap that landed on another button."""
    tapped = table.players[seat].tapped
    return tapped is not None and now < tapped.at + DOUBLE_TAP_SECONDS
