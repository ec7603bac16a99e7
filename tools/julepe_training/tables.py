"""Random tables of Julepe, played as far as the first trick.

Seats are numbered so that the dealer is the last of six, and a smaller table lacks the first ones.
The learner is `me`. Most of the others are `casual`, and the rest are there so that what is
learnt holds up against other ways of playing.
"""

from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from bot.games.julepe.dealing import DECK, HAND_SIZE
from bot.games.julepe.expert.bits import EVERY_CARD, SIDE_ACES, TRUMP_ACE, TRUMPS
from bot.games.julepe.expert.features import Setting
from tools.julepe_training.masks import CARDS, Array, count

SEATS = 6
DEALER = SEATS - 1
WORTH_KEEPING = TRUMPS | SIDE_ACES
_SIZES = {2: 0.04, 3: 0.05, 4: 0.08, 5: 0.08, 6: 0.75}
_MIXED_TABLES = 0.15


class Style(IntEnum):
    CASUAL = 0
    TIGHT = 1  # plays fewer hands than `casual`, and its cards in the same way
    LOOSE = 2
    SHREWD = 3  # roughly an expert
    RANDOM = 4


@dataclass
class Tables:
    me: Array
    seated: Array
    style: Array
    must_beat: Array
    may_excuse: Array
    dealer_stakes: Array
    double: Array
    next_pot: Array
    carried: Array  # in antes
    turn_up: Array
    swapped: Array
    hands: Array
    playing: Array
    drawn: Array
    thrown: Array  # by the learner
    stock: Array
    pile: Array
    reshuffled: Array
    # Luck is fixed at the deal, so that every move that is tried meets the same.
    first_order: Array
    later_order: Array
    whims: Array

    @property
    def setting(self) -> Setting:
        return Setting(self.seated, self.must_beat, self.may_excuse, self.next_pot)

    @property
    def first_stock(self) -> Array:
        return np.asarray(len(DECK) - HAND_SIZE * self.seated - 1)

    @property
    def my_hand(self) -> Array:
        return np.asarray(self.hands[self.me, np.arange(len(self.me))])

    def pot_with(self, players: Array) -> Array:
        return np.asarray(self.carried + np.where(self.dealer_stakes, 1, players))


def deal(size: int, rng: np.random.Generator) -> Tables:
    seated = rng.choice(list(_SIZES), size, p=list(_SIZES.values()))
    spanish, any_rules = (kind := rng.random(size)) < 0.1, kind > 0.88
    must_beat, may_excuse, dealer_stakes, double = spanish | any_rules & (
        rng.random((4, size)) < 0.3
    )
    next_pot = any_rules & (rng.random(size) < 0.7)
    carries = rng.random(size) < np.where(next_pot, 0.8, 0.05)

    decks = np.broadcast_to(CARDS, (size, len(CARDS)))
    order, later = (rng.permuted(decks, axis=1).T.copy() for _ in range(2))
    # Suits are alike, so any deal can be had by turning up a trump and dealing the rest.
    turn_up = TRUMP_ACE >> rng.integers(TRUMPS.bit_count(), size=size)
    order[(order == turn_up).argmax(0), np.arange(size)] = order[-1]
    order[-1] = turn_up
    hands = order[: SEATS * HAND_SIZE].reshape(SEATS, HAND_SIZE, size).sum(1)
    hands *= np.arange(SEATS)[:, None] >= SEATS - seated

    styles = rng.choice(len(Style), (SEATS, size), p=(0.25, 0.1, 0.1, 0.4, 0.15))
    styles = np.where(rng.random(size) < 0.5, styles, styles[0])
    nothing = np.zeros(size, np.int64)
    return Tables(
        me=DEALER - rng.integers(seated),
        seated=seated,
        style=(styles * (rng.random(size) < _MIXED_TABLES)).astype(np.int8),
        must_beat=must_beat,
        may_excuse=may_excuse,
        dealer_stakes=dealer_stakes,
        double=double,
        next_pot=next_pot,
        carried=carries * np.exp(rng.uniform(0.5, 4.5, size)).round(),
        turn_up=turn_up,
        swapped=np.zeros(size, bool),
        hands=hands,
        playing=np.zeros((SEATS, size), bool),
        drawn=np.zeros((SEATS, size), np.int8),
        thrown=nothing.copy(),
        stock=EVERY_CARD ^ turn_up ^ hands.sum(0),
        pile=nothing.copy(),
        reshuffled=np.zeros(size, bool),
        first_order=count(order - 1),
        later_order=count(later - 1),
        whims=rng.integers(1 << 62, size=(SEATS, size)),
    )


