"""How much Julepe's expert wins, how long it thinks, and whether its figures come true.

Run `python -m benchmarks.julepe_strength`. It uses one core, and fails if a target is missed.
"""

import argparse
import bisect
import json
import math
import os
import random
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from statistics import fmean

from bot.app.arena import Arena, Estimate, Player, estimate
from bot.games.julepe import JULEPE
from bot.games.julepe.casual import casual
from bot.games.julepe.expert.player import by_trial, evaluate, expert
from bot.games.julepe.public import Phase
from bot.games.julepe.state import PASS, STAY, View
from bot.games.match import USUAL_HANDS, Terms
from bot.games.moves import Move
from bot.games.options import OptionValues

ANTE, BUY_IN = 5, 1000
MOST_MS = 10
MOST_ANTES_OFF = 0.25
BANDS = (-2, -0.5, 0.5, 2)  # of expected antes
BATCH = 250  # games between progress lines


def casual_but(stays: Callable[[list[str]], bool]) -> Player:
    """`casual` with another rule for playing, given the ranks of its trumps."""

    def policy(view: View, rng: random.Random) -> Move:
        if view.table.phase is not Phase.DECLARE:
            return casual(view, rng)
        return STAY if stays([c.rank for c in view.held if c.suit is view.table.trump]) else PASS

    return policy


tighter = casual_but(lambda ranks: len(ranks) > 2 or (len(ranks) == 2 and bool({*ranks} & {*"A3"})))
looser = casual_but(bool)

FIVE = ("casual",) * 5

# Opponents, house rules, and the antes a hand that the whole interval must lie above.
TABLES: dict[str, tuple[tuple[Player, ...], OptionValues, float]] = {
    "six": (FIVE, {}, 0.30),
    "spanish": (FIVE, {"rules": "spanish"}, 0.15),
    "next-pot": (FIVE, {"penalties": "next_pot"}, 0.15),
    "four": (FIVE[:3], {}, 0),
    "two": (FIVE[:1], {}, 0),
    "tighter": ((tighter,) * 5, {}, 0),
    "looser": ((looser,) * 5, {}, 0),
}


def terms(options: OptionValues) -> Terms:
    return Terms(JULEPE.key, ANTE, BUY_IN, switches=JULEPE.resolve_options(options))


def verdict(met: bool) -> str:
    return "ok" if met else "MISSED"


def figure(antes: Estimate) -> str:
    return f"{antes.mean:+.3f} ± {antes.margin:.3f}"


@dataclass
class Timed:
    policy: Callable[[View, random.Random], Move]
    spent: list[float] = field(default_factory=list)

    def __call__(self, view: View, rng: random.Random) -> Move:
        start = time.process_time()
        move = self.policy(view, rng)
        self.spent.append(1000 * (time.process_time() - start))
        return move

    def __str__(self) -> str:
        return f"{fmean(self.spent):.1f} ms of CPU a decision, at most {max(self.spent):.0f}"


def measure_strength(name: str, hands: int, seed: int) -> bool:
    opponents, options, target = TABLES[name]
    player = Timed(expert)
    won = Arena(terms(options), (player, *opponents), seed).measure(hands, workers=1).seats[0]
    met = won.mean - won.margin > target and fmean(player.spent) <= MOST_MS
    print(f"{name:<9} {figure(won)} antes a hand over {hands:,}; {player}  {verdict(met)}")
    return met


def compare_with(checkout: Path, hands: int, seed: int) -> bool:
    gain, player = paired(partial(earlier_results, checkout, seed), FIVE, hands, seed)
    met = gain.mean > gain.margin and fmean(player.spent) <= MOST_MS
    print(f"against {checkout}  {verdict(met)}")
    return met


def compare_with_trial(opponent: str, hands: int, seed: int) -> bool:
    """The networks learnt mostly from `casual`. Among others they must not be shown to be worse."""
    opponents = (opponent,) * len(FIVE)
    arena = Arena(terms({}), (by_trial, *opponents), seed)

    def results(games: range) -> list[int]:
        return [last.settle().clear_carried().net(0) for *_, last in map(arena.game, games)]

    gain, _ = paired(results, opponents, hands, seed)
    print(f"against imagined deals, among {opponent}  {verdict(met := gain.mean > -gain.margin)}")
    return met


