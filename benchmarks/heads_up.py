"""How much a best response wins from the expert: `python -m benchmarks.heads_up`.

The responder knows the expert's every frequency, tells hands apart more finely than the expert
does, and tries sizes that the solver never saw. It is fitted to the very deals that it is scored
on, which flatters it.
"""

import argparse
from collections import defaultdict
from collections.abc import Callable

import numpy as np

from bot.games.moves import Move
from bot.games.poker_roulette.betting import FOLD, RAISE, Betting, raise_to
from bot.games.poker_roulette.expert import heads_up
from bot.games.poker_roulette.expert.odds_table import FLOORS
from tools.poker_roulette.deals import Deals

ANTE = 5
FINER = 2  # parts into which the responder splits each of the expert's bands
# How many sizes it tries, evenly spaced in ratio up to all in, by the number of raises so far.
SIZES_TRIED = (40, 20, 12, 6, 4, 3)

Strategy = Callable[[Betting, int, int, int], dict[Move, float]]


class BestResponse:
    def __init__(self, deals: Deals, strategy: Strategy = heads_up.chances) -> None:
        self._strategy = strategy
        own, rival = deals.ranks.T
        band = np.searchsorted(FLOORS, own, side="right") - 1
        cuts = [
            np.quantile(own[band == each], part / FINER)
            for each in np.unique(band)
            for part in range(FINER)
        ]
        fine = np.searchsorted(np.unique([*cuts, *FLOORS]), own, side="right")
        _, kinds = np.unique(3 * fine + deals.jokers[:, 0], return_inverse=True)
        self._joint = np.zeros((kinds.max() + 1, heads_up.KINDS))
        self._edge = np.zeros_like(self._joint)
        np.add.at(self._joint, (kinds, deals.kinds[:, 1]), 1 / len(own))
        np.add.at(self._edge, (kinds, deals.kinds[:, 1]), np.sign(own - rival) / len(own))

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
        reaches: dict[Move, np.ndarray] = defaultdict(lambda: np.zeros_like(reach))
        for kind in np.flatnonzero(reach):
            # Off the solved strategy the real expert uses its judgement. Here it gives up.
            for move, chance in (
                self._strategy(betting, ANTE, 1 - seat, kind) or {FOLD: 1}
            ).items():
                reaches[move][kind] = reach[kind] * chance
        values = [self._value(betting.after(1 - seat, m), seat, r) for m, r in reaches.items()]
        return np.sum(values, axis=0)


def _moves_tried(betting: Betting, seat: int) -> list[Move]:
    offer = betting.offer_for(seat)
    if offer.amount is None:
        return list(offer.choices)
    raises = sum(action.kind == RAISE for action in betting.actions)
    least, most = offer.amount.least - betting.current, offer.amount.most - betting.current
    added = np.geomspace(most, least, SIZES_TRIED[raises] if raises < len(SIZES_TRIED) else 1)
    return [*offer.choices, *(raise_to(betting.current + n) for n in sorted({*map(round, added)}))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=800_000)
    parser.add_argument("--seed", type=int, default=2026, help="the solver's deals have seed 1")
    parser.add_argument("--depths", type=int, nargs="+", default=[7, 20, 35, 100, 200])
    options = parser.parse_args()
    response = BestResponse(Deals.sample(options.deals, options.seed))
    for depth in options.depths:
        print(f"{depth} antes deep: {response.winnings(depth):+.3f} antes a hand", flush=True)


if __name__ == "__main__":
    main()
