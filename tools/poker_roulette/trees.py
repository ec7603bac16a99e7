"""Betting trees for random tables, and what every move in them is worth to every kind of hand.

No cards are dealt. A *line* is one seat's own moves so far, and has a range. Line 0 stands for an
empty seat; then come the seats' ranges as dealt, and then a line for each move that was followed.
With more than two players only some raises are followed, and each stands for those that were not.
"""

import random
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache

import numpy as np
import torch
from torch import Tensor

from bot.games.poker_roulette.betting import FOLD, Betting
from bot.games.poker_roulette.expert.hands import KINDS, dealt_range, joker_weights
from bot.games.poker_roulette.expert.spot import FIRST_RUNG, MOST_SHIFT, SEATS, SLOTS, STAYS, Spot
from bot.games.poker_roulette.payments import pay_out
from tools.poker_roulette.survey import BANDS, JOKERS, SEED, Deals

ANTE = 20
TREMBLE = 1e-6  # every move is made now and then, so that every line has a range
CURIOSITY = 0.003  # added to a move's chance when choosing what to study
REAL_DEALS, DOUBT = 1_000_000, 30
FOLLOWED = (3.0, 1.0)  # how readily a bet is followed, and a raise

_BY_JOKERS = np.eye(3, dtype=np.float32)[JOKERS]
_BEATEN = (np.sign(np.arange(BANDS.max() + 1) - BANDS[:, None]) + 1).astype(np.float32) / 2
# From a range to its weight by jokers, and the same for the part that each band beats.
HELD = torch.tensor(_BY_JOKERS)
BEATEN = torch.tensor(_BY_JOKERS[:, :, None] * _BEATEN[:, None, :]).flatten(1)
CELLS = torch.tensor(JOKERS * (BANDS.max() + 1) + BANDS)
# Rare hands play the big pots, so they are studied more than their share.
STUDIED = torch.tensor(dealt_range(3, filled=False)).sqrt() + 0.01
STUDIED /= STUDIED.sum()


def random_table(players: int, rng: random.Random) -> Spot:
    """Half have equal stacks, as at the start of a game."""
    depth = rng.choice((20, 200, 2 ** rng.uniform(1, 6), 2 ** rng.uniform(3, 9.5)))
    stacks = [depth * ANTE] * players
    if players == 2:
        stacks = [depth * ANTE * 2 ** rng.uniform(-0.5, 0.5)] * 2
    elif rng.random() < 0.6:
        spreads = (rng.choice((0.1, 0.5, 1, 3)) for _ in stacks)
        stacks = [depth * ANTE * 2 ** rng.gauss(-spread / 2, spread) for spread in spreads]
    betting = Betting.after_antes(ANTE, players - 1, [1 + int(s) for s in stacks]).opened()
    if betting.turn is None:
        return random_table(players, rng)
    fills = players > 3 and rng.random() < 0.06
    return Spot(betting, ANTE, frozenset([rng.randrange(players)] * fills))


@dataclass
class _Visit:
    spot: Spot
    lines: tuple[int, ...]  # by seat
    # Of two players one is the hero, who keeps to the expert's own sizes.
    hero: int | None
    weight: float = 1.0  # the visits that it stands for
    attention: float = 1.0  # about the square root of its chance


@dataclass
class _Records:
    """Lists of tuples that become a tensor for each column."""

    dealt: list = field(default_factory=list)
    spots: list = field(default_factory=list)
    moves: list = field(default_factory=list)
    sure: list = field(default_factory=list)  # chips won or lost whatever the cards
    contested: list = field(default_factory=list)


def _columns(rows: list) -> list[Tensor]:
    arrays = (np.array(column) for column in zip(*rows, strict=True))
    return [torch.tensor(a.astype(np.float32) if a.dtype == float else a) for a in arrays]


def _seen_by(seat: int, lines: tuple[int, ...]) -> tuple:
    """A seat's own line, its rivals' lines, and the table's weights for jokers."""
    rivals = lines[:seat] + lines[seat + 1 :]
    return lines[seat], rivals + (0,) * (SEATS - len(lines)), joker_weights(len(lines))


