"""Where every card of a hand comes from. Published deals rely on this: it must never change.

1. The deck is spades, hearts, diamonds, clubs, each as `2 3 4 5 6 7 J Q K A`. Shuffle number 0
   of that deck, with the hand's seed, is the stock. Cards are always taken from its front.
2. Each seat with chips, clockwise from the dealer's left and ending with the dealer, takes five
   cards in one packet. The next card is the turn-up, which does not go back to the stock.
3. A dealer who swaps gives up the card at `position` (0 to 4, in the order dealt) and holds the
   turn-up instead. The card given up starts the discard pile.
4. In the order of the deal, a passed hand joins the pile, and a player who stays draws one card
   for each one put down. What they put down joins the pile only after their whole draw.
5. When a card is needed and the stock is empty (and not before), the pile is sorted into the
   order of step 1 and shuffled with the hand's next number (1, then 2, and so on). That is the
   new stock, and the pile is empty again.
"""

from dataclasses import dataclass, field, replace

from bot.games.cards import NATURALS, Cards
from bot.games.chance import shuffled
from bot.games.julepe.tricks import RANKS

DECK: Cards = tuple(card for card in NATURALS if card.rank in RANKS)
HAND_SIZE = 5


@dataclass(frozen=True, slots=True)
class Pack:
    """The cards that nobody holds."""

    seed: str = field(repr=False)
    stock: Cards = field(repr=False)
    pile: Cards = field(default=(), repr=False)
    reshuffles: int = 0

    @classmethod
    def fresh(cls, seed: str) -> "Pack":
        return cls(seed, shuffled(DECK, seed, 0))

    def take(self, count: int) -> tuple[Cards, "Pack"]:
        if count <= len(self.stock):
            return self.stock[:count], replace(self, stock=self.stock[count:])
        number = self.reshuffles + 1
        cards = self.stock + shuffled(sorted(self.pile, key=DECK.index), self.seed, number)
        return cards[:count], Pack(self.seed, cards[count:], (), number)

    def discard(self, cards: Cards) -> "Pack":
        return replace(self, pile=self.pile + cards)

    def exchange(self, discards: Cards) -> tuple[Cards, "Pack"]:
        draws, pack = self.take(len(discards))
        return draws, pack.discard(discards)
