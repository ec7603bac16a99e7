"""Real deals for two, as arrays with a row for each seat of each deal."""

import random
from dataclasses import dataclass

import numpy as np

from bot.games.poker_roulette.expert.heads_up import kind_of
from tools.poker_roulette.survey import sample_tables


@dataclass(frozen=True)
class Deals:
    """Each array has two columns: one's own hand, and the rival's."""

    ranks: np.ndarray
    jokers: np.ndarray
    kinds: np.ndarray

    @classmethod
    def sample(cls, deals: int, seed: int) -> "Deals":
        hands = np.array(
            [
                [(hand.rank, hand.jokers, kind_of(hand.rank, hand.jokers)) for hand in table]
                for table in sample_tables(2, deals, random.Random(seed))
            ]
        )
        both_ways = np.concatenate([hands, hands[:, ::-1]])
        return cls(*np.moveaxis(both_ways, 2, 0))
