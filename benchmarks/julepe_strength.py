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
BATCH = 1500  # hands between progress lines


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


@dataclass(frozen=True)
class Pairing:
    """Two players meet the same games, so the luck of the cards drops out of the difference.

    Most of the luck that is left comes from a few carried pots. `first_hands` is rid of that: it
    plays one hand of each game, and counts a pot that is carried as an equal share for everyone.
    """

    opponent: str
    hands: int
    seed: int
    first_hands: bool

    def results(self, player: Player, games: range) -> list[tuple[float, int]]:
        """The chips that a player wins in each game, and its number of hands."""
        arena = Arena(terms({}), (player, *[self.opponent] * len(FIVE)), self.seed)
        if self.first_hands:
            firsts = (next(arena.game(number)).settle() for number in games)
            return [(hand.net(0) + hand.carried / len(hand.stacks), 1) for hand in firsts]
        ends = (last for *_, last in map(arena.game, games))
        return [(end.settle().clear_carried().net(0), end.number) for end in ends]

    def results_by_trial(self, games: range) -> list[float]:
        return [chips for chips, _ in self.results(by_trial, games)]

    def results_in(self, checkout: Path, games: range) -> list[float]:
        script = Path(__file__).resolve().with_name("julepe_earlier.py")
        arguments = [self.seed, games.start, games.stop, *["--first-hands"] * self.first_hands]
        command = [sys.executable, "-B", str(script), *map(str, arguments)]
        environment = os.environ | {"PYTHONPATH": "."}
        return list(json.loads(subprocess.check_output(command, cwd=checkout, env=environment)))

    def gain_over(self, other: Callable[[range], list[float]], player: Timed) -> Estimate:
        ours: list[float] = []
        theirs: list[float] = []
        lengths: list[int] = []
        length = 1 if self.first_hands else USUAL_HANDS
        games, batch = math.ceil(self.hands / length), BATCH // length
        for first in range(1, games + 1, batch):
            numbers = range(first, min(first + batch, games + 1))
            theirs += [chips / ANTE for chips in other(numbers)]
            for chips, hands in self.results(player, numbers):
                ours.append(chips / ANTE)
                lengths.append(hands)
            gain = estimate([new - old for new, old in zip(ours, theirs, strict=True)], lengths)
            print(
                f"{sum(lengths):>7,} hands: this expert {figure(estimate(ours, lengths))}, that"
                f" one {figure(estimate(theirs, lengths))}, difference {figure(gain)}; {player}",
                flush=True,
            )
        return gain


def compare_with(checkout: Path, pairing: Pairing) -> bool:
    gain = pairing.gain_over(partial(pairing.results_in, checkout), player := Timed(expert))
    met = gain.mean > gain.margin and fmean(player.spent) <= MOST_MS
    print(f"against {checkout}  {verdict(met)}")
    return met


def compare_with_trial(pairing: Pairing) -> bool:
    """The networks learnt mostly from `casual`. Among others they must not be shown to be worse."""
    gain = pairing.gain_over(pairing.results_by_trial, Timed(expert))
    met = gain.mean > -gain.margin
    print(f"against imagined deals, among {pairing.opponent}  {verdict(met)}")
    return met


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
    other = parser.add_mutually_exclusive_group()
    other.add_argument("--against", type=Path, metavar="CHECKOUT", help="compare with its expert")
    other.add_argument(
        "--among", choices=("random", *JULEPE.computers), help="compare with deciding by trial"
    )
    parser.add_argument("--first-hands", action="store_true", help="compare on one hand a game")
    parser.add_argument("--hands", type=int, default=6_000, help="at each table")
    parser.add_argument("--hint-hands", type=int, default=900)
    parser.add_argument("--seed", type=int, default=1226)
    options = parser.parse_args()
    pairing = Pairing(options.among or "casual", options.hands, options.seed, options.first_hands)
    if options.against:
        return 0 if compare_with(options.against, pairing) else 1
    if options.among:
        return 0 if compare_with_trial(pairing) else 1
    met = [
        measure_hints(options.hint_hands, options.seed)
        if part == "hints"
        else measure_strength(part, options.hands, options.seed)
        for part in options.only
    ]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
