"""Who sits at the trainer's tables: networks, and rules of thumb."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from bot.games.julepe.dealing import HAND_SIZE
from bot.games.julepe.expert.bits import SIDE_ACES, TRUMP_ACE, TRUMPS, above
from bot.games.julepe.expert.features import (
    NOT_SWAPPING,
    OUTPUTS,
    PASSING,
    SWAPPING,
    Position,
    card_features,
    draw_features,
)
from tools.julepe.tables import ARRAYS, CHAIRS, STEPS, Array, Deals, Tables

# The action for each of these rows, given those that are legal.
Player = Callable[[Tables, Array, Array], Array]
Model = Callable[[Array], Array]  # features in, outputs out
_AT_ONCE = 4096  # rows, so that the work stays in the processor's cache


def features_of(tables: Tables, rows: Array) -> Array:
    read = card_features if tables.in_tricks else draw_features
    parts = np.array_split(rows, 1 + len(rows) // _AT_ONCE)
    columns = (np.array(read(tables.position(part), ARRAYS), np.int8) for part in parts)
    return np.concatenate([np.ascontiguousarray(part.T) for part in columns])


@dataclass(frozen=True)
class Networks:
    draws: Model
    cards: Model

    def outputs(self, tables: Tables, rows: Array) -> Array:
        """By row, action and output."""
        outputs = (self.cards if tables.in_tricks else self.draws)(features_of(tables, rows))
        return outputs.reshape(len(rows), outputs.shape[1] // len(OUTPUTS), len(OUTPUTS))

    def __call__(self, tables: Tables, rows: Array, legal: Array) -> Array:
        sensible = legal & ~tables.wasteful(rows) if tables.in_tricks else legal
        return best_of(self.outputs(tables, rows)[..., 0], sensible)


def best_of(values: Array, legal: Array) -> Array:
    return np.where(legal, values, -np.inf).argmax(1)


def decide(tables: Tables, rows: Array, who: Array, players: Sequence[Player]) -> Array:
    legal = tables.legal(rows)
    actions, has_choice = legal.argmax(1), legal.sum(1) > 1
    for number, player in enumerate(players):
        if (theirs := has_choice & (who == number)).any():
            actions[theirs] = player(tables, rows[theirs], legal[theirs])
    return actions


def results_among(deals: Deals, guest: Player, others: Player) -> Array:
    """The guest's chips in each deal. It takes each chair in turn."""
    tables, every = Tables(deals), np.arange(len(deals.carried))
    while tables.step < STEPS:
        rows, chairs = tables.on_turn()
        tables.play(rows, decide(tables, rows, chairs == rows % CHAIRS, (others, guest)))
    return tables.results(every, every % CHAIRS)[:, 0]


@dataclass(frozen=True)
class Rule:
    """A rule of thumb. It counts points for a hand, and plays with enough. This is `casual`."""

    swap_from: int = 10  # the turn-up's rank, where 10 is the ace
    ace: float = 2  # points for these trumps; any other has one
    three: float = 1
    king: float = 1
    side_ace: float = 0
    needed: float = 2
    for_each_player: float = 0  # more points needed
    for_each_to_speak: float = 0
    keeps_threes: bool = False
    leads_trumps_from: int = 0  # with fewer, it leads its highest side card
    leads_top_trump: bool = False  # whenever no higher one is out
    ducks_trumps: bool = False  # plays low to a trump lead unless it is last or sure to win

    def __call__(self, tables: Tables, rows: Array, legal: Array) -> Array:
        position = tables.position(rows)
        cards = np.stack(ARRAYS.from_the_top(position.held, HAND_SIZE), 1)
        if tables.in_tricks:
            return self._card(position, cards, legal)
        if not tables.step:
            swaps = ARRAYS.rank(position.table.turn_up) >= self.swap_from
            return np.where(swaps, SWAPPING, NOT_SWAPPING)
        keeps = cards & (TRUMPS | SIDE_ACES | (SIDE_ACES >> 3) * self.keeps_threes) != 0
        passes = legal[:, PASSING] & ~self._is_enough(position)
        return np.where(passes, PASSING, keeps @ (1 << np.arange(HAND_SIZE)))

    def _is_enough(self, position: Position) -> Array:
        kinds = (TRUMP_ACE, TRUMP_ACE >> 1, TRUMP_ACE >> 2, TRUMPS & TRUMPS >> 3, SIDE_ACES)
        counts = np.stack([ARRAYS.count(position.held & kind) for kind in kinds], 1)
        crowd = sum(
            self.for_each_player * rival.playing + self.for_each_to_speak * rival.to_speak
            for rival in position.rivals
        )
        points = counts @ np.array([self.ace, self.three, self.king, 1, self.side_ace])
        return points >= self.needed + crowd

    def _card(self, position: Position, cards: Array, legal: Array) -> Array:
        held, _, own, rivals, table = position
        gone = held | own.played | table.turn_up * (table.swapped == 0)
        out = TRUMPS & ~gone & ~sum(rival.played for rival in rivals)
        is_top = (cards & TRUMPS != 0) & (out[:, None] & above(cards) == 0)
        high = ARRAYS.count(held & TRUMPS) >= self.leads_trumps_from
        high |= is_top[:, 0] & self.leads_top_trump
        lead = np.where(high, 0, (legal & (cards & TRUMPS == 0)).argmax(1))
        wins = legal & (cards & ARRAYS.beaters(table.best)[:, None] != 0)
        waiting = sum(rival.playing * (rival.card == 0) for rival in rivals)
        wins &= is_top | ~((table.suit == TRUMPS) & (waiting > 0) & self.ducks_trumps)[:, None]
        choices = np.where(wins.any(1)[:, None], wins, legal)
        return np.where(table.suit == 0, lead, HAND_SIZE - 1 - choices[:, ::-1].argmax(1))


CASUAL = Rule()
TIGHT = Rule(three=1.5, needed=2.5, leads_trumps_from=3)
LOOSE = Rule(swap_from=8, needed=1, keeps_threes=True, leads_trumps_from=2)
