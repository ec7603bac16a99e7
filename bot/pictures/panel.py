"""A player's whole view of a hand in play: trump and pot, every seat, and their own cards."""

from dataclasses import dataclass, replace

from bot.games.cards import Deck
from bot.games.scene import HandScene, TableScene
from bot.locales.localizer import Localizer
from bot.pictures.art import tokens
from bot.pictures.art.faces import Cut, card_sprite
from bot.pictures.canvas import WIDTH, Align, Canvas
from bot.pictures.hand import HandImage, hand_picture
from bot.pictures.heading import HEADING_HEIGHT, Heading
from bot.pictures.names import NameTag, name_tags
from bot.pictures.palette import DEEP_FELT, FELT, GOLD, INK, MIST, PAPER, PLATE, ROOM
from bot.pictures.picture import Picture, alt_text, nameless
from bot.pictures.result import ResultImage
from bot.pictures.seat import Seat
from bot.pictures.table import TableImage, table_picture

_PLATE_HEIGHT = 128
_TRICK_HEIGHT = Cut.PLAYED.height + 14
_CAPTION_HEIGHT = 40
_HAND_HEIGHT = 202  # the cards run off the foot of the picture, as if held
_WIDEST_SEAT = 260


@dataclass(frozen=True, slots=True)
class PanelImage:
    heading: Heading
    seats: tuple[Seat, ...]  # in the order of play
    own: int | None  # which of them is the reader's
    captions: tuple[str, ...]
    hand: HandImage
    deck: Deck

    @property
    def is_onlookers(self) -> bool:
        return not any(seat.on_turn for seat in self.seats)

    def paint(self) -> Canvas:
        has_trick = any(any(seat.cards) for seat in self.seats)
        hand_top = HEADING_HEIGHT + _PLATE_HEIGHT + 14 + _TRICK_HEIGHT * has_trick
        cards_top = hand_top + _CAPTION_HEIGHT * len(self.captions)
        canvas = Canvas.blank(cards_top + _HAND_HEIGHT if self.hand.cards else hand_top, FELT)
        self.heading.paint(canvas, self.deck)
        self._paint_seats(canvas)
        if self.hand.cards:
            canvas.fill((0, hand_top, WIDTH, cards_top + _HAND_HEIGHT), DEEP_FELT)
            for line, caption in enumerate(self.captions):
                at = WIDTH // 2, hand_top + 22 + _CAPTION_HEIGHT * line
                ink = PAPER if line else GOLD
                canvas.write(caption, at, 38, ink, DEEP_FELT, Align.CENTRE, room=WIDTH - 24)
            self.hand.paint_on(canvas, cards_top + 12)
        return canvas

    def _paint_seats(self, canvas: Canvas) -> None:
        width = min((WIDTH - 6) // len(self.seats), _WIDEST_SEAT)
        size = 32 if width < 170 else 36
        names = name_tags([seat.name for seat in self.seats], size, width - 14)
        first = (WIDTH - width * (len(self.seats) - 1)) // 2
        for place, (seat, name) in enumerate(zip(self.seats, names, strict=True)):
            x = first + width * place
            _paint_plate(canvas, seat, name, x, width - 6, size, place == self.own)
            self._paint_played(canvas, seat, x, width)

    def _paint_played(self, canvas: Canvas, seat: Seat, x: int, room: int) -> None:
        if not (card := next(filter(None, seat.cards), None)):
            return
        left, top = x - Cut.PLAYED.width // 2, HEADING_HEIGHT + _PLATE_HEIGHT + 17
        bottom = top + Cut.PLAYED.height
        if seat.winning:
            canvas.panel((left - 7, top - 7, left + Cut.PLAYED.width + 7, bottom + 7), 16, GOLD)
        # Once a trick is taken, its other cards must not pass for the next one.
        spent = not seat.caption and any(other.caption for other in self.seats)
        sprite = card_sprite(card, self.deck, Cut.PLAYED)
        canvas.paste(sprite.dimmed() if spent else sprite, left, top)
        if seat.caption:
            canvas.tag(seat.caption, (x, bottom - 14), INK, GOLD, room)


def _paint_plate(
    canvas: Canvas, seat: Seat, name: NameTag, x: int, width: int, size: int, own: bool
) -> None:
    if seat.on_turn:
        ground, ink, accent = GOLD, INK, INK
    elif seat.sitting_out:
        ground, ink, accent = ROOM, MIST, MIST
    else:
        ground, ink, accent = PLATE, PAPER, GOLD
    top = HEADING_HEIGHT + 7
    box = x - width // 2, top, x + width // 2, top + _PLATE_HEIGHT
    canvas.framed(box, 14, ground, GOLD if own else ground, 3)
    name.paint(canvas, (x, top + 25), ink, ground, Align.CENTRE)
    taken = canvas.write(seat.stack, (x + 16, top + 64), size, ink, ground, Align.CENTRE, room=100)
    canvas.centre(tokens.chip(ground), x - taken // 2 - 3, top + 64)
    if status := seat.status or seat.dealer.lower():
        canvas.write(status, (x, top + 102), size, accent, ground, Align.CENTRE, room=width - 8)


def panel_picture(
    scene: TableScene, hand: HandScene, seat: int | None, title: str, say: Localizer
) -> Picture:
    """The hand as `seat` sees it, or as an onlooker does for None. `title` says which hand."""
    table, held = table_picture(scene, say), hand_picture(hand, say)
    assert isinstance(table.subject, TableImage) and isinstance(held.subject, HandImage)
    plain, heading = nameless(say), Heading.of(scene, title, say)
    shown = {}
    for entry, drawn in zip(scene.seats, table.subject.seats, strict=True):
        name = replace(drawn.name, given=plain("picture-you")) if entry.seat == seat else drawn.name
        status = plain(entry.brief) if entry.brief else drawn.status
        # Others' turns are left to the text, so that the picture changes less often.
        on_turn = drawn.on_turn and entry.seat == seat
        shown[entry.seat] = replace(drawn, name=name, status=status, on_turn=on_turn)
    captions = tuple(map(plain, hand.captions))
    alt = alt_text(filter(None, (title, held.alt if hand.cards else "", *captions, table.alt)))
    if scene.result:
        return Picture(ResultImage.of(heading, scene, shown, seat, hand, say.deck), alt)
    order = sorted(shown, key=lambda number: (number <= scene.dealer, number))
    own = order.index(seat) if seat in order else None
    seats = tuple(shown[number] for number in order)
    return Picture(PanelImage(heading, seats, own, captions, held.subject, say.deck), alt)
