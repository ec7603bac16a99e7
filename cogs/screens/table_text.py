"""The table in words: all that its picture shows, for when there is no picture."""

from bot.games.scene import HandScene, SeatScene, TableScene
from bot.locales.localizer import Localizer
from bot.locales.text import Fan, Signed, Who
from cogs.messaging.screen import lines
from cogs.screens.common import dotted, small


def table_text(scene: TableScene, say: Localizer) -> str:
    return lines(
        dotted(*map(say, scene.facts)),
        (_seat_line(seat, scene, say) for seat in scene.seats),
        map(say, scene.lines),
    )


def held_text(hand: HandScene, say: Localizer) -> str:
    cards = tuple(held.card for held in hand.cards if held.card)
    if len(cards) < len(hand.cards):
        return say("panel-face-down", count=len(hand.cards))
    marked = tuple(held.card for held in hand.cards if held.card and held.marked)
    return lines(
        say("panel-cards", cards=Fan(cards)) if cards else "",
        small(say("panel-marked", mark=hand.mark, cards=marked)) if marked and hand.mark else "",
    )


def verdict(scene: TableScene, say: Localizer) -> str:
    return lines(map(say, scene.verdict or scene.result))


def _seat_line(seat: SeatScene, scene: TableScene, say: Localizer) -> str:
    name = f"**{say.phrase(Who(seat.seat))}**"
    net = f" ({say.phrase(Signed(seat.net))})" if seat.net else ""
    # Until the result, and for a hand with a name, the scene's own lines give the cards.
    cards = tuple(filter(None, seat.cards)) if scene.result and not seat.caption else ()
    return dotted(
        f"{name} 👈" if seat.seat == scene.turn else name,
        say("chips", chips=seat.stack) + net,
        say(seat.status) if seat.status else "",
        str(say.phrase(cards)) if cards else "",
        say("seat-dealer") if seat.seat == scene.dealer and not scene.result else "",
    )
