"""The table as anyone may see it: two rows of seats, with the pot and trump between them."""

from dataclasses import dataclass

from bot.games.cards import Card, Deck
from bot.games.scene import SeatScene, TableScene
from bot.locales.localizer import Localizer
from bot.pictures import amounts, lettering
from bot.pictures.art import tokens
from bot.pictures.art.faces import Cut, card_sprite
from bot.pictures.canvas import WIDTH, Canvas
from bot.pictures.names import Name, Roster
from bot.pictures.palette import DEEP_FELT, FELT, GOLD, MIST, PAPER
from bot.pictures.picture import Picture, alt_text, nameless
from bot.pictures.seat import PADDING, TABLE_HEIGHT, Place, Seat

_MIDDLE = TABLE_HEIGHT // 2
_ROWS = {0: (), 1: (450,), 2: (245, 655), 3: (152, 450, 748)}  # the centres of a row's seats


@dataclass(frozen=True, slots=True)
class Trump:
    card: Card
    taken: bool
    label: str
    suit: str
    word: str = ""  # the label, where room is short


@dataclass(frozen=True, slots=True)
class TableImage:
    seats: tuple[Seat, ...]
    pot_label: str
    pot: str
    trump: Trump | None
    deck: Deck

    def paint(self) -> Canvas:
        """The seats go clockwise, from the far left."""
        canvas, near = tokens.card_table(TABLE_HEIGHT).copy(), len(self.seats) // 2
        far, width = len(self.seats) - near, 288 if len(self.seats) > 4 else 370
        names = Roster.of((seat.name for seat in self.seats), you="").tags(34, width - 2 * PADDING)
        for number, x in enumerate(_ROWS[far] + _ROWS[near][::-1]):
            seat = self.seats[number]
            seat.paint(canvas, Place(x, width, number < far), names[seat.name.number], self.deck)
        self._paint_middle(canvas)
        return canvas

    def _paint_middle(self, canvas: Canvas) -> None:
        items = [(tokens.chip_pile(), self.pot_label, self.pot, GOLD)]
        if trump := self.trump:
            # As on a real table, so that nobody takes it for a card of the trick.
            card = card_sprite(trump.card, self.deck, Cut.SMALL).sideways()
            items.insert(
                0, (card.dimmed() if trump.taken else card, trump.label, trump.suit, PAPER)
            )
        widths = [
            sprite.width + 14 + max(lettering.width(label, 30, False), lettering.width(big, 46))
            for sprite, label, big, _ in items
        ]
        span = sum(widths) + 44 * (len(items) - 1)
        x = (WIDTH - span) // 2
        canvas.panel((x - 34, _MIDDLE - 48, x + span + 38, _MIDDLE + 48), 48, DEEP_FELT, FELT)
        for (sprite, label, big, ink), width in zip(items, widths, strict=True):
            canvas.centre(sprite, x + sprite.width // 2, _MIDDLE)
            left = x + sprite.width + 14
            canvas.write(big, (left, _MIDDLE + 16), 46, ink, DEEP_FELT)
            canvas.write(label, (left, _MIDDLE - 25), 30, MIST, DEEP_FELT, bold=False)
            x += width + 44


def table_picture(scene: TableScene, say: Localizer) -> Picture:
    seats = tuple(_seat(seat, scene, say) for seat in scene.seats)
    say = nameless(say)
    pot = amounts.short(scene.pot, say)
    table = TableImage(seats, pot_label(scene, say), pot, trump_of(scene, say), say.deck)
    alt = [say("picture-table", pot=scene.pot)]
    if scene.turn_up:
        key = "picture-turn-up-taken" if scene.turn_up_taken else "picture-turn-up"
        alt.append(say(key, card=scene.turn_up))
    alt += [_describe(seat, shown, say) for seat, shown in zip(scene.seats, seats, strict=True)]
    return Picture(table, alt_text(alt))


def pot_label(scene: TableScene, say: Localizer) -> str:
    return say(scene.pot_name or "picture-pot")


def trump_of(scene: TableScene, say: Localizer) -> Trump | None:
    card = scene.turn_up
    if card is None or card.suit is None:
        return None
    label = say("picture-trump-taken" if scene.turn_up_taken else "picture-trump")
    suit = say("suit-name", suit=card.suit.value).capitalize()
    return Trump(card, scene.turn_up_taken, label, suit, say("picture-trump"))


def _seat(seat: SeatScene, scene: TableScene, say: Localizer) -> Seat:
    plain = nameless(say)
    took_no_part = seat.sitting_out and not seat.net
    net = "" if seat.net is None or took_no_part else amounts.signed(seat.net, plain)
    return Seat(
        name=Name.of(seat.seat, say),
        stack=amounts.short(seat.stack, plain),
        status=say(seat.status) if seat.status else "",
        cards=seat.cards,
        caption=say(seat.caption) if seat.caption else "",
        net=net,
        dealer=plain("picture-dealer") if seat.seat == scene.dealer else "",
        on_turn=seat.seat == scene.turn,
        sitting_out=seat.sitting_out,
        winning=seat.winning,
    )


def _describe(seat: SeatScene, shown: Seat, say: Localizer) -> str:
    face_down = seat.cards.count(None)
    notes = [
        say("picture-chips", chips=seat.stack),
        shown.dealer.lower(),
        say("picture-on-turn") if shown.on_turn else "",
        shown.status,
        say("picture-face-down", count=face_down) if face_down else "",
        *(say.card(card) for card in seat.cards if card),
        shown.caption,
        say("picture-winner" if shown.has_won else "picture-ahead") if seat.winning else "",
        shown.net,
    ]
    return shown.name.describe(notes)
