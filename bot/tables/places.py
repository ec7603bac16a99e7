"""Who is placed in a game of fixed length, where, and who wins it."""

from bot.tables.table import Ending, Stakes, Table


def is_placed(table: Table, seat: int) -> bool:
    """A member who took over a seat gets no place, nor does a computer among members."""
    player = table.players[seat]
    return player.takeover is None and (player.is_human or table.stakes is not Stakes.PLACES)


def is_ranked_for_free(table: Table, seat: int) -> bool:
    return table.stakes is Stakes.PLACES and is_placed(table, seat)


def places_of(table: Table) -> dict[int, int]:
    """The place of each placed seat, counting from 1."""
    assert table.match is not None
    overall = {s: place for s, place in enumerate(table.match.places()) if is_placed(table, s)}
    return {
        seat: 1 + sum(other < own for other in overall.values()) for seat, own in overall.items()
    }


def leaders(table: Table) -> tuple[int, ...]:
    """Who would win if the game ended here."""
    if (match := table.match) is None:
        return ()
    if table.stakes is not Stakes.PLACES:
        return tuple(seat for seat in match.leaders() if is_placed(table, seat))
    places = places_of(table)
    # The computers may have the profit, so it is enough to be ahead of another member.
    first = tuple(seat for seat, place in places.items() if place == 1 and match.stacks[seat])
    return first if len(first) < len(places) else ()


def won(table: Table, seat: int) -> bool:
    return table.ending is Ending.FINISHED and seat in leaders(table)


def net_at(table: Table, seat: int) -> int:
    """What the seat has won or lost since its present holder sat down."""
    assert table.match is not None
    takeover = table.players[seat].takeover
    return table.match.final_chips(seat) - takeover.chips if takeover else table.match.net(seat)