def dealer_would_swap(tables: Tables) -> Array:
    style, turn_up = tables.style[DEALER], tables.turn_up
    swaps: Array = np.select(
        [style == Style.SHREWD, style == Style.RANDOM],
        [turn_up >= TRUMP_ACE >> 4, tables.whims[DEALER] % 6 > 0],
        turn_up == TRUMP_ACE,
    )
    return swaps


def swap(tables: Tables, swaps: Array) -> None:
    given_up = (1 << tables.first_order[DEALER * HAND_SIZE].astype(np.int64)) * swaps
    tables.hands[DEALER] ^= given_up | tables.turn_up * swaps
    tables.pile |= given_up
    tables.swapped = swaps


def speak_before_me(tables: Tables) -> None:
    for seat in range(DEALER):
        _speak(tables, seat, seat < tables.me, *_habit(tables, seat))


def speak_from_me(tables: Tables, plays: Array, keeps: Array) -> None:
    tables.thrown = tables.my_hand & ~keeps * plays
    for seat in range(SEATS):
        mine, (keen, kept) = seat == tables.me, _habit(tables, seat)
        acts = seat >= tables.me
        _speak(tables, seat, acts, np.where(mine, plays, keen), np.where(mine, keeps, kept))


def _habit(tables: Tables, seat: int) -> tuple[Array, Array]:
    """Whether another player would play, and the cards that they would keep."""
    hand, style, whim = tables.hands[seat], tables.style[seat], tables.whims[seat]
    trumps, coin = count(hand & TRUMPS), whim >> 50 & 1 == 1
    tight = (trumps > 2) | (trumps == 2) & (hand >= TRUMP_ACE >> 1)
    usual = (trumps > 1) | (hand >= TRUMP_ACE)
    bold = (hand >= TRUMP_ACE >> 2) & ~tables.playing.any(0) & coin
    keen = np.choose(style, [usual, tight, trumps > 0, tight | usual & coin | bold, coin])
    threes = SIDE_ACES >> 3 & -((style == Style.SHREWD) & (whim >> 51 & 3 == 0)).astype(np.int64)
    return keen | (seat == DEALER), np.where(style == Style.RANDOM, whim, WORTH_KEEPING | threes)


def _speak(tables: Tables, seat: int, acts: Array, plays: Array, keeps: Array) -> None:
    hand = tables.hands[seat]
    tables.pile |= hand * (acts & ~plays)
    rows = np.flatnonzero(acts & plays & (hand != 0))
    kept = hand[rows] & keeps[rows]
    wanted = HAND_SIZE - count(kept)
    tables.playing[seat, rows], tables.drawn[seat, rows] = True, wanted

    short = wanted > count(tables.stock[rows])
    last_cards, spent = tables.stock[rows] * short, rows[short]
    tables.stock[spent], tables.pile[spent] = tables.pile[spent], 0
    tables.reshuffled[spent] = True
    draws = _draw(tables, rows, wanted - count(last_cards), tables.me[rows] == seat)
    tables.pile[rows] |= hand[rows] ^ kept
    hand[rows] = kept | last_cards | draws


def _draw(tables: Tables, rows: Array, wanted: Array, mine: Array) -> Array:
    """The learner draws from the bottom, so that its choice changes few of the others' cards."""
    first, later = tables.first_order.take(rows, 1), tables.later_order.take(rows, 1)
    order = np.where(tables.reshuffled[rows], later, first)
    stock, draws = tables.stock[rows], np.zeros(len(rows), np.int64)
    for index in np.where(mine, order[::-1], order):
        draws |= stock & (count(draws) < wanted).astype(np.int64) << index
    tables.stock[rows] ^= draws
    return draws
