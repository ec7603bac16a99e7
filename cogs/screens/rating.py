"""What a podium and a duel's result say of the rating."""

from collections.abc import Iterator, Sequence

from bot.club.rating.model import (
    GAMES_FOR_A_PLACE,
    MOST_FROM_ONE,
    OPPONENTS_FOR_A_PLACE,
    RECENT_DAYS,
)
from bot.club.rating.results import FEWEST_HANDS, places_among_members, why_unrated
from bot.locales.localizer import Localizer
from bot.locales.text import Signed, Text, Who
from bot.tables.table import RatingMove, Table
from cogs.messaging.screen import Button, Row, lines, tap_id
from cogs.screens.common import small

REPEATS_WORTH_SAYING = 3

NamedMoves = Sequence[tuple[object, RatingMove]]


def rating_button(say: Localizer, game_id: str = "") -> Button:
    """The button explains the rating, and the reader's change in this game or their latest."""
    label = say("button-rating-why" if game_id else "button-rating-help")
    return Button(label, tap_id("rating", game_id))


def rating_changes(moves: NamedMoves, say: Localizer) -> str:
    if not moves:
        return small(say("rating-to-follow"))
    changes = (
        say("rating-move", member=name, points=move.points, change=Signed(move.change))
        for name, move in moves
    )
    return lines(say("rating-moves"), changes, (small(say(why)) for why in _reasons(moves)))


def bound_reason(bound: int) -> Text:
    if bound == MOST_FROM_ONE:
        return Text("rating-bound", most=bound)
    needed = {"games": GAMES_FOR_A_PLACE, "opponents": OPPONENTS_FOR_A_PLACE}
    return Text("rating-bound-newcomer", most=bound, **needed)


def podium_rating(table: Table, say: Localizer) -> str:
    if not (places := places_among_members(table)):
        return ""
    if why := why_unrated(table):
        return small(say(f"unrated-{why}", hands=FEWEST_HANDS))
    rated = [(seat, p.user_id, p.rating) for seat, p in enumerate(table.players) if p.rating]
    rated.sort(key=lambda each: places[each[1]])
    return rating_changes([(Who(seat), move) for seat, _, move in rated], say)


def podium_rating_button(table: Table, say: Localizer) -> Row:
    return (rating_button(say, table.id),) if any(p.rating for p in table.players) else ()


def own_rating(table: Table, seat: int, say: Localizer) -> str:
    if (move := table.players[seat].rating) is None:
        return ""
    return say("rating-own", points=move.points, change=Signed(move.change))


def _reasons(moves: NamedMoves) -> Iterator[Text]:
    """Explain the changes that a reader could not guess from the places."""
    if leavers := tuple(name for name, move in moves if move.has_left):
        yield Text("rating-left", members=leavers, count=len(leavers))
    bounds = sorted({move.bound for _, move in moves} - {0})
    for bound in bounds:
        held = tuple(name for name, move in moves if move.bound == bound)
        yield Text("rating-held", members=held, count=len(held), why=bound_reason(bound))
    if any(move.recent >= REPEATS_WORTH_SAYING and not move.bound for _, move in moves):
        yield Text("rating-repeats", days=RECENT_DAYS)
