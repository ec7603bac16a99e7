"""`rank_hand` against treys, on the same hands in one run: `python -m benchmarks.ranking`."""

import random
import time
from collections.abc import Callable

import treys

from bot.games.cards import JOKERS, NATURALS
from bot.games.poker_roulette import rank_hand

HANDS = 200_000
ROUNDS = 5


def seconds(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return time.process_time() - started


def main() -> None:
    rng = random.Random(1)
    natural = [rng.sample(NATURALS, 5) for _ in range(HANDS)]
    wild = [[*JOKERS[: 1 + n % 2], *hand][:5] for n, hand in enumerate(natural)]
    theirs = [[treys.Card.new(card[0] + card[1].lower()) for card in hand] for hand in natural]
    evaluate = treys.Evaluator().evaluate
    runs: dict[str, Callable[[], object]] = {
        "treys, natural hands": lambda: [evaluate(hand, []) for hand in theirs],
        "rank_hand, natural hands": lambda: [rank_hand(hand) for hand in natural],
        "rank_hand, one or two jokers": lambda: [rank_hand(hand) for hand in wild],
    }
    rounds = [[seconds(run) for run in runs.values()] for _ in range(ROUNDS)]
    best = [min(times) for times in zip(*rounds, strict=True)]
    print(f"{HANDS:,} hands, the best of {ROUNDS} rounds")
    for name, fastest in zip(runs, best, strict=True):
        print(f"{name:30} {1e9 * fastest / HANDS:5.0f} ns a hand, {best[0] / fastest:.1f}x treys")


if __name__ == "__main__":
    main()
