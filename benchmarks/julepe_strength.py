"""How strong Julepe's expert is, and whether its figures come true.

Run `python -m benchmarks.julepe_strength`. It uses one core, and fails if a target is missed.
"""

import argparse
import bisect
import os
import random
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from statistics import fmean

import numpy as np

from benchmarks.julepe_rules import RULES
from benchmarks.releases import COMMIT, unpacked
from bot.app.arena import Arena, Estimate, Player, estimate
from bot.games.codec import from_json, to_json
from bot.games.julepe import JULEPE
from bot.games.julepe.expert.player import Prospect, prospects
from bot.games.julepe.payments import settle, winning_seats
from bot.games.julepe.state import PASS, View
from bot.games.match import Match, Terms
from bot.games.moves import Move
from tools.julepe import players, tables, train

SEED = 2701  # not used in training or tuning
DEALS, DEALS_AT_ONCE, RESPONSE_ROUNDS = 480_000, 60_000, 100
EARLIER_DEALS, CASUAL_HANDS, CALIBRATION_HANDS = 18_000, 90_000, 6_000
DEEP = Terms(JULEPE.key, ante=5, buy_in=1000)
# For each stated figure: the edges of its bands, and how far off a band may be.
BANDS = {
    "antes": ((-3, -1, 1, 3), 0.25),
    "safe": ((0.2, 0.4, 0.6, 0.8), 0.05),
    "wins": ((0.2, 0.4, 0.6, 0.8), 0.05),
}

Rows = Iterator[tuple[str, str, bool]]  # a measure, its figure, and whether that meets the target


def figure(value: Estimate) -> str:
    return f"{value.mean:+.3f} ± {value.margin:.3f}"


def mean_of(antes: list[float]) -> Estimate:
    return estimate(antes, [1] * len(antes))


@cache
def expert_on_arrays() -> players.Player:
    return train.as_player(train.load())


@cache
def antes_among_experts(guest: players.Player) -> np.ndarray:
    """On the trainer's tables, which are far faster than the real rules."""
    rng = np.random.default_rng(SEED)
    deals = (tables.Deals.standard(rng, DEALS_AT_ONCE) for _ in range(DEALS // DEALS_AT_ONCE))
    chips = [players.results_among(some, guest, expert_on_arrays()) for some in deals]
    return np.concatenate(chips) / tables.ANTE


def lead(one: players.Player, other: players.Player) -> Estimate:
    return mean_of((antes_among_experts(one) - antes_among_experts(other)).tolist())


def over_rules() -> Rows:
    for name, (rule, _) in RULES.items():
        gap = lead(expert_on_arrays(), rule)
        yield f"Lead over a rule that {name}", figure(gap), gap.mean >= 0.15


def under_response() -> Rows:
    response = train.train_response(expert_on_arrays(), RESPONSE_ROUNDS, SEED + 1)
    gain = lead(response, expert_on_arrays())
    yield "Gain of a response trained against it", figure(gain), gain.mean <= 0.10


def antes_won(hand: Match, seat: int) -> float:
    """With an equal share of any chips that are carried."""
    after = hand.settle()
    chips = after.stacks[seat] - hand.stacks[seat] + after.carried / len(hand.with_chips)
    return chips / hand.terms.ante


def over_earlier() -> Rows:
    command = [sys.executable, "-B", str(Path(__file__).resolve().with_name("julepe_earlier.py"))]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    environment = os.environ | {"PYTHONPATH": "."}
    remembered = lru_cache(prospects)  # the two runs of a deal mostly go alike

    def expert(view: View, rng: random.Random) -> Move:
        return remembered(view)[0].move

    with subprocess.Popen(command, cwd=unpacked(), env=environment, **pipes) as other:

        def earlier(view: View, rng: random.Random) -> Move:
            print(to_json(view), file=other.stdin, flush=True)
            return from_json(other.stdout.readline(), Move)

        def first_hand(guest: Player, number: int) -> float:
            return antes_won(next(Arena(DEEP, (guest, *[expert] * 5), SEED).game(number)), 0)

        gaps = [first_hand(expert, n) - first_hand(earlier, n) for n in range(EARLIER_DEALS)]
    gap = mean_of(gaps)
    yield f"Lead over the expert of {COMMIT}", figure(gap), gap.mean > gap.margin


def against_casual() -> Rows:
    won = Arena(DEEP, ("expert", *["casual"] * 5), SEED).measure(CASUAL_HANDS, workers=1).seats[0]
    yield "Winnings against five casual", figure(won), won.mean >= 0.45


def calibration() -> Rows:
    """Whole games of six experts at the default stakes, so with short stacks and carried pots."""
    stated: list[tuple[int, Prospect]] = []
    seconds: list[float] = []

    def expert(view: View, rng: random.Random) -> Move:
        began, best = time.process_time(), prospects(view)[0]
        seconds.append(time.process_time() - began)
        stated.append((view.own_seat, best))
        return best.move

    # For each figure, band and hand: what was said, and what happened.
    bands = defaultdict(lambda: defaultdict(list))
    arena = Arena(Terms(JULEPE.key), (expert,) * 6, SEED)
    for number, (_, hand) in enumerate(arena.hands(CALIBRATION_HANDS)):
        table = hand.view(None).table
        winners = winning_seats(table, settle(table)) if table.playing else [table.dealer]
        for seat, said in (pair for pair in stated if pair[1].move != PASS):
            for name, pair in {
                "antes": (said.chips / table.ante, antes_won(hand, seat)),
                "safe": (said.safe, table.wanted_by(seat) <= 0 or not table.playing),
                "wins": (said.wins, seat in winners),
            }.items():
                bands[name, bisect.bisect(BANDS[name][0], pair[0])][number].append(pair)
        stated.clear()
    yield "CPU for a decision", f"{1000 * fmean(seconds):.1f} ms", fmean(seconds) <= 0.010
    for (name, _), hands in sorted(bands.items()):
        said = fmean(said for pairs in hands.values() for said, _ in pairs)
        # The decisions of one hand stand or fall together, so the interval counts hands.
        gaps = [sum(seen - said for said, seen in pairs) for pairs in hands.values()]
        gap = estimate(gaps, [len(pairs) for pairs in hands.values()])
        is_true = abs(gap.mean) <= max(BANDS[name][1], gap.margin)
        yield f"Outcome less the stated {name} of {said:+.2f}", figure(gap), is_true


PARTS = {
    "rules": over_rules,
    "earlier": over_earlier,
    "response": under_response,
    "casual": against_casual,
    "calibration": calibration,
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS))
    missed = False
    for part in parser.parse_args().only:
        for measure, value, met in PARTS[part]():
            print(f"{measure:<52} {value}{'' if met else '  MISSED'}", flush=True)
            missed |= not met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
