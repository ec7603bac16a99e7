"""Tries moves on the same imagined deals, and spends more deals on the closer calls."""

import math
import operator
from collections.abc import Sequence
from typing import NamedTuple

from bot.games.contract import Evaluation, MoveValue
from bot.games.julepe.expert.futures import Futures
from bot.games.moves import Move

_SURE = 2.2  # standard errors behind the leader at which a move is dropped


class Effort(NamedTuple):
    """In deals. Every move gets `least`, and close rivals up to `most`."""

    least: int
    most: int


def weigh(futures: Futures, moves: Sequence[Move], effort: Effort, trifle: float) -> Evaluation:
    """A move is dropped once it is unlikely to beat the leader by more than `trifle` chips.

    Its value is then the leader's, less the gap over the deals that both were tried on.
    """
    nets: dict[Move, list[float]] = {move: [] for move in moves}
    rivals, tried, more = list(nets), 0, effort.least
    while more:
        columns = [nets[move] for move in rivals]
        for _ in range(more):
            for column, result in zip(columns, futures.imagine(rivals) or (), strict=False):
                column.append(result.net)
        best = max(rivals, key=lambda move: sum(nets[move]))
        rivals = [m for m in rivals if m == best or _may_be_better(nets[m], nets[best], trifle)]
        tried += more
        more = min(tried // 2, effort.most - tried) if len(rivals) > 1 else 0
    chips = sum(nets[best]) / max(len(nets[best]), 1)
    gaps = {move: _gap(nets[move], nets[best]) for move in nets if move != best}
    others = (MoveValue(move, chips - max(gap, 0), error) for move, (gap, error) in gaps.items())
    return Evaluation((MoveValue(best, chips), *sorted(others, key=lambda value: -value.chips)))


def _may_be_better(nets: list[float], best: list[float], trifle: float) -> bool:
    gap, error = _gap(nets, best)
    return gap + trifle < _SURE * error


def _gap(nets: list[float], best: list[float]) -> tuple[float, float]:
    """How far behind a move is, and the standard error of that."""
    gaps = list(map(operator.sub, best, nets))
    if (count := len(gaps)) < 2:
        return 0, math.inf
    mean = sum(gaps) / count
    squares = sum(map(operator.mul, gaps, gaps)) - count * mean**2
    return mean, math.sqrt(max(squares, 0) / (count * (count - 1)))
