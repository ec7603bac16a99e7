"""Trains one of the expert's networks, and rewrites its file in the package.

    python -m tools.julepe_training.train cards
    python -m tools.julepe_training.train draws

`draws` learns what a hand is worth to `cards`, so it comes second.
"""

import argparse
import json
from pathlib import Path

import numpy as np

from bot.games.julepe.expert import network
from bot.games.julepe.expert.bits import TRUMP_ACE, TRUMPS
from tools.julepe_training import trials, tricks
from tools.julepe_training.learner import Learner, Lesson
from tools.julepe_training.masks import count, highest, rows_of
from tools.julepe_training.tables import (
    DEALER,
    WORTH_KEEPING,
    deal,
    dealer_would_swap,
    speak_before_me,
    speak_from_me,
    swap,
)

DEALS = 16_000  # a round
CARD_LAYERS, DRAW_LAYERS = [256, 192, 96], [192, 128, 64]
ROUNDS = {"cards": 1600, "draws": 600}
SEED, RATE, TRUST = 1, 0.01, 0.6


def hands_to_study(rng: np.random.Generator) -> tricks.Tricks:
    """Hands at the first trick: all that a good player might play, and a few others."""
    tables = deal(DEALS, rng)
    swaps = tables.turn_up >= TRUMP_ACE >> rng.integers(2, 10, DEALS)
    swap(tables, np.where(tables.me == DEALER, swaps, dealer_would_swap(tables)))
    hand = tables.my_hand
    chances = np.array([0.03, 0.2, 1, 1, 1, 1])[count(hand & TRUMPS)]
    keen = (rng.random(DEALS) < chances) | (hand >= TRUMP_ACE) | (tables.me == DEALER)
    tables = rows_of(tables, np.flatnonzero(keen))
    speak_before_me(tables)
    hand, whim = tables.my_hand, rng.random(len(tables.me))
    keeps = hand & np.where(whim < 0.08, TRUMPS, WORTH_KEEPING)
    speak_from_me(tables, hand != 0, keeps | highest(hand ^ keeps) * (whim > 0.8))
    hands = tricks.begin(rows_of(tables, np.flatnonzero(tables.playing.sum(0) > 1)))
    # At some tables, some cannot pay the whole of a penalty.
    short = (rng.random(hands.owes.shape) < 0.4) & (rng.random(len(hands.players)) < 0.1)
    hands.owes[short] = rng.integers(hands.owes[short] + 1)
    return hands


def train_cards(rounds: int, rng: np.random.Generator) -> Learner:
    sample = hands_to_study(rng)
    width = len(tricks.features_of(sample, highest(sample.hands[0])))
    learner = Learner([width, *CARD_LAYERS], rng)
    for done in range(rounds):
        hands, tried = hands_to_study(rng), trials.CardTrials(learner, rng, TRUST)
        tried.payouts(hands, studied=hands.players > 0)
        _study(learner, tried.lessons, done, rounds)
    return learner


def train_draws(rounds: int, rng: np.random.Generator) -> Learner:
    sample, cards = deal(1, rng), Learner.of(network.stored_weights("cards"), rng)
    width = len(trials.features_of(sample, sample.swapped, sample.swapped, sample.my_hand))
    learner = Learner([width, *DRAW_LAYERS], rng)
    for done in range(rounds):
        tried = trials.DrawTrials(learner, trials.CardTrials(cards, rng, trust=1))
        tried.nets(deal(DEALS, rng))
        _study(learner, tried.lessons, done, rounds)
    return learner


def _study(learner: Learner, lessons: list[Lesson], done: int, rounds: int) -> None:
    if not done:
        learner.standardize(lessons)
    learner.study(lessons, RATE * (1 - done / rounds))
    if (done + 1) % 50 == 0:
        print(f"{done + 1} of {rounds} rounds", flush=True)


def main() -> None:
    trainers = {"cards": train_cards, "draws": train_draws}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=trainers)
    name = parser.parse_args().network
    learner = trainers[name](ROUNDS[name], np.random.default_rng(SEED))
    text = json.dumps(learner.in_whole_numbers(), separators=(",", ":")).replace("],", "],\n")
    Path(network.__file__).with_name(f"{name}.json").write_text(text + "\n", encoding="ascii")


if __name__ == "__main__":
    main()
