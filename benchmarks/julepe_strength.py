"""How much Julepe's expert wins, how long it thinks, and whether its hints come true.

Run `python -m benchmarks.julepe_strength`. It uses one core, and fails if a target is missed.
"""

import argparse
import math
import random
import sys
import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from statistics import fmean, stdev

from bot.app.arena import Arena, Player, estimate
from bot.games.julepe import JULEPE
from bot.games.julepe.casual import casual
from bot.games.julepe.expert.hints import hint
from bot.games.julepe.expert.player import expert
from bot.games.julepe.payments import settle, winning_seats
from bot.games.julepe.public import Phase
from bot.games.julepe.state import PASS, STAY, View
from bot.games.match import Terms
from bot.games.moves import Move

MOST_MS = 50
MOST_POINTS_OFF = 5


def casual_but(stays: Callable[[list[str]], bool]) -> Player:
    """`casual` with another rule for playing, given the ranks of its trumps."""

    def policy(view: View, rng: random.Random) -> Move:
        if view.table.phase is not Phase.DECLARE:
            return casual(view, rng)
        return STAY if stays([c.rank for c in view.held if c.suit is view.table.trump]) else PASS

    return policy


tighter = casual_but(lambda ranks: len(ranks) > 2 or (len(ranks) == 2 and bool({*ranks} & {*"A3"})))
looser = casual_but(bool)

# Opponents, `must_beat`, and the antes a hand that the whole interval must lie above.
TABLES: dict[str, tuple[tuple[Player, ...], bool, float]] = {
    "six": (("casual",) * 5, False, 0.30),
    "four": (("casual",) * 3, False, 0),
    "two": (("casual",), False, 0),
    "must-beat": (("casual",) * 5, True, 0),
    "tighter": ((tighter,) * 5, False, 0),
    "looser": ((looser,) * 5, False, 0),
}


def terms(must_beat: bool = False) -> Terms:
    return Terms(JULEPE.key, ante=5, buy_in=1000, switches={"must_beat": must_beat})


def verdict(met: bool) -> str:
    return "ok" if met else "MISSED"


def mean_and_margin(values: list[float]) -> str:
    return f"{fmean(values):.1f} ± {1.96 * stdev(values) / math.sqrt(len(values)):.1f} ms"


def measure_strength(name: str, hands: int, seed: int) -> bool:
    opponents, must_beat, target = TABLES[name]
    spent: list[float] = []

    def timed_expert(view: View, rng: random.Random) -> Move:
        start = time.process_time()
        move = expert(view, rng)
        spent.append(1000 * (time.process_time() - start))
        return move

    arena = Arena(terms(must_beat), (timed_expert, *opponents), seed)
    won = arena.measure(hands, workers=1).seats[0]
    met = won.mean - won.margin > target and fmean(spent) <= MOST_MS
    print(
        f"{name:<10} {won.mean:+.3f} ± {won.margin:.3f} antes a hand over {hands:,} hands;"
        f" {mean_and_margin(spent)} of CPU a decision, at most {max(spent):.0f}  {verdict(met)}",
        flush=True,
    )
    return met


@dataclass
class Pupil:
    """Follows every hint except to pass, since only playing shows whether those odds were right."""

    promises: list[dict[str, object]] = field(default_factory=list)
    spent: list[float] = field(default_factory=list)

    def __call__(self, view: View, rng: random.Random) -> Move:
        start = time.process_time()
        advice = hint(view, rng)
        self.spent.append(1000 * (time.process_time() - start))
        self.promises.append(dict(advice.reason.args))
        return STAY if advice.move == PASS else advice.move


def measure_hints(hands: int, seed: int) -> bool:
    pupil = Pupil()
    # For each figure and decile, by hand: the percentages promised, and whether it came about.
    deciles: dict[tuple[str, int], dict[int, list[tuple[int, bool]]]] = defaultdict(dict)
    arena = Arena(terms(), (pupil, *TABLES["six"][0]), seed)
    for number, (_, match) in enumerate(arena.hands(hands)):
        table, promises, pupil.promises = match.hand.table, pupil.promises, []
        if not table.playing:
            continue
        facts = {"made": not table.is_lost_for(0), "won": 0 in winning_seats(table, settle(table))}
        for promise in promises:
            for figure, happened in facts.items():
                if isinstance(percent := promise.get(figure), int):
                    by_hand = deciles[figure, min(percent // 10, 9)]
                    by_hand.setdefault(number, []).append((percent, happened))
    print(f"hints over {hands:,} hands; {mean_and_margin(pupil.spent)} of CPU each")
    print("figure  decile   hints   said  happened")
    rows = [report_decile(*key, list(deciles[key].values())) for key in sorted(deciles)]
    return all(rows)


def report_decile(figure: str, decile: int, hands: list[list[tuple[int, bool]]]) -> bool:
    """The hints of one hand stand or fall together, so the interval counts hands."""
    said = fmean(percent for hints in hands for percent, _ in hints)
    counts = [len(hints) for hints in hands]
    seen = estimate([100 * sum(happened for _, happened in hints) for hints in hands], counts)
    met = abs(said - seen.mean) <= MOST_POINTS_OFF
    print(
        f"{figure:<6} {10 * decile:>3}-{10 * decile + 10:<3} {sum(counts):>7} {said:6.1f}"
        f" {seen.mean:6.1f} ± {seen.margin:.1f}  {verdict(met)}"
    )
    return met


def main() -> int:
    parts = [*TABLES, "hints"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    parser.add_argument("--hands", type=int, default=20_004, help="at each table")
    parser.add_argument("--hint-hands", type=int, default=6_000)
    parser.add_argument("--seed", type=int, default=2026)
    options = parser.parse_args()
    met = [
        measure_hints(options.hint_hands, options.seed)
        if part == "hints"
        else measure_strength(part, options.hands, options.seed)
        for part in options.only
    ]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
