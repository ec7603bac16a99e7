"""How things stand for the guests of an open table: their chips, and who is dealt in next."""

from bot.tables.table import Guest, GuestStatus, Presence, Table

RETURN_SECONDS = 1800  # whoever returns within this time must bring their winnings back


def seat_held(table: Table, guest: Guest) -> int | None:
    """The guest's seat in the latest hand, unless they have left the table since."""
    seat = table.seat_of(guest.player.user_id)
    return None if seat is None or table.players[seat].presence is Presence.GONE else seat


def is_leaving(table: Table, guest: Guest) -> bool:
    seat = seat_held(table, guest)
    return seat is not None and table.players[seat].presence is Presence.LEAVING


def holds_cards(table: Table, guest: Guest) -> bool:
    return seat_held(table, guest) is not None and not is_between_hands(table)


def chips_of(table: Table, guest: Guest) -> int:
    """During a hand, this is the stack that the guest had when it was dealt."""
    seat = seat_held(table, guest)
    return guest.chips + (table.match.stacks[seat] if table.match and seat is not None else 0)


def net_of(table: Table, guest: Guest) -> int:
    """A share of the carried pot is its payer's until somebody wins it."""
    seat = table.seat_of(guest.player.user_id)
    paid = table.match.carried_by[seat] if table.match and seat is not None else 0
    return guest.taken_home + chips_of(table, guest) + guest.carried + paid - guest.bought


def buy_in_for(table: Table, guest: Guest, now: float) -> int:
    is_back_soon = guest.wish is GuestStatus.LEFT and now < guest.left_at + RETURN_SECONDS
    return max(table.settings.terms.buy_in, guest.left_with if is_back_soon else 0)


def shortfall(table: Table, guest: Guest) -> int:
    """The chips that would bring the guest's stack up to the buy-in."""
    return max(table.settings.terms.buy_in - chips_of(table, guest), 0)


def wanting_cards(table: Table) -> list[Guest]:
    """Guests who hold a seat come first, and then the others in the order that they asked."""
    willing = (g for g in table.guests if g.wish is GuestStatus.PLAYING and chips_of(table, g))
    return sorted(
        (guest for guest in willing if not is_leaving(table, guest)),
        key=lambda guest: (seat_held(table, guest) is None, guest.ticket),
    )


def dealt_next(table: Table) -> list[Guest]:
    return wanting_cards(table)[: table.game.most_players]


def queue(table: Table) -> list[Guest]:
    return wanting_cards(table)[table.game.most_players :]


def is_between_hands(table: Table) -> bool:
    return table.match is None or table.match.settled


def lacks_players(table: Table) -> bool:
    """Whether an open table stands still until somebody comes."""
    is_idle = table.settings.drop_in and table.is_active and is_between_hands(table)
    return is_idle and len(wanting_cards(table)) < table.game.fewest_players
