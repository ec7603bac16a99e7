"""Tries each of the learner's moves on the real deal, and plays on by its best judgement.

The real deal is a fair sample of all those that the seat's view allows. So the mean of these
results is a move's worth given the view, with nothing guessed about the hidden cards.
"""

from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np

from bot.games.julepe.dealing import HAND_SIZE
from bot.games.julepe.expert.bits import TRUMPS
from bot.games.julepe.expert.features import LEAST_KEPT, TENTHS, DrawChoice, draw_features
from bot.games.julepe.tricks import TRICKS
from tools.julepe_training import tricks as play
from tools.julepe_training.learner import Lesson
from tools.julepe_training.masks import ARRAYS, Array, count, highest, lowest, rows_of, stacked
from tools.julepe_training.tables import (
    DEALER,
    Tables,
    dealer_would_swap,
    speak_before_me,
    speak_from_me,
    swap,
)
from tools.julepe_training.tricks import Tricks

Judge = Callable[[Array], Array]

_STRAYS = 0.1  # how often the line that is studied goes on from a card picked at random


@dataclass
class CardTrials:
    """`trust` is how far a result is the network's own later figure, which has less noise."""

    judge: Judge
    rng: np.random.Generator
    trust: float = 0
    lessons: list[Lesson] = field(default_factory=list)

    def payouts(self, tricks: Tricks, studied: Array, number: int = 1) -> Array:
        """Play on from trick `number`. Only in `studied` hands is every card tried."""
        play.play_up_to_me(tricks, self.rng)
        legal = play.my_legal_cards(tricks)
        if number == TRICKS:
            play.play_from_me(tricks, legal, self.rng)
            return play.my_payout(tricks)
        lost = tricks.needed[0] - tricks.taken[0] > TRICKS + 1 - number
        cards = _one_by_one(np.where(lost, lowest(legal), legal))
        offered = cards != 0
        offered[:, 0] = True
        sizes = offered.sum(1)
        weighed = offered & (sizes > 1)[:, None]
        rows = np.nonzero(weighed)[0]
        features = play.features_of(rows_of(tricks, rows), cards[weighed])
        worth = np.where(offered, 0.0, -np.inf)
        worth[weighed] = self.judge(features)
        best = worth.argmax(1)

        strays = self.rng.random(len(best)) < _STRAYS
        line = np.where(strays, self.rng.integers(sizes), best)
        tried = offered & (studied[:, None] | (np.arange(HAND_SIZE) == best[:, None]))
        if self.trust == 1:
            tried &= (studied | (sizes == 1))[:, None]
        parents, places = np.nonzero(tried)
        after, results = rows_of(tricks, parents), np.zeros(worth.shape)
        play.play_from_me(after, cards[tried], self.rng)
        on_line = studied[parents] & (places == line[parents])
        results[tried] = self.payouts(after, on_line, number + 1)
        if (kept := studied[rows]).any():
            counts = sizes[studied & (sizes > 1)]
            self.lessons.append(Lesson(features[:, kept], results[weighed][kept], counts))
        result = results[np.arange(len(best)), best]
        return np.asarray(result + self.trust * (sizes > 1) * (worth.max(1) - result))


@dataclass
class DrawTrials:
    judge: Judge
    cards: CardTrials
    lessons: list[Lesson] = field(default_factory=list)

    def nets(self, tables: Tables) -> Array:
        """What the learner wins at each freshly dealt table, in antes."""
        size, deals = len(tables.me), np.flatnonzero(tables.me == DEALER)
        both = rows_of(tables, np.concatenate([np.arange(size), deals]))
        swap(both, np.append(dealer_would_swap(tables) & (tables.me < DEALER), deals >= 0))
        pairs = np.column_stack([deals, size + np.arange(len(deals))]).ravel()
        blind = rows_of(both, pairs)
        nothing = np.zeros(len(pairs), np.int64)
        features = features_of(blind, nothing + 1, nothing, nothing)
        swaps = self.judge(features).reshape(-1, 2).argmax(1)

        speak_before_me(both)
        nets = self._after_the_swap(both)
        sizes = np.full(len(deals), 2)
        self.lessons.append(Lesson(features, nets[pairs] / _least_pot(blind), sizes))
        nets[deals] = nets[pairs[2 * np.arange(len(deals)) + swaps]]
        return nets[:size]

    def _after_the_swap(self, tables: Tables) -> Array:
        keeps, offered = _keeps(tables)
        rows, places = np.nonzero(offered)
        after, passes, kept = rows_of(tables, rows), places == 0, keeps[offered]
        features = features_of(after, np.zeros_like(passes), passes, kept)
        worth, least_pot = np.full(offered.shape, -np.inf), _least_pot(after)
        worth[offered] = self.judge(features)

        speak_from_me(after, ~passes, kept)
        players = after.playing.sum(0)
        pot, contested = after.pot_with(players), np.flatnonzero(players > 1)
        payouts = (after.me == DEALER).astype(float)
        tricks = play.begin(rows_of(after, contested))
        payouts[contested] = self.cards.payouts(tricks, np.zeros(len(contested), bool))
        nets = np.zeros(offered.shape)
        nets[offered] = pot * payouts - _ante(after) * ~passes
        self.lessons.append(Lesson(features, nets[offered] / least_pot, offered.sum(1)))
        return np.asarray(nets[np.arange(len(nets)), worth.argmax(1)])


def features_of(tables: Tables, blind: Array, passes: Array, kept: Array) -> Array:
    choice = DrawChoice(
        blind=blind,
        passes=passes,
        held=tables.my_hand * (blind == 0),
        kept=kept,
        turn_up=tables.turn_up,
        swapped=tables.swapped,
        waiting=DEALER - tables.me,
        stock=tables.first_stock - tables.drawn.sum(0),
        ante=TENTHS * _ante(tables) // _least_pot(tables),
        double=tables.double,
    )
    draws = [(tables.playing & (tables.drawn == n)).sum(0) for n in range(HAND_SIZE + 1)]
    return stacked(draw_features(choice, draws, tables.setting, ARRAYS))


def _ante(tables: Tables) -> Array:
    return np.asarray(~tables.dealer_stakes | (tables.me == DEALER))


def _least_pot(tables: Tables) -> Array:
    return tables.pot_with(tables.playing.sum(0) + 1 + (tables.me < DEALER))


def _keeps(tables: Tables) -> tuple[Array, Array]:
    """A pass, then the trumps with more and more side cards; and which of these are on offer."""
    hand = tables.my_hand
    keeps, offered = [hand * 0, hand & TRUMPS], [tables.me < DEALER, hand != 0]
    for _ in range(HAND_SIZE):
        card = highest(hand ^ keeps[-1])
        keeps.append(keeps[-1] | card)
        offered.append(card >= LEAST_KEPT)
    return np.column_stack(keeps), np.column_stack(offered)


def _one_by_one(masks: Array) -> Array:
    cards = np.zeros((len(masks), HAND_SIZE), np.int64)
    for place in range(count(masks).max(initial=0)):
        cards[:, place] = card = lowest(masks)
        masks = masks ^ card
    return cards
