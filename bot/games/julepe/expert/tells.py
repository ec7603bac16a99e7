"""What the cards that a player has put down say about those still in their hand."""

from dataclasses import dataclass

from bot.games.julepe.expert.bits import (
    BEATERS_OF,
    BIT_OF,
    EQUALS_OF,
    EVERY_CARD,
    SUIT_OF,
    TRUMPS,
    highest,
    lowest,
)
from bot.games.julepe.public import PublicState


@dataclass(slots=True)
class Tells:
    """`possible` follows from the rules. `likely` also supposes the most obvious way to play."""

    played: int = 0
    possible: int = EVERY_CARD
    likely: int = EVERY_CARD

    def _saw(self, card: int, impossible: int, unlikely: int) -> None:
        self.played |= card
        self.possible &= ~impossible
        # One card that the obvious way rules out shows that this player has other ideas.
        self.likely = self.likely & self.possible & ~unlikely if card & self.likely else 0

    def led(self, card: int) -> None:
        self._saw(card, 0, unlikely=-(highest(EQUALS_OF[card]) << 1))

    def followed(
        self, card: int, suit: int, best: int, must_beat: bool, may_excuse: bool = False
    ) -> None:
        if card & suit:
            void, choices = 0, suit
        elif card & TRUMPS:
            void, choices = suit, TRUMPS
        else:
            excused = TRUMPS & ~BEATERS_OF[best] if may_excuse else 0
            void, choices = suit | TRUMPS & ~excused, EVERY_CARD
        winners, lower = choices & BEATERS_OF[best], lowest(EQUALS_OF[card]) - 1
        if card & winners:
            self._saw(card, void, unlikely=winners & lower)
        else:
            self._saw(card, void | winners * must_beat, unlikely=winners | choices & lower)


def read_tells(table: PublicState) -> dict[int, Tells]:
    tells = {seat: Tells() for seat in table.playing}
    for trick in filter(None, (*table.tricks, table.trick)):
        first, *others = (BIT_OF[table.trump][card] for card in trick.cards)
        tells[trick.seats[0]].led(first)
        best = first
        for seat, card in zip(trick.seats[1:], others, strict=True):
            tells[seat].followed(card, SUIT_OF[first], best, table.must_beat, table.may_excuse)
            if card & BEATERS_OF[best]:
                best = card
    return tells
