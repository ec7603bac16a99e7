"""The expert's decisions: try each sensible move on the same imagined deals, and keep the best."""

import math
import operator
import random

from bot.games.julepe.casual import casual_card, casual_discards
from bot.games.julepe.expert.futures import Futures
from bot.games.julepe.public import Phase
from bot.games.julepe.state import NO_SWAP, PASS, STAY, SWAPS, View, discard, play
from bot.games.moves import Move

_WORTH_A_SWAP = "JQK3A"
_ROUND = 32  # deals between looks at the score
_MOST_ROUNDS = 8
_SURE = 2.0  # standard errors behind the leader at which a move is dropped
_TRIFLE = 0.08  # antes; not worth more deals to find


def expert(view: View, rng: random.Random) -> Move:
    moves = sensible_moves(view)
    if len(moves) == 1:
        return moves[0]
    futures = Futures(view, rng)
    nets: dict[Move, list[float]] = {move: [] for move in moves}
    for _ in range(_MOST_ROUNDS):
        for _ in range(_ROUND):
            for results, ending in zip(nets.values(), futures.imagine(moves) or (), strict=False):
                results.append(ending.net)
        best = max(moves, key=lambda move: sum(nets[move]))
        trifle = _TRIFLE * view.table.ante
        moves = [m for m in moves if m == best or _may_be_better(nets[m], nets[best], trifle)]
        nets = {move: nets[move] for move in moves}
        if len(moves) == 1:
            break
    return best


def _may_be_better(nets: list[float], best: list[float], trifle: float) -> bool:
    gaps = list(map(operator.sub, best, nets))
    if len(gaps) < _ROUND // 2:
        return True
    mean = sum(gaps) / len(gaps)
    error = math.sqrt(sum((gap - mean) ** 2 for gap in gaps)) / len(gaps)
    return mean + trifle < _SURE * error


def sensible_moves(view: View) -> list[Move]:
    """The moves worth weighing. The first wins ties.

    The swap and the discard go by rule: over thousands of deals these rules came out best, by
    margins too fine for the few hundred deals of one decision to find again.
    """
    table = view.table
    match table.phase:
        case Phase.SWAP:
            return [SWAPS[0] if table.turn_up.rank in _WORTH_A_SWAP else NO_SWAP]
        case Phase.DECLARE:
            trumps = [card.rank for card in view.held if card.suit is table.trump]
            return [STAY] if len(trumps) > 1 and "A" in trumps else [PASS, STAY]
        case Phase.DISCARD:
            return [discard(casual_discards(view.held, table.trump))]
        case _:
            usual = casual_card(view)
            lost = view.seat is not None and table.is_lost_for(view.seat)
            others = () if lost else (card for card in view.playable if card != usual)
            return [play(card) for card in (usual, *others)]
