"""Imagines the declarations and draws still to come, as `casual` players would make them."""

import random
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from bot.games.julepe.dealing import HAND_SIZE
from bot.games.julepe.expert.bits import (
    BIT_OF,
    EVERY_CARD,
    SIDE_ACES,
    TRUMP_ACE,
    TRUMPS,
    bits_of,
    mask_of,
)
from bot.games.julepe.expert.guesswork import Guess
from bot.games.julepe.expert.sharing import mixed
from bot.games.julepe.state import View

_WORTH_KEEPING = TRUMPS | SIDE_ACES
_DECK = bits_of(EVERY_CARD)


class Intent(NamedTuple):
    """What the seat on turn does before the tricks."""

    passes: bool = False
    swaps: bool = False
    keeps: int = _WORTH_KEEPING


class Drawer:
    def __init__(self, view: View, rng: random.Random) -> None:
        table = view.table
        self._seat, self._dealer, self._rng = view.seat, table.dealer, rng
        self._turn_up = BIT_OF[table.trump][table.turn_up]
        # Each seat still to act, with the cards that it is known to hold.
        self._known = dict.fromkeys(table.order[len(table.passed) + len(table.drawn) :], 0)
        if table.swapped:
            self._known[table.dealer] = self._turn_up
        if view.seat is not None:
            self._known[view.seat] = mask_of(view.held, table.trump)

    def hands_after(self, intents: Iterable[Intent], guess: Guess) -> Iterator[dict[int, int]]:
        """For each intent, the hands of those who play. All intents meet nearly the same luck."""
        dealt, used = {}, 0
        for seat, known in self._known.items():
            start, used = used, used + HAND_SIZE - known.bit_count()
            dealt[seat] = known + sum(guess.fresh[start:used])
        reshuffle: list[int] = []
        for intent in intents:
            stock, pile, hands = guess.fresh[used:], sum(guess.pile), dict(guess.hands)
            given_up = guess.fresh[used - 1] if intent.swaps else 0  # the dealer's last card
            pile |= given_up
            for seat, hand in dealt.items():
                if mine := seat == self._seat:
                    hand ^= given_up and given_up | self._turn_up
                    plays, kept = not intent.passes, hand & intent.keeps
                else:
                    plays, kept = seat == self._dealer or _is_keen(hand), hand & _WORTH_KEEPING
                if not plays:
                    pile |= hand
                    continue
                count, start = HAND_SIZE - kept.bit_count(), 0
                if count > len(stock):
                    reshuffle = reshuffle or mixed(_DECK, self._rng)
                    stock, pile = stock + [card for card in reshuffle if card & pile], 0
                elif mine:
                    start = len(stock) - count  # so that the others' draws stay the same
                hands[seat] = kept + sum(stock[start : start + count])
                del stock[start : start + count]
                pile |= hand ^ kept
            yield hands


def _is_keen(hand: int) -> bool:
    return hand >= TRUMP_ACE or (hand & TRUMPS).bit_count() > 1
