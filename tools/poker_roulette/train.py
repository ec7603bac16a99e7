"""Trains the expert's networks by self-play: `python -m tools.poker_roulette.train RUN`.

`two` and `more` are the strategies for hands dealt to two players and to more. Each step shifts
every kind of hand, at every spot of a few betting trees, towards the moves that win it most.
`two` also lowers what a best response wins from it, and `polish` goes on from there with that aim
above all, by the odds of real deals. `values` then learns what the moves are worth.
"""

import argparse
import copy
import gc
import random
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from bot.games.poker_roulette.expert.spot import FOLDS
from bot.games.poker_roulette.expert.strategy import RARE
from tools.networks import from_bytes, to_bytes
from tools.poker_roulette.model import Model, shipped_strategy
from tools.poker_roulette.survey import EXPERT
from tools.poker_roulette.trees import STUDIED, Forest, log_shares, random_table

REUSE, FORESTS_KEPT = 10, 200  # growing a forest costs several steps
MOMENTUM = 0.8
# In pots, at the first step and the last. Entropy steadies the play, the barrier lets a move that
# was given up come back, and softness blends a best response's near ties.
ENTROPY, BARRIER, SOFTNESS = (0.05, 0.004), (2e-3, 3e-5), (0.02, 0.003)
MOST_GAIN = 30  # in pots, so that one rarely followed raise cannot swamp a step
RESPONSE_FROM = 0.2


def strategy_loss(model: Model, forest: Forest, progress: float, polishing: bool = False) -> Tensor:
    takings, response = (forest.real_takings, 150) if polishing else (forest.takings, 10)
    entropy, barrier, softness = (a * (b / a) ** progress for a, b in (ENTROPY, BARRIER, SOFTNESS))
    logs = log_shares(model, forest.features, forest.legal)
    every_share = logs.exp()
    shares = forest.followed(every_share)
    with torch.no_grad():
        ranges = forest.ranges(shares)
        _, gains = forest.values(shares, *takings(ranges))
        gains = (gains / forest.stake[forest.spot, None]).clamp(-MOST_GAIN, MOST_GAIN)
        care = _care(forest, ranges)
    spread = ((entropy * every_share - barrier * forest.legal[:, :, None]) * logs).sum(1)
    loss = (care * spread).sum() - (care[forest.spot] * shares * gains).sum()
    if forest.responds.any() and progress > RESPONSE_FROM:
        kept = (every_share - RARE).relu()
        ranges = forest.ranges(forest.followed(kept / kept.sum(1, keepdim=True)))
        loss += response * forest.best_response(*takings(ranges), softness)
    return loss


def polish_loss(model: Model, forest: Forest, progress: float) -> Tensor:
    return strategy_loss(model, forest, 1, polishing=True)


def values_loss(model: Model, forest: Forest, progress: float) -> Tensor:
    wanted, care = _worth(forest)
    errors = torch.nn.functional.huber_loss(
        forest.followed(model(forest.features)), wanted, reduction="none", delta=0.5
    )
    return (care * errors).sum()


@lru_cache(FORESTS_KEPT)
def _worth(forest: Forest) -> tuple[Tensor, Tensor]:
    """What each move wins beyond folding, in pots, and how much that figure matters."""
    shares = forest.followed(log_shares(shipped_strategy, forest.features, forest.legal).exp())
    ranges = forest.ranges(shares)
    antes, _ = forest.values(shares, *forest.takings(ranges))
    care = _care(forest, ranges)[forest.spot] * (forest.slot != FOLDS)[:, None]
    return (antes + forest.paid[:, None]) / forest.stake[forest.spot, None], care


def _care(forest: Forest, ranges: Tensor) -> Tensor:
    """By spot and kind. A person may come to a spot with any hand, so none is left out."""
    came = ranges[forest.line]
    came = (came / came.sum(1, keepdim=True).clamp(1e-30)).sqrt() + 0.1 * STUDIED.sqrt()
    care = forest.attention * forest.weight * forest.stake.sqrt()
    return care[:, None] * came / came.sum(1, keepdim=True)


@dataclass(frozen=True)
class Run:
    network: str
    loss: Callable[[Model, Forest, float], Tensor]
    tables: tuple[int, ...]  # the players at each table of a forest
    steps: int
    rate: float = 2e-3
    averaged: range | None = None  # the checkpoints that make the result, if not just the last


RUNS = {
    "two": Run("two", strategy_loss, (2, 2, 2), 4_000),
    "polish": Run("two", polish_loss, (2, 2, 2), 1_500, rate=5e-4),
    # Later, with little entropy left, bluffs and calls chase each other in wide circles.
    "more": Run("more", strategy_loss, (3, 4, 5, 5), 9_000, averaged=range(3_000, 6_501, 500)),
    "values": Run("values", values_loss, (2, 3, 4, 5, 5), 4_000),
}


def train(name: str, seed: int, checkpoints: Path) -> bytes:
    """A checkpoint is the average of recent steps' networks, which is steadier than any one."""
    rng = random.Random(seed)
    torch.manual_seed(seed)
    run, model = RUNS[name], Model()
    steps, wanted = run.steps, run.averaged or [run.steps]
    if name == "polish":
        model.load(run.network)
    average, forests = copy.deepcopy(model), deque(maxlen=FORESTS_KEPT)
    policy = shipped_strategy if name == "values" else model
    matrices = [layer.weight for layer in model.body]
    optimisers = (
        torch.optim.Muon(matrices, run.rate, 0.01, MOMENTUM, adjust_lr_fn="match_rms_adamw"),
        torch.optim.Adam(
            [model.head, *(each.bias for each in model.body)], run.rate, (MOMENTUM, 0.99)
        ),
    )
    gc.freeze()  # or every collection would search all of torch
    for step in range(wanted[-1]):
        if step % REUSE == 0 or step < REUSE:
            forests.append(Forest([random_table(n, rng) for n in run.tables], policy, rng))
        model.zero_grad()
        run.loss(model, rng.choice(forests), step / steps).backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 10)
        for optimiser in optimisers:
            optimiser.param_groups[0]["lr"] = run.rate * min(1.01 - step / steps, (step + 1) / 50)
            optimiser.step()
        with torch.no_grad():
            for mean, now in zip(average.parameters(), model.parameters(), strict=True):
                mean.lerp_(now, min(1, 30 / steps))
        if (step + 1) % 500 == 0:
            (checkpoints / f"{name}-{step + 1}.bin").write_bytes(average.to_bytes())
            print(f"{step + 1} of {wanted[-1]} steps", flush=True)
    saved = [from_bytes((checkpoints / f"{name}-{step}.bin").read_bytes()) for step in wanted]
    return to_bytes([np.mean(layers, axis=0) for layers in zip(*saved, strict=True)])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", choices=RUNS)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--checkpoints", type=Path, default=Path("build/poker-roulette"))
    options = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    options.checkpoints.mkdir(parents=True, exist_ok=True)
    network = train(options.run, options.seed, options.checkpoints)
    (EXPERT / f"{RUNS[options.run].network}.bin").write_bytes(network)


if __name__ == "__main__":
    main()
