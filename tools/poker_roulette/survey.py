"""Rewrites the expert's `odds.json` from many deals: `python -m tools.poker_roulette.survey`."""

import json
import random
from dataclasses import dataclass
from math import comb
from pathlib import Path

import numpy as np

from bot.games.poker_roulette.dealing import FILL, deal_with, held_by
from bot.games.poker_roulette.expert import hands
from bot.games.poker_roulette.expert.hands import KINDS, kind_of
from bot.games.poker_roulette.ranking import rank_hand

DEALS = {2: 400_000, 3: 100_000, 4: 80_000, 5: 80_000}
SEED = 1
EXPERT = Path(hands.__file__).parent
JOKERS, BANDS = np.array(KINDS).T


@dataclass(frozen=True)
class Deals:
    """Real deals. Each array has a row for each deal, and a column for each seat."""

    ranks: np.ndarray
    kinds: np.ndarray
    filled: np.ndarray

    @classmethod
    def sample(cls, players: int, deals: int, seed: int) -> "Deals":
        rng, seats = random.Random(seed), range(players)
        table = np.zeros((3, deals, players), int)
        for deal in range(deals):
            draws = deal_with(lambda cards: sorted(cards, key=lambda _: rng.random()), seats)
            fillers = {draw.seat for draw in draws if draw.kind == FILL}
            for seat in seats:
                cards = held_by(seat, draws)
                table[:, deal, seat] = rank_hand(cards), kind_of(cards), seat in fillers
        return cls(*table)


def survey(sizes: dict[int, int]) -> dict[str, dict[str, list[float]]]:
    ranges, jokers = {}, {}
    for players, size in sizes.items():
        deals = Deals.sample(players, size, SEED)
        held = JOKERS[deals.kinds]
        total, most = held.sum(axis=1), held.max(axis=1)
        # The chance of one given way to place the jokers.
        none, one = np.mean(total == 0), np.mean(total == 1) / players
        apart = np.mean((total == 2) & (most == 1)) / comb(players, 2)
        together = np.mean(most == 2) / players
        jokers[str(players)] = _rounded(np.array([none, one, apart]))
        usual, filled = (_shares(deals.kinds[deals.filled == flag]) for flag in (0, 1))
        factor = (np.array([1, 1, together / apart]) / np.bincount(JOKERS, usual))[JOKERS]
        ranges[str(players)] = _rounded(usual * factor)
        if players == max(sizes):  # smaller tables hardly ever need a fill
            ranges["filled"] = _rounded(filled * factor)
    return {"ranges": ranges, "jokers": jokers}


def _shares(kinds: np.ndarray) -> np.ndarray:
    counts = np.bincount(kinds, minlength=len(KINDS)) + 0.05  # no kind is ruled out
    return counts / counts.sum()


def _rounded(weights: np.ndarray) -> list[float]:
    return [float(f"{weight:.4g}") for weight in weights]


if __name__ == "__main__":
    (EXPERT / "odds.json").write_text(json.dumps(survey(DEALS)) + "\n", encoding="ascii")
