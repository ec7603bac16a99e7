"""Two attempts at the same deals: their scores hand by hand, and one moment of one hand."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.games.cards import Card, Cards, Deck
from bot.games.scene import HeldCard, SeatScene, TableScene
from bot.locales.localizer import Localizer
from bot.pictures import amounts
from bot.pictures.art import tokens
from bot.pictures.art.faces import Cut, card_sprite, index_sprite
from bot.pictures.canvas import WIDTH, Align, Canvas
from bot.pictures.heading import Heading
from bot.pictures.names import Name, NameTag, name_tags
from bot.pictures.palette import DEEP_FELT, FELT, GOLD, INK, MIST, PAPER, PLATE
from bot.pictures.picture import Picture, alt_text, nameless
from bot.pictures.spread import lefts

_HALF = WIDTH // 2
_HAND_ROW = Cut.SMALL.height + 14
_SEAT_ROW = 84
_TOTALS = 190


@dataclass(frozen=True, slots=True)
class ScoreColumn:
    nets: Sequence[int]  # of the hands that were finished
    total: int | None
    note: str
    has_won: bool


@dataclass(frozen=True, slots=True)
class _Scores:
    name: Name
    nets: tuple[str, ...]
    did_better: tuple[bool, ...]
    total: str
    note: str
    has_won: bool


@dataclass(frozen=True, slots=True)
class ScorecardImage:
    sides: tuple[_Scores, ...]
    cards: tuple[tuple[HeldCard, ...], ...]
    deck: Deck

    def paint(self) -> Canvas:
        canvas = Canvas.blank(_TOTALS + 8 + _HAND_ROW * len(self.cards), FELT)
        names = name_tags([side.name for side in self.sides], 42, _HALF - 110)
        for column, (side, name) in enumerate(zip(self.sides, names, strict=True)):
            self._paint_total(canvas, side, name, column * _HALF)
        for row, cards in enumerate(self.cards):
            self._paint_hand(canvas, row, cards, _TOTALS + 4 + row * _HAND_ROW)
        return canvas

    def _paint_total(self, canvas: Canvas, side: _Scores, name: NameTag, left: int) -> None:
        x, frame = left + _HALF // 2, GOLD if side.has_won else PLATE
        canvas.framed((left + 8, 8, left + _HALF - 8, _TOTALS - 4), 16, PLATE, frame, 4)
        name.paint(canvas, (x, 44), PAPER, PLATE, Align.CENTRE)
        ink = amounts.ink_for(side.total)
        taken = canvas.write(side.total, (x, 104), 64, ink, PLATE, Align.CENTRE)
        if side.has_won:
            canvas.centre(tokens.crown(64), x - taken // 2 - 50, 100)
        at, room = (x, 157), _HALF - 44
        canvas.write(side.note, at, 32, MIST, PLATE, Align.CENTRE, room=room, bold=False)

    def _paint_hand(self, canvas: Canvas, row: int, cards: tuple[HeldCard, ...], top: int) -> None:
        middle = top + _HAND_ROW // 2 - 2
        canvas.panel((8, top, WIDTH - 8, top + _HAND_ROW - 4), 16, DEEP_FELT)
        canvas.write(str(row + 1), (34, middle), 34, MIST, DEEP_FELT, Align.CENTRE)
        _paint_cards(canvas, cards, self.deck, _HALF, top + 5, 460)
        for side, x in zip(self.sides, (136, WIDTH - 136), strict=True):
            net, ground = side.nets[row], PLATE if side.did_better[row] else DEEP_FELT
            if side.did_better[row]:
                canvas.framed((x - 76, middle - 38, x + 76, middle + 38), 16, PLATE, GOLD, 3)
            canvas.write(net, (x, middle), 46, amounts.ink_for(net), ground, Align.CENTRE, room=132)


def scorecard_picture(
    columns: Sequence[ScoreColumn], cards: tuple[tuple[HeldCard, ...], ...], say: Localizer
) -> Picture:
    """`say` names the two columns as seats 0 and 1."""
    sides, alt = [], []
    for number, (own, other) in enumerate(zip(columns, reversed(columns), strict=True)):
        unplayed = len(cards) - len(own.nets)
        nets = (*(amounts.signed(net, say) for net in own.nets), *["–"] * unplayed)
        better = [mine > theirs for mine, theirs in zip(own.nets, other.nets, strict=False)]
        better += [False] * (len(cards) - len(better))
        total = "–" if own.total is None else amounts.signed(own.total, say)
        name = Name.of(number, say)
        sides.append(_Scores(name, nets, tuple(better), total, own.note, own.has_won))
        alt.append(f"{name.given}: {total} ({', '.join(nets)}), {own.note}".rstrip(", "))
    return Picture(ScorecardImage(tuple(sides), cards, say.deck), alt_text(alt))


@dataclass(frozen=True, slots=True)
class Moment:
    """One side of a comparison. `say` names its seats, and `chosen` are among its `cards`."""

    scene: TableScene
    cards: tuple[HeldCard, ...]
    chosen: Cards
    caption: str
    say: Localizer


@dataclass(frozen=True, slots=True)
class _SeatRow:
    name: Name
    status: str
    card: Card | None
    net: str
    is_ahead: bool
    is_out: bool

    def paint(self, canvas: Canvas, name: NameTag, deck: Deck, left: int, top: int) -> None:
        ground, right = DEEP_FELT if self.is_out else PLATE, left + _HALF - 8
        box = left + 8, top, right, top + _SEAT_ROW - 4
        canvas.framed(box, 14, ground, GOLD if self.is_ahead else ground, 3)
        name.paint(
            canvas, (left + 24, top + 23), MIST if self.is_out else PAPER, ground, Align.LEFT
        )
        ink, middle = GOLD if self.is_ahead else MIST, top + _SEAT_ROW // 2 - 2
        canvas.write(self.status, (left + 24, top + 58), 30, ink, ground, room=280, bold=False)
        if self.net:
            ink = amounts.ink_for(self.net)
            canvas.write(self.net, (right - 16, middle), 44, ink, ground, Align.RIGHT, room=116)
        elif self.card:
            canvas.centre(index_sprite(self.card, deck), right - 68, middle)


@dataclass(frozen=True, slots=True)
class _Side:
    name: Name
    caption: str
    cards: tuple[HeldCard, ...]
    seats: tuple[_SeatRow, ...]


@dataclass(frozen=True, slots=True)
class ComparisonImage:
    heading: Heading
    sides: tuple[_Side, ...]

    def paint(self) -> Canvas:
        seats_top = 250
        canvas = Canvas.blank(seats_top + 6 + _SEAT_ROW * len(self.sides[0].seats), FELT)
        titles, deck = name_tags([s.name for s in self.sides], 42, _HALF - 30), self.heading.deck
        for column, (side, title) in enumerate(zip(self.sides, titles, strict=True)):
            left, x = column * _HALF, column * _HALF + _HALF // 2
            title.paint(canvas, (x, 34), PAPER, FELT, Align.CENTRE)
            _paint_cards(canvas, side.cards, deck, x, 70, _HALF - 22)
            if side.caption:
                canvas.tag(side.caption, (x, 216), INK, GOLD, _HALF - 20)
            names = name_tags([seat.name for seat in side.seats], 32, 280)
            for row, (seat, name) in enumerate(zip(side.seats, names, strict=True)):
                seat.paint(canvas, name, deck, left, seats_top + row * _SEAT_ROW)
        canvas.fill((_HALF - 2, 0, _HALF + 2, canvas.height), PLATE)
        return Canvas.stacked([self.heading.paint(), canvas])


def comparison_picture(moments: Sequence[Moment], own_seat: int, title: str) -> Picture:
    """It leaves out the seats that are out of the hand on both sides."""
    playing = {s.seat for m in moments for s in m.scene.seats if not s.sitting_out} | {own_seat}
    sides, alt = [], [title]
    for column, moment in enumerate(moments):
        scene, say = moment.scene, moment.say
        in_order = sorted(scene.seats, key=lambda s: (s.seat <= scene.dealer, s.seat))
        seats = tuple(_seat_row(seat, say) for seat in in_order if seat.seat in playing)
        cards = tuple(
            HeldCard(held.card, held.card in moment.chosen, held.card not in moment.chosen)
            if moment.chosen
            else HeldCard(held.card)
            for held in moment.cards
        )
        name = Name(say.names[own_seat], column + 1, Name.of(own_seat, say).stand_in)
        sides.append(_Side(name, moment.caption, cards, seats))
        alt.append(f"{name.given}: {moment.caption}")
        alt += [s.name.describe([s.status, say.card(s.card) if s.card else s.net]) for s in seats]
    heading = Heading.of(moments[0].scene, title, moments[0].say)
    pots = dict.fromkeys(amounts.short(moment.scene.pot, moment.say) for moment in moments)
    image = ComparisonImage(replace(heading, pot=" | ".join(pots)), tuple(sides))
    return Picture(image, alt_text(alt))


def _seat_row(seat: SeatScene, say: Localizer) -> _SeatRow:
    is_over = seat.net is not None
    status = (seat.caption if is_over else None) or seat.status
    return _SeatRow(
        Name.of(seat.seat, say),
        nameless(say)(status) if status else "",
        next((card for card in seat.cards if card and card.suit and not is_over), None),
        amounts.signed(seat.net, say) if seat.net is not None else "",
        seat.winning,
        seat.sitting_out,
    )


def _paint_cards(
    canvas: Canvas, cards: Sequence[HeldCard], deck: Deck, centre: int, top: int, room: int
) -> None:
    for held, left in zip(cards, lefts(len(cards), Cut.SMALL, centre, room, gap=10), strict=True):
        if held.marked:
            rim = left - 4, top - 4, left + Cut.SMALL.width + 4, top + Cut.SMALL.height + 4
            canvas.panel(rim, 11, GOLD)
        canvas.paste(card_sprite(held.card, deck, Cut.SMALL), left, top, held.dimmed)
