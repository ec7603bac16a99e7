"""Play for a hand dealt to two, from a strategy that was solved in advance.

The solver knew only some bet sizes. A rival's real one is read as a mix of the two nearest, by
the pseudo-harmonic rule of Ganzfried and Sandholm (2013), so a spot is a weighted set of nodes.
"""

import base64
import zlib
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

import msgspec

from bot.games.moves import Move
from bot.games.poker_roulette.betting import CALL, CHECK, FOLD, RAISE, Action, Betting, raise_to
from bot.games.poker_roulette.expert import heads_up_table
from bot.games.poker_roulette.expert.ranges import BANDS, Range, band_of
from bot.games.poker_roulette.ranking import HandRank

KINDS = 3 * len(BANDS)
# A raise of more than this share of a stack is not worth telling from all in.
NEARLY_ALL_IN = 0.7
# A stack may be this much deeper than the one that was solved.
DEPTH_STRETCH = 1.25


@dataclass(frozen=True, slots=True)
class Node:
    """A decision. Its actions are to fold, to check or call, and then a raise for each size."""

    sizes: tuple[float, ...]  # in pots, rising; the last is all in
    after: tuple["Node | None", ...]  # by action; None where the expert has no more to decide
    weights: tuple[bytes, ...] = ()  # by action and kind of hand, where the expert decides


Strategies = dict[int, tuple[Node, Node]]  # by depth in antes: acting first, and acting second


def kind_of(rank: HandRank, jokers: int) -> int:
    """Jokers count beside strength, because each one held is one that the rival lacks."""
    return jokers * len(BANDS) + band_of(rank)


def chances(betting: Betting, ante: int, seat: int, kind: int) -> dict[Move, float]:
    """How often to make each move. Empty where the solved strategy would never have come."""
    if len(betting.order) != 2:
        return {}
    stacks = [betting.paid(other) + behind for other, behind in enumerate(betting.behind)]
    spot = Betting.after_antes(ante, betting.order[-1], stacks)
    depth = min(stacks[other] for other in betting.order) / ante
    nodes = [(_strategy_for(depth)[betting.order.index(seat)], 1.0)]
    for action in betting.actions:
        move = Move(action.kind, number=action.bet if action.kind == RAISE else 0)
        nodes = [
            (after, weight * chance)
            for node, weight in nodes
            for index, chance in _read(node, spot, action.seat, move, kind)
            if chance and (after := node.after[index])
        ]
        spot = spot.after(action.seat, move)
    moves: Counter[Move] = Counter()
    for node, weight in nodes:
        for move, weights in zip(_moves(node, spot, seat), node.weights, strict=True):
            moves[move] += weight * weights[kind]  # type: ignore[assignment]
    return {move: weight / moves.total() for move, weight in moves.items() if weight}


def likelihood(betting: Betting, action: Action) -> Range | None:
    """How often the solved strategy takes this action with each band. All raises count alike.

    None if it would never have come here.
    """
    if len(betting.order) != 2:
        return None
    taken, came = [0.0] * len(BANDS), [0.0] * len(BANDS)
    for kind, share in enumerate(heads_up_table.DEALT):
        if share and (moves := chances(betting, max(betting.antes), action.seat, kind)):
            band = kind % len(BANDS)
            came[band] += share
            taken[band] += share * sum(c for move, c in moves.items() if move.action == action.kind)
    shares = [part / whole if whole else 0.0 for part, whole in zip(taken, came, strict=True)]
    return shares if any(came) else None


def _strategy_for(depth: float) -> tuple[Node, Node]:
    solved = strategies()
    return solved[min((d for d in solved if depth <= d * DEPTH_STRETCH), default=max(solved))]


@cache
def strategies() -> Strategies:
    packed = base64.b85decode("".join(heads_up_table.PACKED.split()))
    return msgspec.msgpack.decode(zlib.decompress(packed), type=Strategies)


def _read(
    node: Node, spot: Betting, seat: int, move: Move, kind: int
) -> Iterator[tuple[int, float]]:
    """The node's actions that a real move may stand for, each with its chance."""
    if node.weights:
        for index, made in enumerate(_moves(node, spot, seat)):
            if made == move:
                yield index, node.weights[index][kind]
    elif move.action != RAISE:
        yield 1, 1.0
    elif node.sizes:
        size = (move.number - spot.current) / (spot.pot + spot.to_call(seat))
        above = bisect_left(node.sizes, size)
        if above in (0, len(node.sizes)):
            yield 2 + max(above - 1, 0), 1.0
            return
        low, high = node.sizes[above - 1 : above + 1]
        as_low = (high - size) * (1 + low) / ((high - low) * (1 + size))
        yield 1 + above, as_low
        yield 2 + above, 1 - as_low


def _moves(node: Node, spot: Betting, seat: int) -> list[Move]:
    """The real move for each of the node's actions."""
    stay = CALL if spot.to_call(seat) else CHECK
    moves = [FOLD if spot.to_call(seat) else CHECK, stay]
    if not (raises := spot.raises_for(seat)):
        return moves + [stay] * len(node.sizes)
    all_in = min(spot.reach(other) for other in spot.order)
    for size in node.sizes:
        chips = spot.pot_raise(seat, size)
        if size == node.sizes[-1] or chips > NEARLY_ALL_IN * all_in:
            chips = all_in
        moves.append(raise_to(max(chips, raises.least)))
    return moves