class Forest:
    def __init__(self, tables: list[Spot], policy: Callable, rng: random.Random) -> None:
        self._records = records = _Records()
        visits, ranges, depths = [], [np.zeros(len(KINDS), np.float32)], [0]
        for spot in tables:
            seats = spot.betting.order
            hero = rng.randrange(2) if len(seats) == 2 else None
            visits.append(_Visit(spot, tuple(len(ranges) + seat for seat in seats), hero))
            for seat in seats:
                records.dealt.append((dealt_range(len(seats), filled=seat in spot.filled),
                                      hero not in (None, seat)))  # fmt: skip
                ranges.append(STUDIED.numpy())
                depths.append(0)
        while visits:
            visits = self._grow(visits, policy, rng, ranges, depths)
        self.dealt, self.is_responder = _columns(records.dealt)
        (self.features, self.legal, self.stake, self.weight, self.attention, self.responds,
         *self._seen) = _columns(records.spots)  # fmt: skip
        self.spot, self.slot, self.chance, self.paid = _columns(records.moves)
        self._sure, self._contested = _columns(records.sure), _columns(records.contested)
        self.line, self._first_move = self._seen[0], 1 + len(self.dealt)
        depth = torch.tensor(depths[self._first_move :])
        self._levels = [(depth == d).nonzero()[:, 0] for d in range(1, max(depths) + 1)]
        del self._records

    def _grow(self, visits, policy, rng, ranges, depths) -> list[_Visit]:
        records, following = self._records, []
        shifts = [
            rng.randint(-MOST_SHIFT, MOST_SHIFT)
            if (rng.random() < 0.5 if v.hero is None else v.hero != v.spot.seat)
            else 0
            for v in visits
        ]
        menus = [visit.spot.menu(shift) for visit, shift in zip(visits, shifts, strict=True)]
        features = np.array([v.spot.features(s) for v, s in zip(visits, shifts, strict=True)], "i1")
        legal = np.array([[slot in menu.values() for slot in range(SLOTS)] for menu in menus])
        with torch.no_grad():
            shares = log_shares(policy, torch.tensor(features), torch.tensor(legal)).exp().numpy()
        after = shares * np.array([ranges[v.lines[v.spot.seat]] for v in visits])[:, None] + 1e-9
        chances = after.sum(axis=2)
        after /= chances[:, :, None]
        interests = np.sqrt(chances + CURIOSITY).tolist()
        for index, visit in enumerate(visits):
            spot, seat, number = visit.spot, visit.spot.seat, len(records.spots)
            records.spots.append(
                (features[index], legal[index], spot.stake / ANTE, visit.weight, visit.attention,
                 visit.hero not in (None, seat), *_seen_by(seat, visit.lines))
            )  # fmt: skip
            for move, slot in menus[index].items():
                attention, chance = visit.attention * interests[index][slot], 1.0
                if slot >= FIRST_RUNG and visit.hero is None:
                    chance = min(1.0, FOLLOWED[spot.betting.current > 0] * attention * visit.weight)
                    if rng.random() > chance:
                        continue
                lines = (*visit.lines[:seat], len(ranges), *visit.lines[seat + 1 :])
                ranges.append(after[index, slot])
                depths.append(depths[visit.lines[seat]] + 1)
                records.moves.append((number, slot, chance, spot.betting.paid(seat) / ANTE))
                child = _Visit(
                    spot.after(move), lines, visit.hero, visit.weight / chance, attention
                )
                if move == FOLD:
                    lost = -child.weight * spot.betting.paid(seat) / ANTE
                    records.sure.append((lost, *_seen_by(seat, lines)))
                if child.spot.betting.turn is None:
                    self._settle(child)
                else:
                    following.append(child)
        return following

    def _settle(self, visit: _Visit) -> None:
        betting, scale = visit.spot.betting, visit.weight / ANTE
        payout = pay_out(betting, {})
        for seat in betting.still_in:
            seen, sure = _seen_by(seat, visit.lines), payout.returned[seat] - betting.paid(seat)
            for pot in payout.pots:
                if pot.contenders == (seat,):
                    sure += pot.chips
                elif seat in pot.contenders:
                    contends = [s in pot.contenders for s in range(SEATS) if s != seat]
                    self._records.contested.append((scale * pot.chips, contends, *seen))
            self._records.sure.append((scale * sure, *seen))

    def followed(self, figures: Tensor) -> Tensor:
        """From a figure for every spot, slot and kind, those of the moves that were followed."""
        return figures.flatten(0, 1).index_select(0, self.spot * SLOTS + self.slot)

    def ranges(self, shares: Tensor) -> Tensor:
        """Of every line, from the share of each move that was followed."""
        ranges = torch.vstack([self.dealt[:1] * 0, self.dealt, shares + TREMBLE])
        for moves in self._levels:
            lines = moves + self._first_move
            grown = ranges.index_select(0, self.line[self.spot[moves]])
            ranges = ranges.index_copy(0, lines, grown * ranges.index_select(0, lines))
        return ranges

    def takings(self, ranges: Tensor) -> tuple[Tensor, Tensor]:
        """What each line wins where it ends, weighed by the rivals' chance of coming there.

        Also that chance for each spot.
        """
        held = ranges @ HELD
        held[0, 0] = 1
        chips, own, rivals, jokers = self._sure
        sure = chips[:, None] * _jointly(held[:, :, None], rivals, jokers)[:, :, 0]
        takings = torch.zeros_like(held).index_add(0, own, sure) @ HELD.T
        chips, contends, own, rivals, jokers = self._contested
        beaten = (ranges @ BEATEN).view(len(ranges), 3, -1)
        both = torch.vstack([held[:, :, None].expand_as(beaten), beaten])
        won = _jointly(both, rivals + len(ranges) * contends, jokers * chips[:, None])
        takings = takings.index_add(0, own, won.flatten(1).index_select(1, CELLS))
        reach = _jointly(held.detach()[:, :, None], *self._seen[1:])[:, :, 0] @ HELD.T
        return takings, reach * self.weight[:, None] + 1e-30

    def real_takings(self, ranges: Tensor) -> tuple[Tensor, Tensor]:
        """The same for two players, by how often each pair of kinds really meets."""
        meets, beats = (ranges @ pairs.T for pairs in _real_pairs())
        takings = torch.zeros_like(ranges)
        for (chips, *_, own, rivals, _), odds in ((self._sure, meets), (self._contested, beats)):
            takings = takings.index_add(0, own, chips[:, None] * odds.index_select(0, rivals[:, 0]))
        return takings, meets.detach()[self._seen[1][:, 0]] + 1e-30

    def values(self, shares: Tensor, takings: Tensor, reach: Tensor) -> tuple[Tensor, Tensor]:
        """Each followed move's worth in antes, and its gain over checking or calling instead.

        The gain is scaled up for the times that the move is not followed.
        """
        totals, first = takings.clone(), self._first_move
        stays = (self.slot == STAYS).nonzero()[:, 0][self.spot] + first
        for moves in reversed(self._levels):
            usual, chance = totals[stays[moves]], self.chance[moves, None]
            gains = shares[moves] * (totals[moves + first] - usual / chance)
            gains += usual * (self.slot[moves, None] == STAYS)
            totals.index_add_(0, self.line[self.spot[moves]], gains)
        reach, chance = reach[self.spot], self.chance[:, None]
        return totals[first:] * chance / reach, (totals[first:] - totals[stays] / chance) / reach

    def best_response(self, takings: Tensor, reach: Tensor, softness: float) -> Tensor:
        """What the heroes' rivals win in all by their best moves. Near ties are blended."""
        totals, blur = takings, softness * reach * self.stake[:, None]
        for moves in reversed(self._levels):
            moves = moves[self.responds[self.spot[moves]]]
            spots = self.spot[moves]
            values = totals.index_select(0, moves + self._first_move)
            with torch.no_grad():
                index = spots[:, None].expand_as(values)
                best = torch.full_like(reach, -1e9).scatter_reduce(0, index, values, "amax")
                odds = ((values - best[spots]) / blur[spots]).exp()
                odds /= torch.zeros_like(reach).index_add(0, spots, odds)[spots]
            totals = totals.index_add(0, self.line[spots], odds * values)
        return (totals[1 : self._first_move] * self.dealt)[self.is_responder].sum()


