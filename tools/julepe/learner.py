"""One network in training."""

import copy
from collections import deque
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import torch
from torch import nn

from bot.games.julepe.expert.features import OUTPUTS
from tools.julepe.tables import Array
from tools.julepe.trials import Trials, joined
from tools.networks import Layers

BATCH = 2048
ROUNDS_KEPT = 8  # of trials to draw batches from
REUSE = 4  # how often a trial is learnt from, on average
AVERAGE_OVER = 2  # rounds; the network that plays is this average, which is much steadier
# Luck mostly cancels in the gaps between a decision's moves, so those count for more.
LEVEL_WEIGHT = 0.25
# Hints state the chances among experts, so other tables teach only the chips.
OUTPUT_WEIGHTS, CHIPS_ALONE = torch.tensor([1, 1.5, 1.5]), torch.tensor([1.0, 0, 0])
_AT_ONCE = 1024  # rows
_PADDED_TO = 128  # rows, since torch prepares afresh for each new size


class Net(nn.Module):
    def __init__(self, sizes: Sequence[int]) -> None:
        super().__init__()
        self.layers = nn.ModuleList(nn.Linear(*pair) for pair in pairwise(sizes))
        self.mean = nn.Buffer(torch.zeros(sizes[0]))
        self.scale = nn.Buffer(torch.ones(sizes[0]))

    @classmethod
    def from_layers(cls, layers: Layers) -> "Net":
        net = cls([len(layers[0]) - 1, *(layer.shape[1] for layer in layers)])
        for linear, layer in zip(net.layers, layers, strict=True):
            linear.weight.data = torch.tensor(layer[:-1].T.copy())
            linear.bias.data = torch.tensor(layer[-1])
        return net

    @torch.no_grad()
    def standardise(self, mean: torch.Tensor, scale: torch.Tensor) -> None:
        """Centres and scales the features anew, and changes no output."""
        first = self.layers[0]
        first.bias += first.weight @ ((mean - self.mean) * self.scale)
        first.weight *= self.scale / scale
        self.mean, self.scale = mean, scale

    def to_layers(self) -> Layers:
        plain = copy.deepcopy(self)
        plain.standardise(torch.zeros_like(self.mean), torch.ones_like(self.scale))
        return [torch.vstack([each.weight.T, each.bias]).detach().numpy() for each in plain.layers]

    def forward(self, features: torch.Tensor) -> torch.Tensor:
        """Sixteen bits are several times as fast, and enough for all but the last layer."""
        inner = [(each.weight.bfloat16(), each.bias.bfloat16()) for each in self.layers[:-1]]
        mean, scale, outputs = self.mean.bfloat16(), self.scale.bfloat16(), []
        for part in features.split(BATCH if torch.is_grad_enabled() else _AT_ONCE):
            values = part.bfloat16().sub_(mean).mul_(scale)
            for weight, bias in inner:
                values = nn.functional.linear(values, weight, bias).relu_()
            outputs.append(self.layers[-1](values.float()))
        return torch.cat(outputs)

    @torch.no_grad()
    def run(self, features: Array) -> Array:
        padded = np.pad(features, ((0, -len(features) % _PADDED_TO), (0, 0)))
        return self(torch.from_numpy(padded)).numpy()[: len(features)]


class Learner:
    def __init__(self, net: Net) -> None:
        self._net, self.average = net, copy.deepcopy(net)
        self._recent: deque[Trials] = deque(maxlen=ROUNDS_KEPT)
        inner = [layer.weight for layer in net.layers[:-1]]
        rest = [net.layers[-1].weight, *(layer.bias for layer in net.layers)]
        self._optimisers = (
            torch.optim.Muon(inner, weight_decay=0.08, adjust_lr_fn="match_rms_adamw"),
            torch.optim.AdamW(rest, weight_decay=0.01),
        )

    def learn(self, trials: Trials, rate: float, rng: np.random.Generator) -> float:
        """Returns the loss on the new trials, before any learning from them."""
        if not self._recent:
            features = torch.tensor(trials.features).float()
            for net in (self._net, self.average):
                net.standardise(features.mean(0), 1 / features.std(0).clamp(min=0.5))
        self._recent.append(trials)
        with torch.no_grad():
            loss = float(_loss(self.average, trials, rng.integers(len(trials.actions), size=BATCH)))
        kept = joined(self._recent)
        for _ in range(batches := 1 + REUSE * len(trials.actions) // BATCH):
            self._net.zero_grad()
            _loss(self._net, kept, rng.integers(len(kept.actions), size=BATCH)).backward()
            for optimiser in self._optimisers:
                optimiser.param_groups[0]["lr"] = rate
                optimiser.step()
            for slow, fast in zip(self.average.parameters(), self._net.parameters(), strict=True):
                slow.data.lerp_(fast.data, 1 / (AVERAGE_OVER * batches))
        return loss


def _loss(net: Net, trials: Trials, chosen: Array) -> torch.Tensor:
    features, actions, results, among_experts = (torch.from_numpy(part[chosen]) for part in trials)
    outputs = net(features).view(BATCH, -1, len(OUTPUTS))
    tried = (actions >= 0)[..., None]
    errors = (outputs.take_along_dim(actions.clamp(min=0)[..., None], 1) - results) * tried
    level = errors.sum(1, keepdim=True) / tried.sum(1, keepdim=True)
    gaps = ((errors - level) * tried).square().sum(1)
    weights = torch.where(among_experts[:, None], OUTPUT_WEIGHTS, CHIPS_ALONE)
    return ((gaps + LEVEL_WEIGHT * level[:, 0].square()) * weights).sum(1).mean()
