"""Short rules for Julepe, each tuned against the expert: `python -m benchmarks.julepe_rules`."""

from dataclasses import replace

import numpy as np

from tools.julepe.players import Player, Rule, results_among
from tools.julepe.tables import Deals
from tools.julepe.train import as_player, load

TUNING_DEALS, TUNING_SEED = 60_000, 7
_SWITCHES = ("keeps_threes", "leads_top_trump", "ducks_trumps")
_HABITS = ("swap_from", "leads_trumps_from", *_SWITCHES)
_POINTS = ("ace", "three", "king", "side_ace", "needed")
_CROWD = ("for_each_player", "for_each_to_speak")

# Each rule as it was last tuned, and what its tuning may change. All save their trumps.
_SAVING = Rule(swap_from=8, leads_trumps_from=4)
RULES = {
    "counts its trumps": (replace(_SAVING, ace=2.75, needed=3), (*_HABITS, "ace", "needed")),
    "counts points": (
        replace(_SAVING, ace=2.25, three=1.25, side_ace=0.25, needed=2.5),
        (*_HABITS, *_POINTS),
    ),
    "counts points and players": (
        replace(
            _SAVING,
            ace=2.25,
            three=1.5,
            needed=2.25,
            for_each_player=0.3,
            leads_trumps_from=5,
            ducks_trumps=True,
        ),
        (*_HABITS, *_POINTS, *_CROWD),
    ),
}


def tuned(rule: Rule, names: tuple[str, ...], deals: Deals, expert: Player) -> Rule:
    """Takes any step that helps, until none does."""
    scores = {rule: results_among(deals, rule, expert).mean()}
    before = None
    while rule != before:
        before = rule
        for name in names:
            now = getattr(rule, name)
            step = 1 if name in _HABITS else 0.1 if name in _CROWD else 0.25
            values = [not now] if name in _SWITCHES else [round(now + step * s, 2) for s in (-1, 1)]
            for other in (replace(rule, **{name: value}) for value in values):
                if other not in scores:
                    scores[other] = results_among(deals, other, expert).mean()
            rule = max(scores, key=scores.__getitem__)
    return rule


if __name__ == "__main__":
    deals = Deals.standard(np.random.default_rng(TUNING_SEED), TUNING_DEALS)
    for name, (rule, names) in RULES.items():
        print(name, tuned(rule, names, deals, as_player(load())), flush=True)
