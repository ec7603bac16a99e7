"""How much a best response wins from Poker Roulette's expert, between two players.

The responder knows the expert's every frequency, tells hands apart more finely than the expert
does, and tries sizes that the expert never bets. It is fitted to the very deals that it is scored
on, which flatters it.
"""

from collections.abc import Callable, Sequence

import numpy as np

from bot.games.moves import Move
from bot.games.poker_roulette.betting import RAISE, Betting, raise_to
from bot.games.poker_roulette.expert.hands import FLOORS, KINDS
from bot.games.poker_roulette.expert.spot import Spot
from bot.games.poker_roulette.expert.strategy import shares
from tools.poker_roulette.survey import JOKERS, Deals

ANTE = 5
FINER = 2  # parts into which the responder splits each of the expert's bands
# How many sizes it tries, evenly spaced in ratio up to all in, by the number of raises so far.
SIZES_TRIED = (40, 20, 12, 6, 4, 3)

Strategy = Callable[[Spot], dict[Move, Sequence[float]]]  # each move's share, by kind of hand


class BestResponse:
    def __init__(self, deals: Deals, strategy: Strategy = shares) -> None:
        self._strategy = strategy
        own, rival = np.vstack([deals.ranks, deals.ranks[:, ::-1]]).T
        own_kind, rivals_kind = np.vstack([deals.kinds, deals.kinds[:, ::-1]]).T
        band = np.searchsorted(FLOORS, own, side="right") - 1
        cuts = [
            np.quantile(own[band == each], part / FINER)
            for each in np.unique(band)
            for part in range(FINER)
        ]
        fine = np.searchsorted(np.unique([*cuts, *FLOORS]), own, side="right")
        _, kinds = np.unique(3 * fine + JOKERS[own_kind], return_inverse=True)
        self._joint = np.zeros((kinds.max() + 1, len(KINDS)))
        self._edge = np.zeros_like(self._joint)
        np.add.at(self._joint, (kinds, rivals_kind), 1 / len(own))
        np.add.at(self._edge, (kinds, rivals_kind), np.sign(own - rival) / len(own))

    def winnings(self, depth: int) -> float:
        """Antes a hand, acting first and second in turn."""
        start = Betting.after_antes(ANTE, 1, [depth * ANTE] * 2).opened()
        dealt = self._joint.any(axis=0).astype(float)
        return float(np.mean([self._value(start, seat, dealt).sum() for seat in (0, 1)]) / ANTE)

    def _value(self, betting: Betting, seat: int, reach: np.ndarray) -> np.ndarray:
        """For each of the responder's hands. `reach` is how often the expert's come this way."""
        stake = min(betting.paid(0), betting.paid(1))
        if len(betting.still_in) == 1:
            return (stake if seat in betting.still_in else -stake) * (self._joint @ reach)
        if betting.turn is None:
            return stake * (self._edge @ reach)
        if betting.turn == seat:
            after = (betting.after(seat, move) for move in _moves_tried(betting, seat))
            return np.max([self._value(spot, seat, reach) for spot in after], axis=0)
        reaches = {m: reach * share for m, share in self._strategy(Spot(betting, ANTE)).items()}
        return sum(
            self._value(betting.after(1 - seat, move), seat, reach)
            for move, reach in reaches.items()
            if reach.any()
        )


def _moves_tried(betting: Betting, seat: int) -> list[Move]:
    offer = betting.offer_for(seat)
    if offer.amount is None:
        return list(offer.choices)
    raises = sum(action.kind == RAISE for action in betting.actions)
    least, most = offer.amount.least - betting.current, offer.amount.most - betting.current
    added = np.geomspace(most, least, SIZES_TRIED[raises] if raises < len(SIZES_TRIED) else 1)
    return [*offer.choices, *(raise_to(betting.current + n) for n in sorted({*map(round, added)}))]
