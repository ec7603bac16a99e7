"""A player's own cards."""

from dataclasses import dataclass

from bot.games.cards import Deck
from bot.games.scene import HandScene, HeldCard
from bot.locales.localizer import Localizer
from bot.pictures.art import tokens
from bot.pictures.art.faces import Cut, card_sprite
from bot.pictures.canvas import WIDTH, Align, Canvas
from bot.pictures.palette import DIM_GOLD, FELT, GOLD, INK, PAPER
from bot.pictures.picture import Picture, alt_text, nameless
from bot.pictures.spread import lefts

_HEIGHT = 288
_TOP = 32
_RAISED_TOP = 16
_RIM = 6


@dataclass(frozen=True, slots=True)
class HandImage:
    cards: tuple[HeldCard, ...]
    mark: str
    deck: Deck

    def paint(self) -> Canvas:
        canvas = Canvas.blank(_HEIGHT, FELT)
        edges = lefts(len(self.cards), Cut.HELD, WIDTH // 2, WIDTH - 28, gap=18)
        for number, (held, left) in enumerate(zip(self.cards, edges, strict=True), 1):
            self._paint_card(canvas, held, left, number)
        return canvas

    def _paint_card(self, canvas: Canvas, held: HeldCard, left: int, number: int) -> None:
        top = _RAISED_TOP if held.marked else _TOP
        right, bottom = left + Cut.HELD.width, top + Cut.HELD.height
        middle = (left + right) // 2
        if held.marked:
            rim = DIM_GOLD if held.dimmed else GOLD
            foot = bottom + (39 if self.mark else _RIM)
            canvas.panel((left - _RIM, top - _RIM, right + _RIM, foot), 18, rim)
            if self.mark:
                canvas.write(
                    self.mark, (middle, bottom + 17), 32, INK, rim, Align.CENTRE, room=right - left
                )
        sprite = card_sprite(held.card, self.deck, Cut.HELD)
        canvas.paste(sprite.dimmed() if held.dimmed else sprite, left, top)
        if held.card is None:
            canvas.centre(tokens.medal(number, PAPER, 96), middle, (top + bottom) // 2)


def hand_picture(scene: HandScene, say: Localizer) -> Picture:
    say = nameless(say)
    marked = any(held.marked for held in scene.cards)
    mark = say(scene.mark) if scene.mark and marked else ""
    cards = [_describe(held, number, mark, say) for number, held in enumerate(scene.cards, 1)]
    alt = say("picture-hand", cards=", ".join(cards)) if cards else say("picture-hand-empty")
    return Picture(HandImage(scene.cards, mark, say.deck), alt_text([alt]))


def _describe(held: HeldCard, number: int, mark: str, say: Localizer) -> str:
    name = say.card(held.card) if held.card else say("picture-face-down-card", number=number)
    notes = [mark] if held.marked and mark else []
    if held.dimmed:
        notes.append(say("picture-dimmed"))
    return f"{name} ({', '.join(notes)})" if notes else name
