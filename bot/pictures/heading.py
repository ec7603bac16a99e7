"""The band along the top of a panel's picture: the pot, the trump, and which hand it is."""

from dataclasses import dataclass

from bot.games.cards import Deck
from bot.games.scene import TableScene
from bot.locales.localizer import Localizer
from bot.pictures import amounts, lettering
from bot.pictures.art import tokens
from bot.pictures.art.faces import index_sprite
from bot.pictures.canvas import WIDTH, Align, Canvas
from bot.pictures.palette import GOLD, MIST, PAPER, PLATE
from bot.pictures.picture import nameless
from bot.pictures.table import Trump, pot_label, trump_of

_HEIGHT = 64
_MIDDLE = _HEIGHT // 2


@dataclass(frozen=True, slots=True)
class Heading:
    pot_label: str
    pot: str
    trump: Trump | None
    title: str
    deck: Deck

    @classmethod
    def of(cls, scene: TableScene, title: str, say: Localizer) -> "Heading":
        say = nameless(say)
        pot = amounts.short(scene.pot, say)
        return cls(pot_label(scene, say), pot, trump_of(scene, say), title, say.deck)

    def paint(self) -> Canvas:
        canvas = Canvas.blank(_HEIGHT, PLATE)
        x = 20
        if trump := self.trump:
            card = index_sprite(trump.card, self.deck)
            canvas.paste(card, x, _MIDDLE - card.height // 2)
            x += card.width + 12
            x += canvas.write(trump.word, (x, _MIDDLE), 36, MIST, PLATE, bold=False) + 12
            x += canvas.write(trump.suit, (x, _MIDDLE), 42, PAPER, PLATE) + 30
        canvas.centre(tokens.chip(PLATE), x + 14, _MIDDLE)
        x += 38
        x += canvas.write(self.pot_label, (x, _MIDDLE), 36, MIST, PLATE, bold=False) + 12
        x += canvas.write(self.pot, (x, _MIDDLE), 46, GOLD, PLATE) + 16
        if lettering.width(self.title, 28, bold=False) <= (room := WIDTH - 20 - x):
            at = WIDTH - 20, _MIDDLE
            canvas.write(self.title, at, 34, MIST, PLATE, Align.RIGHT, room=room, bold=False)
        return canvas
