"""A player's whole view of a hand in play: trump and pot, every seat, and their own cards."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.games.cards import Card, Deck
from bot.games.scene import HandScene, TableScene
from bot.locales.localizer import Localizer
from bot.pictures.art.faces import Cut, card_sprite, index_sprite
from bot.pictures.canvas import WIDTH, Align, Canvas
from bot.pictures.hand import HandImage, hand_picture
from bot.pictures.heading import Heading
from bot.pictures.names import Roster
from bot.pictures.palette import DEEP_FELT, FELT, GOLD, INK, MIST, PAPER, PLATE, ROOM
from bot.pictures.picture import Picture, alt_text, nameless
from bot.pictures.plates import Plate, Plates, columns
from bot.pictures.result import ResultImage
from bot.pictures.table import TableImage, table_picture

_CAPTION_HEIGHT = 40
_DESCENDERS = 6
_HAND_HEIGHT = 176  # the cards run off the foot of the picture, as if held


class PlayedCard(NamedTuple):
    card: Card | None
    winning: bool
    caption: str


@dataclass(frozen=True, slots=True)
class TrickBand:
    """What lies under each plate. With no card on the felt it is only a gap."""

    played: tuple[PlayedCard, ...]
    deck: Deck
    cut: Cut = Cut.PLAYED

    def paint(self) -> Canvas:
        if not self.played:
            return Canvas.blank(6, FELT)
        canvas = Canvas.blank(self.cut.height + 20, FELT)
        room, centres = columns(len(self.played))
        is_taken = any(each.caption for each in self.played)
        for (card, winning, caption), x in zip(self.played, centres, strict=True):
            if card is None:
                continue
            left, top = x - self.cut.width // 2, 9
            bottom = top + self.cut.height
            if winning:
                canvas.panel((left - 7, top - 7, left + self.cut.width + 7, bottom + 7), 16, GOLD)
            # Once a trick is taken, its other cards must not pass for the next one.
            spent = is_taken and not caption
            canvas.paste(card_sprite(card, self.deck, self.cut), left, top, dimmed=spent)
            if caption:
                canvas.tag(caption, (x, bottom - 14), INK, GOLD, room)
        return canvas


@dataclass(frozen=True, slots=True)
class LastTrick:
    """Each seat's card, by its corner alone. The next lead can clear it before it has been seen."""

    caption: str
    played: tuple[PlayedCard, ...]
    deck: Deck

    def paint(self) -> Canvas:
        canvas = Canvas.blank(96, PLATE)
        canvas.write(self.caption, (WIDTH // 2, 15), 30, MIST, PLATE, Align.CENTRE)
        for (card, took_it, _), x in zip(self.played, columns(len(self.played))[1], strict=True):
            if took_it:
                canvas.panel((x - 63, 29, x + 63, 96), 14, GOLD)
            if card:
                canvas.centre(index_sprite(card, self.deck), x, 62)
        return canvas


@dataclass(frozen=True, slots=True)
class PanelImage:
    heading: Heading
    plates: Plates
    tricks: tuple[TrickBand | LastTrick, ...]
    captions: tuple[str, ...]
    hand: HandImage

    def paint(self) -> Canvas:
        above = self.heading.paint(), self.plates.paint(), *(each.paint() for each in self.tricks)
        return Canvas.stacked((*above, self._own_cards()) if self.hand.cards else above)

    def _own_cards(self) -> Canvas:
        top = _CAPTION_HEIGHT * len(self.captions) + _DESCENDERS
        canvas = Canvas.blank(top + _HAND_HEIGHT, DEEP_FELT)
        for number, line in enumerate(self.captions):
            at, ink = (WIDTH // 2, 22 + _CAPTION_HEIGHT * number), PAPER if number else GOLD
            canvas.write(line, at, 38, ink, DEEP_FELT, Align.CENTRE, room=WIDTH - 24)
        self.hand.paint_on(canvas, top + 6)
        return canvas


class PanelPictures:
    """The pictures of one moment of a hand. What its readers share is worded once."""

    def __init__(self, scene: TableScene, title: str, say: Localizer) -> None:
        """`title` says which hand it is."""
        self.table = table_picture(scene, say)
        assert isinstance(self.table.subject, TableImage)
        self._scene, self._title, self._say = scene, title, nameless(say)
        self._heading = Heading.of(scene, title, say)
        self._seats = {
            entry.seat: replace(drawn, status=self._say(entry.brief)) if entry.brief else drawn
            for entry, drawn in zip(scene.seats, self.table.subject.seats, strict=True)
        }
        self._roster = Roster.of((s.name for s in self._seats.values()), self._say("picture-you"))
        self._order = sorted(self._seats, key=lambda number: (number <= scene.dealer, number))
        seats = [self._seats[number] for number in self._order]
        played = tuple(
            PlayedCard(next(filter(None, s.cards), None), s.winning, s.caption) for s in seats
        )
        trick = TrickBand(played if any(each.card for each in played) else (), say.deck)
        self._tricks: tuple[TrickBand | LastTrick, ...] = (trick,)
        self._alt = self.table.alt
        if scene.took_last is not None:
            cards = {entry.seat: entry.before for entry in scene.seats}
            before = tuple(PlayedCard(cards[n], n == scene.took_last, "") for n in self._order)
            last = LastTrick(self._say("picture-last-trick"), before, say.deck)
            self._tricks = replace(trick, cut=Cut.SMALL), last
            told = (f"{say.card(c)} ({say.names[n]})" for n in self._order if (c := cards[n]))
            self._alt += f" {last.caption}: {', '.join(told)}"

    def of(self, hand: HandScene, seat: int | None) -> Picture:
        """The hand as `seat` sees it, or as an onlooker does for None."""
        scene, held = self._scene, hand_picture(hand, self._say)
        assert isinstance(held.subject, HandImage)
        captions = tuple(map(self._say, hand.captions))
        told = self._title, held.alt if hand.cards else "", *captions, self._alt
        alt = alt_text(filter(None, told))
        if scene.result:
            result = ResultImage.of(self._heading, scene, self._seats, self._roster, seat, hand)
            return Picture(result, alt)
        plates = Plates(self._roster, tuple(self._plate(number, seat) for number in self._order))
        return Picture(PanelImage(self._heading, plates, self._tricks, captions, held.subject), alt)

    def _plate(self, number: int, own: int | None) -> Plate:
        """The reader's is white, or gold when it is their turn."""
        seat, is_own = self._seats[number], number == own
        usual, marked = ROOM if seat.sitting_out else PLATE, GOLD if seat.on_turn else PAPER
        name, status = None if is_own else number + 1, seat.status or seat.dealer.lower()
        return Plate(name, seat.stack, status, marked if is_own else usual)


def panel_picture(
    scene: TableScene, hand: HandScene, seat: int | None, title: str, say: Localizer
) -> Picture:
    return PanelPictures(scene, title, say).of(hand, seat)
