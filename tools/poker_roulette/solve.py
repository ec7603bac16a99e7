"""Solves the betting between two players, and rewrites the expert's `heads_up_table.py`.

    python -m tools.poker_roulette.solve

It is discounted CFR (Brown and Sandholm, 2019). Each seat is solved apart: the expert keeps to a
few sizes, which keeps the table small, and must hold up against a rival who has many.
"""

import base64
import textwrap
import zlib
from dataclasses import dataclass, field
from itertools import groupby, pairwise
from pathlib import Path

import msgspec
import numpy as np

from bot.games.poker_roulette.expert import heads_up_table
from bot.games.poker_roulette.expert.heads_up import KINDS, NEARLY_ALL_IN, Node, Strategies
from bot.games.poker_roulette.expert.ranges import BANDS
from tools.poker_roulette.deals import Deals

DEALS, SEED, ROUNDS = 800_000, 1, 800
DEPTHS = (3, 5, 10, 20, 40, 90, 200)
# In pots, by the number of raises so far. All in is always on offer, and 0 is the least raise.
OWN_SIZES = ((0.5, 1, 2), (1,), (1,))
RIVALS_SIZES = ((0, 0.75, 1, 1.5, 2.2, 3.3, 5, 8, 14, 25, 45), (0, 0.6, 1, 1.7, 3, 6, 14))
RIVALS_SIZES += ((0, 0.7, 1.4, 3, 7), (0, 1), (0,))
# The rival tries everything now and then, so that the expert has a sound answer to it.
TREMBLE = 1e-4
SCALE = 64  # a chance is stored as so many parts
RARE = 0.01  # the solver's remaining noise, which would only bloat the table


@dataclass
class Spot:
    """Chips are in antes, and `paid` includes them."""

    paid: tuple[float, float] = (1.0, 1.0)
    actor: int = 0
    step: float = 1.0
    raises: int = 0
    ended: str = ""  # by "fold", when `actor` has folded, or by "showdown"
    sizes: list[float] = field(default_factory=list)
    after: list["Spot"] = field(default_factory=list)
    index: int = 0

    def grow(self, depth: float, expert: int) -> "Spot":
        rival, owed = 1 - self.actor, max(self.paid)
        called = Spot((owed, owed), ended="showdown")
        if not self.raises and self.actor == 0:
            called = Spot(actor=1).grow(depth, expert)
        self.after = [Spot(self.paid, self.actor, ended="fold"), called]
        menus = OWN_SIZES if self.actor == expert else RIVALS_SIZES
        menu = menus[self.raises] if self.raises < len(menus) else ()
        totals = {owed + max(self.step, 2 * owed * size) for size in menu}
        most = 1 + (depth - 1) * (NEARLY_ALL_IN if self.actor == expert else 0.95)
        for total in sorted({total for total in totals if total < most} | {depth}):
            if total > owed:
                paid = (total, owed) if self.actor == 0 else (owed, total)
                raised = Spot(paid, rival, total - owed, self.raises + 1)
                self.sizes.append(round((total - owed) / (2 * owed), 4))
                self.after.append(raised.grow(depth, expert))
        return self


