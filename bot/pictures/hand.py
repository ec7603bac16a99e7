"""A player's own cards."""

from dataclasses import dataclass
from functools import lru_cache

from bot.games.cards import Deck
from bot.games.scene import HandScene, HeldCard
from bot.locales.localizer import Localizer
from bot.pictures.art.faces import Cut, card_sprite
from bot.pictures.canvas import WIDTH, Canvas
from bot.pictures.palette import DIM_GOLD, FELT, GOLD, INK
from bot.pictures.picture import Picture, alt_text, nameless
from bot.pictures.spread import lefts

_MARGIN = 13
_RIM = 6


@dataclass(frozen=True, slots=True)
class HandImage:
    cards: tuple[HeldCard, ...]
    mark: str
    deck: Deck

    def paint(self) -> Canvas:
        canvas = Canvas.blank(Cut.HELD.height + 2 * _MARGIN, FELT)
        self.paint_on(canvas, _MARGIN)
        return canvas

    def paint_on(self, canvas: Canvas, top: int) -> None:
        edges = lefts(len(self.cards), Cut.HELD, WIDTH // 2, WIDTH - 28, gap=18)
        for held, left in zip(self.cards, edges, strict=True):
            self._paint_card(canvas, held, left, top)

    def _paint_card(self, canvas: Canvas, held: HeldCard, left: int, top: int) -> None:
        right, bottom = left + Cut.HELD.width, top + Cut.HELD.height
        rim = DIM_GOLD if held.dimmed else GOLD
        if held.marked:
            canvas.panel((left - _RIM, top - _RIM, right + _RIM, bottom + _RIM), 18, rim)
        canvas.paste(card_sprite(held.card, self.deck, Cut.HELD), left, top, held.dimmed)
        if held.marked and self.mark:
            middle = (left + right) // 2, min(bottom - 11, canvas.height - 23)
            canvas.tag(self.mark, middle, INK, rim, right - left)


def hand_picture(scene: HandScene, say: Localizer) -> Picture:
    say = nameless(say)
    marked = any(held.marked for held in scene.cards)
    mark = say(scene.mark) if scene.mark and marked else ""
    return _picture(scene.cards, mark, say)


def own_cards_picture(scene: HandScene, say: Localizer) -> Picture:
    """With none dimmed, so that it changes only when the cards do."""
    cards = tuple(HeldCard(held.card, held.marked) for held in scene.cards)
    return hand_picture(HandScene(cards, scene.mark), say)


@lru_cache(maxsize=4096)  # a hand changes less often than its panel
def _picture(cards: tuple[HeldCard, ...], mark: str, say: Localizer) -> Picture:
    names = [_describe(held, number, mark, say) for number, held in enumerate(cards, 1)]
    alt = say("picture-hand", cards=", ".join(names)) if names else say("picture-hand-empty")
    return Picture(HandImage(cards, mark, say.deck), alt_text([alt]))


def _describe(held: HeldCard, number: int, mark: str, say: Localizer) -> str:
    name = say.card(held.card) if held.card else say("picture-face-down-card", number=number)
    notes = [mark] if held.marked and mark else []
    if held.dimmed:
        notes.append(say("picture-dimmed"))
    return f"{name} ({', '.join(notes)})" if notes else name
