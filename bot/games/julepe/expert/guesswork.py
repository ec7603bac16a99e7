"""Deals the cards that a seat cannot see, in proportion to how well they explain the hand."""

import math
import random
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate

from bot.games.julepe.dealing import DECK, HAND_SIZE
from bot.games.julepe.expert import shapes
from bot.games.julepe.expert.bits import BIT_OF, EVERY_CARD, mask_of
from bot.games.julepe.expert.shapes import KINDS
from bot.games.julepe.expert.sharing import Filling, Sharer, mixed
from bot.games.julepe.expert.tells import read_tells
from bot.games.julepe.public import Phase
from bot.games.julepe.state import View

_OTHER_IDEAS = 0.02  # the odds that a player's cards do not mean what they seem to


@dataclass(frozen=True, slots=True)
class Guess:
    """One way that the hidden cards might lie."""

    hands: dict[int, int]  # of the others who have drawn
    fresh: list[int]  # in random order, the stock and the hands not yet acted on, until the tricks
    pile: list[int]


class Guesser:
    def __init__(self, view: View) -> None:
        table = self._table = view.table
        self._tells = read_tells(table)
        self._turn_up = BIT_OF[table.trump][table.turn_up]
        self._drawing = table.phase is not Phase.PLAY
        stock = len(DECK) - HAND_SIZE * len(table.order) - 1
        # For each seat that has drawn, how far past the end of the first stock the draws had gone.
        overdrawn = (max(0, total - stock) for total in accumulate(table.drawn))
        self._overdrawn = dict(zip(table.playing, overdrawn, strict=False))
        self._seats = [seat for seat in self._overdrawn if seat != view.seat]
        reshuffled = max(self._overdrawn.values(), default=0)

        placed = mask_of(view.held, table.trump) + sum(t.played for t in self._tells.values())
        self._hidden = EVERY_CARD & ~placed & ~self._turn_up
        if view.seat in self._overdrawn and self._overdrawn[view.seat] == reshuffled:
            self._hidden &= ~mask_of(view.discards, table.trump)  # nobody has drawn them since
        self._dealer_holds = self._turn_up & ~placed if self._dealer_may_hold_turn_up() else 0

        hands = [list(self._fillings(seat)) for seat in self._seats]
        unseen = max(0, stock - sum(table.drawn))
        if self._drawing:
            hands.append(_any_cards(unseen + _unseen_in_hands(view)))
            unseen = 0
        rest = shapes.out_of_play(len(table.passed), unseen + table.swapped)
        # A good card that was passed has had its chance of being drawn again.
        undrawn = 1 - reshuffled / (HAND_SIZE * len(table.passed) + sum(table.drawn) + 1)
        self._sharer = Sharer(self._hidden, hands, lambda left: rest[left] * undrawn ** sum(left))

    def guess(self, rng: random.Random) -> Guess | None:
        """None after two dead ends, which is rare: ask again."""
        if (shared := self._sharer.share(rng) or self._sharer.share(rng)) is None:
            return None
        groups, pile = shared
        fresh = mixed(groups.pop(), rng) if self._drawing else []
        hands = dict(zip(self._seats, map(sum, groups), strict=True))
        if self._dealer_holds:
            hands[self._table.dealer] |= self._dealer_holds
        return Guess(hands, fresh, pile)

    def _dealer_may_hold_turn_up(self) -> bool:
        table = self._table
        if not table.swapped or table.dealer not in self._seats:
            return False
        tells = self._tells[table.dealer]
        has_room = table.drawn[-1] < HAND_SIZE and tells.played.bit_count() < HAND_SIZE
        return has_room and bool(self._turn_up & tells.possible)

    def _fillings(self, seat: int) -> Iterator[Filling]:
        """Every shape that the rest of a hand may have. A swapped turn-up is left aside."""
        table, tells = self._table, self._tells[seat]
        drawn, deals = table.drawn_by(seat) or 0, seat == table.dealer
        holds = self._dealer_holds if deals else 0
        aside = self._turn_up & (holds | tells.played) if deals and drawn < HAND_SIZE else 0
        size = HAND_SIZE - bool(aside)
        reshuffled = min(drawn, self._overdrawn[seat])
        played = [(tells.played & ~aside & kind).bit_count() for kind in KINDS]
        readings = [(tells.possible, _OTHER_IDEAS)]
        if tells.played and tells.likely and not holds & ~tells.likely:
            readings.append((tells.likely, 1.0))
        for shape, weight in shapes.after_draw(size - drawn, drawn, reshuffled, deals).items():
            whole = (*shape, size - sum(shape))
            if ways := math.prod(map(math.perm, whole, played)):
                counts = tuple(had - gone for had, gone in zip(whole, played, strict=True))
                for among, odds in readings:
                    if fit := self._chance_of_fitting(counts, among):
                        yield Filling(counts, weight * ways * odds * fit, among)

    def _chance_of_fitting(self, counts: tuple[int, ...], among: int) -> float:
        chance = 1.0
        for kind, count in zip(KINDS, counts, strict=True):
            cards = self._hidden & kind
            if not (ways := math.comb((cards & among).bit_count(), count)):
                return 0
            chance *= ways / math.comb(cards.bit_count(), count)
        return chance


def _unseen_in_hands(view: View) -> int:
    """How many hidden cards are with the seat on turn and those who come after it."""
    table = view.table
    waiting = len(table.order) - len(table.passed) - len(table.drawn)
    return HAND_SIZE * waiting - len(view.held) - (table.swapped and view.seat != table.dealer)


def _any_cards(count: int) -> list[Filling]:
    weights = shapes.at_random(count).items()
    return [Filling((*shape, count - sum(shape)), ways) for shape, ways in weights]
