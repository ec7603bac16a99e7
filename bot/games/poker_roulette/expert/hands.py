"""The kinds of hand that the expert tells apart, and the odds between ranges of them.

A kind is a band of strength and a number of jokers. Jokers count because each one held is one
that the rivals lack. Once it is known who has them, hands are taken to be independent.
"""

import json
from bisect import bisect_right
from collections.abc import Container, Mapping, Sequence
from functools import cache
from importlib.resources import files

from bot.games.cards import Cards
from bot.games.poker_roulette.ranking import rank_hand

# The lowest rank in each band. Most hold 3% of hands; big pots go to the top, so they narrow there.
# fmt: off
FLOORS = (
    0x000000, 0x211A75, 0x222CA1, 0x244986, 0x255C72, 0x277932, 0x288BA2, 0x2AA731, 0x2BBA64,
    0x400043, 0x4111A8, 0x433365, 0x4444B7, 0x466683, 0x4777C6, 0x499985, 0x4BBB31, 0x4CCC97,
    0x600000, 0x696431, 0x6A8510, 0x6B7531, 0x6BA541, 0x6C7410, 0x6C8743, 0x6C9840, 0x6CA760,
    0x6CB321, 0x6CB750, 0x6CB910, 0x6CBA21, 0x6CBA76, 0x6CBA95, 0x82222B, 0x85555C, 0x888884,
    0x8AAAA4, 0x8BBBBA, 0x93210C, 0x954321, 0x976543, 0x987654, 0x9A9876, 0x9BA987, 0x9CBA98,
    0xA11111, 0xA33333, 0xA55555, 0xA66666, 0xA88888, 0xA99999, 0xABBBBB, 0xACCCCC,
)
# fmt: on
_BANDS = (range(45), range(8, len(FLOORS)), range(27, len(FLOORS)))  # by jokers
KINDS = tuple((jokers, band) for jokers, bands in enumerate(_BANDS) for band in bands)

Range = Sequence[float]  # a weight for each kind


def kind_of(cards: Cards) -> int:
    jokers = sum(card.is_joker for card in cards)
    band = bisect_right(FLOORS, rank_hand(cards)) - 1
    # Only a fill leaves jokers in a hand that is weaker than any of their bands.
    return KINDS.index((jokers, max(band, _BANDS[jokers][0])))


@cache
def _odds() -> dict[str, dict[str, list[float]]]:
    return dict(json.loads(files(__package__).joinpath("odds.json").read_bytes()))


def dealt_range(players: int, *, filled: bool) -> Range:
    return _odds()["ranges"]["filled" if filled else str(players)]


def joker_weights(players: int) -> Sequence[float]:
    """A whole deal's weight is that of its hands, times this for the jokers that are in them."""
    return _odds()["jokers"][str(players)]


def likelihood(kind: int, rivals: Mapping[int, Range], beating: Container[int] = ()) -> float:
    """The weight of the rivals' ranges beside this hand, where it beats the seats named.

    Every rival counts, since those who folded hold jokers too. A hand beats half of its own band.
    """
    own_jokers, own_band = KINDS[kind]
    joint = [1.0, 0.0, 0.0]
    for seat, weights in rivals.items():
        held, top = [0.0] * 3, own_band if seat in beating else len(FLOORS)
        for (jokers, band), weight in zip(KINDS, weights, strict=True):
            if band <= top:
                held[jokers] += weight if band < top else weight / 2
        joint = _together(joint, held)
    total = 0.0
    for jokers, weight in enumerate(joker_weights(len(rivals) + 1)[own_jokers:]):
        total += weight * joint[jokers]
    return total


def _together(a: Sequence[float], b: Sequence[float]) -> list[float]:
    """The weights of none, one and two jokers between two groups of players."""
    return [a[0] * b[0], a[0] * b[1] + a[1] * b[0], a[0] * b[2] + a[1] * b[1] + a[2] * b[0]]
