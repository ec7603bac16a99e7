"""Trains both networks by self-play, and rewrites them in the package at each checkpoint."""

import argparse
import copy
import time
from collections.abc import Callable, Iterator, Sequence
from importlib.resources import files
from pathlib import Path

import numpy as np
import torch

from bot.games.julepe.dealing import HAND_SIZE
from bot.games.julepe.expert.bits import INTEGERS
from bot.games.julepe.expert.features import (
    MOST_RIVALS,
    OUTPUTS,
    SWAPPING,
    Position,
    SeatFacts,
    TableFacts,
    card_features,
    draw_features,
)
from tools.julepe.learner import Learner, Net
from tools.julepe.players import CASUAL, LOOSE, TIGHT, Networks, Player
from tools.julepe.tables import CHAIRS, Array, Deals
from tools.julepe.trials import LEARNER, run_trials
from tools.networks import from_bytes, to_bytes

PACKAGE = Path(str(files("bot.games.julepe.expert")))
FILES = ("draws.bin", "cards.bin")
DEALS = 4096  # a round
RESPONSE_DEALS, RESPONSE_RATE = DEALS * CHAIRS, 0.0004
ROUNDS_A_CHECKPOINT = 25
EARLIER_KEPT = 8
EARLIER_SHARE = 0.2  # of the seats
RULES = (CASUAL, CASUAL, CASUAL, TIGHT, LOOSE)

# A round's deals, each chair's player by number, and the players after the learner.
Round = Callable[[np.random.Generator], tuple[Deals, Array, Sequence[Player]]]


def untrained() -> list[Net]:
    blank = Position(0, 0, SeatFacts(ante=1), [SeatFacts()] * MOST_RIVALS, TableFacts())
    draws, cards = (len(read(blank, INTEGERS)) for read in (draw_features, card_features))
    return [
        Net([draws, 192, 128, 128, (SWAPPING + 1) * len(OUTPUTS)]),
        Net([cards, 256, 192, 128, 128, HAND_SIZE * len(OUTPUTS)]),
    ]


def load(folder: Path = PACKAGE) -> list[Net]:
    return [Net.from_layers(from_bytes((folder / name).read_bytes())) for name in FILES]


def as_player(nets: Sequence[Net]) -> Networks:
    return Networks(*(net.run for net in nets))


def train(
    nets: Sequence[Net], next_round: Round, rounds: int, rate: float, seed: int
) -> Iterator[list[Net]]:
    """Yields the networks at each checkpoint. The rate falls to nothing by the last round."""
    torch.set_num_threads(1)
    rng, learners, losses = np.random.default_rng(seed), [*map(Learner, nets)], []
    averages = [learner.average for learner in learners]
    for done in range(1, rounds + 1):
        deals, seating, others = next_round(rng)
        trials = run_trials(deals, seating, [as_player(averages), *others], rng)
        now = rate * min(done / 10, 1 - (done - 1) / rounds)
        losses.append([one.learn(t, now, rng) for one, t in zip(learners, trials, strict=True)])
        if done % ROUNDS_A_CHECKPOINT == 0 or done == rounds:
            loss = np.mean(losses[-ROUNDS_A_CHECKPOINT:], 0).round(4)
            print(f"  round {done}, {time.process_time():.0f} s of CPU, loss {loss}", flush=True)
            yield copy.deepcopy(averages)


def train_response(expert: Player, rounds: int, seed: int) -> Player:
    """Starts as a copy of the expert, and learns to beat five of it at the standard game."""

    def among_experts(rng: np.random.Generator) -> tuple[Deals, Array, Sequence[Player]]:
        count = RESPONSE_DEALS
        others = np.arange(CHAIRS) != np.arange(count)[:, None] % CHAIRS
        return Deals.standard(rng, count), np.where(others, 1, LEARNER), [expert]

    *_, nets = train(load(), among_experts, rounds, RESPONSE_RATE, seed)
    return as_player(nets)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1000)
    parser.add_argument("--rate", type=float, default=0.002)
    parser.add_argument(
        "--mixed", type=float, default=0.5, help="the share of tables where most play by a rule"
    )
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--folder", type=Path, default=PACKAGE, help="for the networks")
    parser.add_argument("--resume", action="store_true", help="start from those in the folder")
    options = parser.parse_args()
    torch.manual_seed(options.seed)
    nets = load(options.folder) if options.resume else untrained()
    earlier = [as_player(copy.deepcopy(nets))]

    def league(rng: np.random.Generator) -> tuple[Deals, Array, Sequence[Player]]:
        shape = DEALS, CHAIRS
        seating = np.where(rng.random(shape) < EARLIER_SHARE, 1, LEARNER)
        by_rule = (rng.random((DEALS, 1)) < options.mixed) & (rng.random(shape) < 0.7)
        seating = np.where(by_rule, 2 + rng.integers(len(RULES), size=(DEALS, 1)), seating)
        return Deals.varied(rng, DEALS), seating, [earlier[rng.integers(len(earlier))], *RULES]

    for checkpoint in train(nets, league, options.rounds, options.rate, options.seed):
        earlier[:] = [*earlier, as_player(checkpoint)][-EARLIER_KEPT:]
        for name, net in zip(FILES, checkpoint, strict=True):
            (options.folder / name).write_bytes(to_bytes(net.to_layers()))


if __name__ == "__main__":
    main()