def paired(
    results: Callable[[range], list[int]], opponents: tuple[Player, ...], hands: int, seed: int
) -> tuple[Estimate, Timed]:
    """Both play the same games, so the luck of the cards drops out of the difference."""
    player = Timed(expert)
    arena = Arena(terms({}), (player, *opponents), seed)
    ours: list[float] = []
    theirs: list[float] = []
    lengths: list[int] = []
    games = math.ceil(hands / USUAL_HANDS)
    for first in range(1, games + 1, BATCH):
        numbers = range(first, min(first + BATCH, games + 1))
        theirs += [net / ANTE for net in results(numbers)]
        for *_, last in map(arena.game, numbers):
            ours.append(last.settle().clear_carried().net(0) / ANTE)
            lengths.append(last.number)
        gain = estimate([new - old for new, old in zip(ours, theirs, strict=True)], lengths)
        print(
            f"{sum(lengths):>7,} hands: this expert {figure(estimate(ours, lengths))},"
            f" that one {figure(estimate(theirs, lengths))}, difference {figure(gain)}; {player}",
            flush=True,
        )
    return gain, player


def earlier_results(checkout: Path, seed: int, games: range) -> list[int]:
    script = Path(__file__).resolve().with_name("julepe_earlier.py")
    command = [sys.executable, "-B", str(script), *map(str, (seed, games.start, games.stop))]
    environment = os.environ | {"PYTHONPATH": "."}
    return list(json.loads(subprocess.check_output(command, cwd=checkout, env=environment)))


def measure_hints(hands: int, seed: int) -> bool:
    """The seat follows every hint except to pass, since only playing tests that figure."""
    promises: list[float] = []

    def pupil(view: View, rng: random.Random) -> Move:
        evaluation = evaluate(view, rng)
        move = STAY if evaluation.best.move == PASS else evaluation.best.move
        promises.append(evaluation.value_of(move).chips / ANTE)
        return move

    player = Timed(pupil)
    # For each band, by hand: the antes expected, and those won.
    bands: dict[int, dict[int, list[tuple[float, float]]]] = defaultdict(lambda: defaultdict(list))
    for number, (_, match) in enumerate(Arena(terms({}), (player, *FIVE), seed).hands(hands)):
        after = match.settle()
        won = (after.stacks[0] - match.stacks[0] + after.carried / len(match.with_chips)) / ANTE
        for promise in promises:
            bands[bisect.bisect(BANDS, promise)][number].append((promise, won))
        promises.clear()
    print(f"hints over {hands:,} hands; {player}\n  hints  expected  won")
    rows = [report_band(list(bands[band].values())) for band in sorted(bands)]
    return all(rows)


def report_band(hands: list[list[tuple[float, float]]]) -> bool:
    """The hints of one hand stand or fall together, so the interval counts hands."""
    said = fmean(promise for hints in hands for promise, _ in hints)
    counts = [len(hints) for hints in hands]
    seen = estimate([sum(won for _, won in hints) for hints in hands], counts)
    met = abs(said - seen.mean) <= max(MOST_ANTES_OFF, seen.margin)
    print(f"{sum(counts):>7} {said:+9.2f}  {figure(seen)}  {verdict(met)}")
    return met


def main() -> int:
    parts = [*TABLES, "hints"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    parser.add_argument("--against", type=Path, metavar="CHECKOUT", help="compare with its expert")
    parser.add_argument(
        "--among", choices=("random", *JULEPE.computers), help="compare with deciding by trial"
    )
    parser.add_argument("--hands", type=int, default=6_000, help="at each table")
    parser.add_argument("--hint-hands", type=int, default=900)
    parser.add_argument("--seed", type=int, default=1226)
    options = parser.parse_args()
    if options.against:
        return 0 if compare_with(options.against, options.hands, options.seed) else 1
    if options.among:
        return 0 if compare_with_trial(options.among, options.hands, options.seed) else 1
    met = [
        measure_hints(options.hint_hands, options.seed)
        if part == "hints"
        else measure_strength(part, options.hands, options.seed)
        for part in options.only
    ]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