class Solver:
    """Every array has a row for each spot, standing also for the action that leads to it."""

    def __init__(self, root: Spot, expert: int, joint: np.ndarray) -> None:
        spots, parents, levels = [root], [0], [0]
        for spot in spots:  # breadth first, so that siblings and levels lie together
            for child in spot.after:
                child.index = len(spots)
                spots.append(child)
                parents.append(spot.index)
                levels.append(levels[spot.index] + 1)
        self._root, self._expert = root, expert
        self._parents = np.array(parents)
        self._movers = np.array([spots[parent].actor for parent in parents])[:, None]
        ends = np.cumsum([len(list(level)) for _, level in groupby(levels)])
        self._levels = [slice(start, end) for start, end in pairwise(ends)]
        self._folds = np.array([s.index for s in spots if s.ended == "fold"])
        self._showdowns = np.array([s.index for s in spots if s.ended == "showdown"])
        # Folding with nothing to call is not allowed, so here it is made ruinous.
        stakes = (100 if s.ended == "fold" and max(s.paid) == 1 else min(s.paid) for s in spots)
        self._stakes = np.array([[stake] for stake in stakes])
        band = np.arange(KINDS) % len(BANDS)
        self._joint, self._edge = joint, joint * np.sign(band[:, None] - band[None, :])
        self._regrets = np.zeros((len(spots), KINDS))
        self._average = np.zeros_like(self._regrets)

    def solve(self, rounds: int) -> Node:
        for number in range(1, rounds + 1):
            for player in (0, 1):
                self._improve(player, number)
        average = self._shares(self._average)
        stored = np.rint(SCALE * self._shares(np.where(average < RARE, 0, average)))
        node = self._node(self._root, stored.astype(np.uint8), np.ones(KINDS, bool))
        assert node is not None
        return node

    def _improve(self, player: int, number: int) -> None:
        shares, own = self._shares(np.maximum(self._regrets, 0)), self._movers == player
        theirs = np.where(own, 1, shares + TREMBLE * (player == self._expert))
        ours = np.where(own, shares, 1)
        values = self._values(player, self._reach(theirs), ours)
        regrets = self._regrets + values - values[self._parents]
        regrets *= np.where(regrets > 0, number**1.5 / (number**1.5 + 1), 0.5)
        self._regrets = np.where(own, regrets, self._regrets)
        if player == self._expert:
            self._average += number**2 * self._reach(ours)

    def _values(self, player: int, rivals: np.ndarray, ours: np.ndarray) -> np.ndarray:
        values = np.zeros_like(rivals)
        sign = np.where(self._movers[self._folds] == player, -1, 1)
        values[self._folds] = sign * (rivals[self._folds] @ self._joint.T)
        values[self._showdowns] = rivals[self._showdowns] @ self._edge.T
        values *= self._stakes
        for level in reversed(self._levels):
            parents, starts = np.unique(self._parents[level], return_index=True)
            values[parents] = np.add.reduceat(values[level] * ours[level], starts)
        return values

    def _reach(self, shares: np.ndarray) -> np.ndarray:
        reach = np.ones_like(shares)
        for level in self._levels:
            reach[level] = reach[self._parents[level]] * shares[level]
        return reach

    def _shares(self, weights: np.ndarray) -> np.ndarray:
        """Each action's share among its siblings; equal where all weigh nothing."""
        weights = weights[1:] + 1e-30
        _, starts, family = np.unique(self._parents[1:], return_index=True, return_inverse=True)
        return np.vstack([np.ones(KINDS), weights / np.add.reduceat(weights, starts)[family]])

    def _node(self, spot: Spot, stored: np.ndarray, comes: np.ndarray) -> Node | None:
        """Only for the kinds of hand that the expert ever `comes` here with."""
        if spot.ended or not comes.any():
            return None
        if spot.actor != self._expert:
            after = tuple(self._node(child, stored, comes) for child in spot.after)
            return Node(tuple(spot.sizes), after) if any(after) else None
        weights = [stored[child.index] * comes for child in spot.after]
        after = tuple(
            self._node(c, stored, w > 0) for c, w in zip(spot.after, weights, strict=True)
        )
        return Node(tuple(spot.sizes), after, tuple(w.tobytes() for w in weights))


def joint_chances(deals: Deals) -> np.ndarray:
    """The chance of each pair of kinds, taking strengths as independent once jokers are known.

    Counting pairs directly would leave the rare ones, which play the big pots, to chance.
    """
    counts = np.zeros((KINDS, 3))  # one's own kind, and the rival's jokers
    np.add.at(counts, (deals.kinds[:, 0], deals.jokers[:, 1]), 1)
    jokers = np.arange(KINDS) // len(BANDS)
    possible = jokers[:, None] + np.arange(3) <= 2
    counts += 0.01 * possible  # so that a kind never dealt here still gets a sound strategy
    pairs = np.add.reduceat(counts, np.arange(3) * len(BANDS))
    given = counts[:, jokers]
    joint = given * given.T / np.maximum(pairs[jokers][:, jokers], 1)
    return joint / joint.sum()


def solve(depth: int, joint: np.ndarray, rounds: int) -> tuple[Node, Node]:
    first, second = (Solver(Spot().grow(depth, seat), seat, joint).solve(rounds) for seat in (0, 1))
    return first, second


def table_source(strategies: Strategies, joint: np.ndarray) -> str:
    packed = base64.b85encode(zlib.compress(msgspec.msgpack.encode(strategies), 9)).decode()
    lines = "\n".join(textwrap.wrap(packed, 100, break_on_hyphens=False))
    header = "The solved strategies for two. Generated by `python -m tools.poker_roulette.solve`."
    dealt = textwrap.fill(", ".join(str(round(10_000 * n)) for n in joint.sum(axis=1)), 96)
    return (
        f'"""{header}"""\n\n# fmt: off\n# Hands of each kind in 10,000.\n'
        f'DEALT = (\n{textwrap.indent(dealt, "    ")}\n)\nPACKED = """\n{lines}\n"""\n'
    )


if __name__ == "__main__":
    chances = joint_chances(Deals.sample(DEALS, SEED))
    source = table_source({depth: solve(depth, chances, ROUNDS) for depth in DEPTHS}, chances)
    Path(heads_up_table.__file__).write_text(source, encoding="ascii")