def log_shares(policy: Callable, features: Tensor, legal: Tensor) -> Tensor:
    return (policy(features) - 1e4 * ~legal[:, :, None]).log_softmax(dim=1)


def _jointly(table: Tensor, rivals: Tensor, jokers: Tensor) -> Tensor:
    """The rivals' joint weight for each number of one's own jokers, as in `likelihood`."""
    none, one, two = table.index_select(0, rivals[:, 0]).unbind(1)
    for lines in rivals.T[1:]:
        if lines.any():
            a, b, c = table.index_select(0, lines).unbind(1)
            none, one, two = none * a, none * b + one * a, none * c + one * b + two * a
    w0, w1, w2 = jokers.T[:, :, None]
    return torch.stack([none * w0 + one * w1 + two * w2, none * w1 + one * w2, none * w2], dim=1)


@cache
def _real_pairs() -> tuple[Tensor, Tensor]:
    """What a rival's kind weighs beside one's own, and the part of that which one beats.

    Strong hands meet more often than independent ones would. A rare pair's count is mostly luck,
    so it is drawn towards independence.
    """
    kinds, dealt = Deals.sample(2, REAL_DEALS, SEED).kinds, np.array(dealt_range(2, filled=False))
    counts = np.zeros((len(KINDS), len(KINDS)))
    np.add.at(counts, tuple(kinds.T), 1)
    weights = np.array([*joker_weights(2), 0, 0])[JOKERS[:, None] + JOKERS]
    expected = 2 * REAL_DEALS * weights * dealt[:, None] * dealt
    meets = weights * (counts + counts.T + DOUBT) / (expected + DOUBT)
    beats = meets * (np.sign(BANDS[:, None] - BANDS) + 1) / 2
    return torch.tensor(meets).float(), torch.tensor(beats).float()
