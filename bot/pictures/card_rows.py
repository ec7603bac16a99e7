"""Rows of cards under captions, to illustrate the rules."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.games.cards import Cards, Deck
from bot.games.scene import CardRow
from bot.locales.localizer import Localizer
from bot.pictures import lettering
from bot.pictures.art import tokens
from bot.pictures.canvas import WIDTH, Align, Canvas
from bot.pictures.palette import FELT, PAPER
from bot.pictures.picture import Picture, alt_text
from bot.pictures.spread import Spread

_MARGIN = 26
_CAPTION_SIZE = 36
_LINE_HEIGHT = 46
_ROW_GAP = 24


@dataclass(frozen=True, slots=True)
class Rows:
    rows: tuple[tuple[str, Cards], ...]
    deck: Deck

    def paint(self) -> Canvas:
        # Discord shrinks a tall picture, so many short rows go two abreast.
        short = all(len(cards) <= 5 for _, cards in self.rows)
        columns = 2 if short and len(self.rows) > 3 else 1
        pitch = (WIDTH - _MARGIN) // columns
        room = pitch - _MARGIN
        cells = [(lettering.wrap(text, _CAPTION_SIZE, room), cards) for text, cards in self.rows]
        bands = [cells[start : start + columns] for start in range(0, len(cells), columns)]
        sizes = [
            (
                max(_LINE_HEIGHT * len(lines) for lines, _ in band),
                max(Spread(cards, room).height for _, cards in band) + _ROW_GAP,
            )
            for band in bands
        ]
        canvas = tokens.felt(sum(map(sum, sizes)) + 2 * _MARGIN - 10)
        top = _MARGIN
        for band, (caption_height, cards_height) in zip(bands, sizes, strict=True):
            top += caption_height
            for column, (lines, cards) in enumerate(band):
                x = WIDTH // 2 + pitch * (2 * column + 1 - len(band)) // 2
                for above, line in enumerate(reversed(lines)):
                    at = x, top - 26 - above * _LINE_HEIGHT
                    canvas.write(line, at, _CAPTION_SIZE, PAPER, FELT, Align.CENTRE, room=room)
                Spread(cards, room, x, top + 4).paint(canvas, self.deck)
            top += cards_height
        return canvas


def cards_picture(rows: Sequence[CardRow], say: Localizer) -> Picture:
    worded = tuple((say(row.caption), row.cards) for row in rows)
    alt = [f"{caption}: {', '.join(map(say.card, cards))}" for caption, cards in worded]
    return Picture(Rows(worded, say.deck), alt_text(alt))
