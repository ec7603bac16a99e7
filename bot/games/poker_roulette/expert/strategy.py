"""How the expert plays every kind of hand at a spot, and so what the betting says of each seat."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, repeat
from operator import add, mul, truediv
from typing import TypeVar

from bot.games.moves import Move
from bot.games.network import trained
from bot.games.poker_roulette.betting import Betting
from bot.games.poker_roulette.expert.hands import KINDS, Range, dealt_range
from bot.games.poker_roulette.expert.spot import Spot

K = TypeVar("K")

RARE = 0.01  # taken off every share, so that moves which are only noise are never made
# Of a long war of raises only the start and the end are read, which bounds the work.
FIRST_READ, LAST_READ = 5, 5
_STEPS = 256  # a network's outputs are whole numbers of such parts
# e to the power of minus so many steps, by multiplying, which is the same on every machine.
_ODDS = tuple(accumulate(repeat(0.9961013694701175, 14 * _STEPS), mul, initial=1.0))


@lru_cache(4)  # each move of a decision asks again
def outputs(network: str, spot: Spot, shift: int) -> list[Sequence[float]]:
    """By slot, and then by kind of hand."""
    flat = trained(__package__, f"{network}.bin")(spot.features(shift))
    return [flat[start : start + len(KINDS)] for start in range(0, len(flat), len(KINDS))]


def shares(spot: Spot) -> dict[Move, list[float]]:
    """How often the expert makes each move of the spot's menu, by kind of hand."""
    chances = _chances(spot, 0)
    return _as_shares(
        {
            move: [chance - RARE if chance > RARE else 0.0 for chance in chances[slot]]
            for move, slot in spot.menu().items()
        }
    )


def ranges(spot: Spot) -> dict[int, Range]:
    """The ranges of the other seats, supposing that they have played as the expert would."""
    betting = spot.betting
    order = betting.order
    stacks = [betting.paid(seat) + behind for seat, behind in enumerate(betting.behind)]
    held = {s: dealt_range(len(order), filled=s in spot.filled) for s in order if s != spot.seat}
    then = Spot(Betting.after_antes(spot.ante, order[-1], stacks).opened(), spot.ante, spot.filled)
    for number, action in enumerate(betting.actions):
        if action.seat in held and not FIRST_READ <= number < len(betting.actions) - LAST_READ:
            held[action.seat] = narrowed(held[action.seat], then, action.move)
        then = then.after(action.move)
    return held


def narrowed(held: Range, spot: Spot, move: Move) -> Range:
    """The part of a range that makes this move, which may be of any amount."""
    shift, slot = spot.locate(move)
    return list(map(mul, held, _chances(spot, shift)[slot]))


@lru_cache(64)  # the seats of a table read the same spots one after another
def _chances(spot: Spot, shift: int) -> dict[int, list[float]]:
    """Each move's chance, by slot and kind. No chance is 0, so any move leaves a range."""
    logits = outputs("two" if len(spot.betting.order) == 2 else "more", spot, shift)
    rows = {slot: logits[slot] for slot in spot.menu(shift).values()}
    tops, last = list(map(max, zip(*rows.values(), strict=True))), len(_ODDS) - 1
    odds = {}
    for slot, row in rows.items():
        gaps = [int(_STEPS * (top - logit)) for top, logit in zip(tops, row, strict=True)]
        odds[slot] = [_ODDS[gap if gap < last else last] for gap in gaps]
    return _as_shares(odds)


def _as_shares(weights: dict[K, list[float]]) -> dict[K, list[float]]:
    totals = [0.0] * len(KINDS)
    for row in weights.values():  # not by `sum`, whose rounding changed in Python 3.12
        totals = list(map(add, totals, row))
    return {key: list(map(truediv, row, totals)) for key, row in weights.items()}
