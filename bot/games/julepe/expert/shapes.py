"""How likely each kind of hand is, given that a player passed, or stayed and drew so many.

Players decide by how many good cards they hold, so a hand is reduced to its shape. A shape's
weight is the number of ways to arrange it, times the chance that its holder would act as seen.
"""

import itertools
import math
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache

from bot.games.julepe.dealing import HAND_SIZE
from bot.games.julepe.expert.bits import EVERY_CARD, SIDE_ACES, TRUMP_ACE, TRUMPS

GOOD_KINDS = (TRUMP_ACE, TRUMPS ^ TRUMP_ACE, SIDE_ACES)
KINDS = (*GOOD_KINDS, EVERY_CARD ^ TRUMPS ^ SIDE_ACES)

Shape = tuple[int, int, int]  # how many of each good kind; the other cards are plain
Weights = Mapping[Shape, float]

# No chance here is 0 or 1, so that whatever a person does can be explained.
_STAYS_WITH_TRUMPS = (0.01, 0.05, 0.93, 0.99, 0.99, 0.99)
_STAYS_WITH_TRUMP_ACE = (0.0, 0.9, 0.99, 0.99, 0.99, 0.99)
_KEEPS_PLAIN_CARDS = (1.0, 0.02, 0.005, 0.003, 0.003, 0.003)
_THROWS_GOOD_CARD = 0.05
# How much scarcer each good kind is among reshuffled cards, which players did not want.
_ODDS_AFTER_RESHUFFLE = (0.03, 0.3, 0.7)

_SHAPES: list[Shape] = list(
    itertools.product(range(2), range(GOOD_KINDS[1].bit_count() + 1), range(4))
)


def shape_of(mask: int) -> Shape:
    top, trumps, aces = ((mask & kind).bit_count() for kind in GOOD_KINDS)
    return top, trumps, aces


def stay_chance(shape: Shape) -> float:
    top, trumps, _ = shape
    return (_STAYS_WITH_TRUMP_ACE if top else _STAYS_WITH_TRUMPS)[top + trumps]


def _orders(shape: Shape) -> int:
    return math.prod(map(math.factorial, shape))


@cache
def at_random(cards: int) -> Weights:
    """Cards that nobody has looked at."""
    return {s: math.perm(cards, sum(s)) / _orders(s) for s in _SHAPES if sum(s) <= cards}


def _together(first: Weights, second: Weights) -> Weights:
    weights: dict[Shape, float] = defaultdict(float)
    for (one, weight), (two, other) in itertools.product(first.items(), second.items()):
        weights[one[0] + two[0], one[1] + two[1], one[2] + two[2]] += weight * other
    return {shape: weights[shape] for shape in _SHAPES if shape in weights}


def _kept(dealt: int, count: int, had_to_play: bool) -> Iterator[tuple[Shape, float]]:
    for shape, ways in at_random(dealt).items():
        if (plain := count - sum(shape)) >= 0:
            stays = 1 if had_to_play else stay_chance(shape)
            yield shape, ways * stays * _KEEPS_PLAIN_CARDS[plain]


@cache
def after_draw(kept: int, drawn: int, reshuffled: int, had_to_play: bool) -> Weights:
    """The hand of someone who stayed. `reshuffled` of the cards drawn came from the discards."""
    second_hand = {
        shape: ways * math.prod(map(pow, _ODDS_AFTER_RESHUFFLE, shape))
        for shape, ways in at_random(reshuffled).items()
    }
    draws = _together(at_random(drawn - reshuffled), second_hand)
    return _together(dict(_kept(kept + drawn, kept, had_to_play)), draws)


@cache
def out_of_play(passers: int, unseen: int) -> Weights:
    """Passed hands, discards, and `unseen` cards that nobody has looked at."""
    if passers:
        passed = {s: ways * (1 - stay_chance(s)) for s, ways in at_random(HAND_SIZE).items()}
        return _together(out_of_play(passers - 1, unseen), passed)
    thrown = {shape: _THROWS_GOOD_CARD ** sum(shape) / _orders(shape) for shape in _SHAPES}
    return _together(at_random(unseen), thrown)
