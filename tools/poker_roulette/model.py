"""A network that gives a figure for every move and every kind of hand at once."""

from functools import cache

import numpy as np
import torch
from torch import nn

from bot.games.poker_roulette.betting import Betting
from bot.games.poker_roulette.expert.hands import KINDS
from bot.games.poker_roulette.expert.spot import SLOTS, Spot
from tools.networks import Layers, from_bytes, run, to_bytes
from tools.poker_roulette.survey import BANDS, EXPERT, JOKERS

FEATURES = len(Spot(Betting.after_antes(1, 0, [9, 9]).opened(), 1).features())
WIDTHS = (160, 128, 96)
INPUT_SCALE = 1 / 8
MOST_WEIGHT = 7.9  # that the file can hold


def _basis() -> torch.Tensor:
    """Broad and narrow bumps over the kinds, so that what one learns helps its neighbours."""

    def bumps(width: int) -> list[np.ndarray]:
        peaks = range(0, BANDS.max() + width, width)
        return [np.maximum(0, 1 - abs(BANDS - peak) / width) for peak in peaks]

    rows = [*bumps(18), *bumps(6), *bumps(3), *bumps(1)]
    rows += [row * (jokers == JOKERS) for jokers in range(3) for row in (*bumps(18), *bumps(4))]
    return torch.tensor(np.array([row for row in rows if row.any()]), dtype=torch.float32)


class Model(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        sizes = (FEATURES, *WIDTHS)
        self.body = nn.ModuleList(map(nn.Linear, sizes, WIDTHS))
        for layer in self.body:
            nn.init.kaiming_normal_(layer.weight, a=1)
        self.basis = _basis()
        self.head = nn.Parameter(torch.zeros(WIDTHS[-1] + 1, SLOTS, len(self.basis)))

    def forward(self, features: torch.Tensor) -> torch.Tensor:
        hidden, head = features * INPUT_SCALE, self._head()
        for layer in self.body:
            hidden = layer(hidden).relu()
        return torch.addmm(head[-1], hidden, head[:-1]).view(-1, SLOTS, len(KINDS))

    @torch.no_grad()
    def to_bytes(self) -> bytes:
        layers = [torch.vstack([layer.weight.T, layer.bias]) for layer in self.body]
        layers[0][:-1] *= INPUT_SCALE
        return to_bytes([layer.numpy() for layer in (*layers, self._head())])

    @torch.no_grad()
    def load(self, name: str) -> None:
        *layers, head = map(torch.tensor, _shipped(name))
        layers[0][:-1] /= INPUT_SCALE
        for layer, rows in zip(self.body, layers, strict=True):
            layer.weight[:], layer.bias[:] = rows[:-1].T, rows[-1]
        self.head[:] = head.view(-1, SLOTS, len(KINDS)) @ self.basis.pinverse(rcond=1e-4)

    def _head(self) -> torch.Tensor:
        return (self.head @ self.basis).flatten(1).clamp(-MOST_WEIGHT, MOST_WEIGHT)


def shipped_strategy(features: torch.Tensor) -> torch.Tensor:
    rows = features.numpy().astype(np.float32)
    logits = np.empty((len(rows), SLOTS * len(KINDS)), np.float32)
    is_two = rows[:, 1] > 0  # the first of the features that count the players
    for name, chosen in (("two", is_two), ("more", ~is_two)):
        logits[chosen] = run(_shipped(name), rows[chosen])
    return torch.tensor(logits).view(-1, SLOTS, len(KINDS))


@cache
def _shipped(name: str) -> Layers:
    return from_bytes((EXPERT / f"{name}.bin").read_bytes())
