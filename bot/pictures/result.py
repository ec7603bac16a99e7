"""A finished hand, one seat to a row with the winner first: its cards, and what it won or lost."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from bot.games.cards import Cards, Deck
from bot.games.scene import HandScene, TableScene
from bot.pictures import amounts
from bot.pictures.art import tokens
from bot.pictures.art.faces import Cut, card_sprite
from bot.pictures.canvas import WIDTH, Align, Canvas
from bot.pictures.heading import Heading
from bot.pictures.names import NameTag, Roster
from bot.pictures.palette import DEEP_FELT, FELT, GOLD, MIST, PAPER, PLATE
from bot.pictures.seat import Seat

_GAP = 4
_WITH_CARDS = 96  # they run off the foot of their row, so that six rows fit a phone
_CARDS_LEFT = 316
_NAME_LEFT = 26
_NAME_ROOM = _CARDS_LEFT - _NAME_LEFT - 8
_RIGHT = WIDTH - 24
_NET_ROOM = 128


@dataclass(frozen=True, slots=True)
class ResultRow:
    seat: Seat
    roster: Roster
    is_own: bool
    is_last: bool
    deck: Deck
    dimmed: Cards = field(default=(), repr=False)

    def paint(self) -> Canvas:
        height = _WITH_CARDS if self.seat.cards else 56
        canvas = Canvas.blank(_GAP + height + _GAP * self.is_last, FELT)
        tags = self.roster.tags(38, _NAME_ROOM - 56)
        name = tags[None if self.is_own else self.seat.name.number]
        self._paint_row(canvas, self.seat, name, _GAP, height)
        return canvas

    def _paint_row(self, canvas: Canvas, seat: Seat, name: NameTag, top: int, height: int) -> None:
        ground = PLATE if seat.has_won else DEEP_FELT
        box = 8, top, WIDTH - 8, top + height
        canvas.framed(box, 16, ground, GOLD if seat.has_won else ground, 3)
        middle, ink = top + height // 2, MIST if seat.sitting_out else PAPER
        first = middle - 23 if seat.cards else middle
        if seat.has_won:
            canvas.centre(tokens.crown(48), _NAME_LEFT + 24, first - 2)
        name.paint(canvas, (_NAME_LEFT + 56 * seat.has_won, first), ink, ground, Align.LEFT)
        if words := seat.caption or seat.status:
            at, room = ((_NAME_LEFT, middle + 26), _NAME_ROOM)
            if not seat.cards:
                at, room = (_CARDS_LEFT, middle), 400
            canvas.write(words, at, 36, GOLD if seat.has_won else MIST, ground, room=room)
        for place, card in enumerate(seat.cards):
            sprite = card_sprite(card, self.deck, Cut.SMALL)
            left = _CARDS_LEFT + (Cut.SMALL.width + 4) * place
            canvas.paste(sprite, left, top + 3, dimmed=seat.sitting_out or card in self.dimmed)
        if seat.net:
            colour = amounts.ink_for(seat.net)
            canvas.write(seat.net, (_RIGHT, first), 48, colour, ground, Align.RIGHT, room=_NET_ROOM)
        if seat.cards:
            at = _RIGHT, middle + 28
            taken = canvas.write(seat.stack, at, 34, MIST, ground, Align.RIGHT, room=100)
            canvas.centre(tokens.chip(ground), _RIGHT - taken - 20, middle + 28)


@dataclass(frozen=True, slots=True)
class ResultImage:
    heading: Heading
    rows: tuple[ResultRow, ...]

    @classmethod
    def of(
        cls,
        heading: Heading,
        scene: TableScene,
        shown: Mapping[int, Seat],
        roster: Roster,
        own: int | None,
        hand: HandScene,
    ) -> "ResultImage":
        entries = sorted(scene.seats, key=lambda s: (not s.winning, s.sitting_out, s.place))
        rows = []
        for entry in entries:
            seat, cards = shown[entry.seat], entry.played or tuple(filter(None, entry.cards))
            if entry.seat == own and not cards:
                cards = tuple(held.card for held in hand.cards if held.card)
            if cards != seat.cards:
                seat = replace(seat, cards=cards)
            is_own, is_last = entry.seat == own, entry is entries[-1]
            beaten = tuple(card for card in entry.played if card not in entry.cards)
            rows.append(ResultRow(seat, roster, is_own, is_last, heading.deck, beaten))
        return cls(heading, tuple(rows))

    def paint(self) -> Canvas:
        return Canvas.stacked([self.heading.paint(), *(row.paint() for row in self.rows)])
