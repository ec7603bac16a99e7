"""A move and all that its seat can see, as the small whole numbers that the networks read.

Training calls these functions with arrays, a row for each of many hands, and play calls them with
plain integers. So they never branch on a value, and the two cannot drift apart. Any change here
needs the networks trained again.
"""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from bot.games.julepe.dealing import HAND_SIZE
from bot.games.julepe.expert.bits import SIDE_ACES, TRUMP_ACE, TRUMPS, bits_of, lowest

Number = Any  # an integer or a truth value, or an array of them

TENTHS = 10
MOST_RIVALS = 5
LEAST_KEPT = lowest(SIDE_ACES >> 9)  # a side card below a queen is always changed
_TRUMP_CARDS = bits_of(TRUMPS)
_SIDE_RANKS = sum(1 << index for index in range(0, 30, 3))  # one card of each rank


class Arithmetic(NamedTuple):
    """What an integer and an array spell differently. Each gives 0 for no cards."""

    count: Callable[[Number], Number]
    highest: Callable[[Number], Number]
    suit: Callable[[Number], Number]


class Setting(NamedTuple):
    seated: Number
    must_beat: Number
    may_excuse: Number
    next_pot: Number


class Rival(NamedTuple):
    """Another player in the tricks. An empty chair is all zeros."""

    present: Number = 0
    taken: Number = 0
    wanted: Number = 0
    owes: Number = 0  # on failing, in tenths of the pot
    deals: Number = 0
    drawn: Number = 0
    second_hand: Number = 0  # how many of those came from reshuffled discards
    played: Number = 0
    possible: Number = 0
    likely: Number = 0
    known: Number = 0  # the turn-up, after a swap
    waiting: Number = 0  # still to play to this trick
    winning: Number = 0


class CardChoice(NamedTuple):
    """`suit` and `best` are those of the trick once `card` is in it."""

    card: Number
    left: Number
    unseen: Number
    suit: Number
    best: Number
    taken: Number
    wanted: Number
    owes: Number
    deals: Number


class DrawChoice(NamedTuple):
    """To pass, or to play and keep some cards; or, while `blind`, to swap or not."""

    blind: Number
    passes: Number
    held: Number
    kept: Number
    turn_up: Number
    swapped: Number
    waiting: Number  # seats still to speak after this one
    stock: Number  # below zero once the discards have been reshuffled
    ante: Number  # what playing costs, in tenths of the least pot
    double: Number


def card_features(
    choice: CardChoice, rivals: Sequence[Rival], setting: Setting, by: Arithmetic
) -> list[Number]:
    """`rivals` are in their order of play after the seat, filled up with empty chairs."""
    card, left, unseen, suit, best = choice[:5]
    count = by.count
    trumps = _from_the_top(left & TRUMPS, 3, by)
    sides = _from_the_top(left & ~TRUMPS, 4, by)
    suits = [by.suit(side) for side in sides]
    features = [*setting, choice.taken, choice.wanted, choice.wanted > 0, choice.wanted > 1]
    features += [choice.owes, choice.deals, count(left), count(left & TRUMPS)]
    features += [suit == TRUMPS, card & TRUMPS != 0, card == best, count(left & suit)]
    features += [count(unseen & cards) for cards in (TRUMPS, TRUMP_ACE, SIDE_ACES, suit)]
    features += [unseen & TRUMP_ACE >> 1 != 0, unseen & suit & SIDE_ACES != 0]
    over_best = unseen & by.suit(best) & _above(best)
    features += [count(over_best), over_best == 0]
    for trump in trumps:
        higher = count(unseen & _above(trump))
        features += [trump != 0, (trump != 0) & (higher == 0), higher]
    for side, its in zip(sides, suits, strict=True):
        higher = count(unseen & its & _above(side))
        features += [side != 0, (side != 0) & (higher == 0), higher, count(left & its)]
        features += [its == suit, unseen & its & SIDE_ACES != 0]
    features += [count(unseen & suits[0]), count(unseen & suits[1]), _side_rank(sides[0], by)]
    voids = ~(TRUMPS | suits[0] | suits[1] | suits[2] | suits[3])
    features += [count(cards & voids) for cards in (SIDE_ACES, unseen, unseen & SIDE_ACES)]
    waiting, present = sum(r.waiting for r in rivals), sum(r.present for r in rivals)
    features += [waiting, waiting == 0, present, sum(rival.second_hand for rival in rivals)]
    features += [count(left) == number for number in range(1, HAND_SIZE - 1)]

    over = [*map(_above, trumps), suits[0], suits[1], suits[0] & _above(sides[0]), voids]
    for rival in rivals:
        odd = (rival.likely == 0) & (rival.present != 0)
        cards = (rival.likely | rival.possible * odd) & unseen
        their_trumps, known = cards & TRUMPS, rival.known & ~rival.played
        features += [rival.present, rival.taken, rival.wanted, rival.owes, rival.deals, odd]
        features += [rival.drawn, rival.second_hand, rival.waiting, rival.winning]
        features += [count(rival.played & among) for among in (TRUMPS, TRUMP_ACE, SIDE_ACES)]
        features += [count(their_trumps), their_trumps != 0, rival.possible & TRUMPS != 0]
        features += [cards & TRUMP_ACE != 0, count(cards & suit), count(cards & over_best)]
        features += [count(cards & among) for among in (*over, SIDE_ACES, ~TRUMPS)]
        features += [known != 0, known > trumps[0], *_trumps_held(rival, cards, by)]
    return features


def _trumps_held(rival: Rival, cards: Number, by: Arithmetic) -> list[Number]:
    """Most people play for two trumps or the ace, and keep their trumps and aces."""
    shown = by.count(rival.played & TRUMPS)
    for_two = (rival.deals == 0) & (rival.played & TRUMP_ACE == 0) & (rival.present != 0)
    kept = HAND_SIZE * rival.present - rival.drawn - by.count(rival.played & (TRUMPS | SIDE_ACES))
    return [for_two * (shown < 2), kept > 0, kept > 1, kept > by.count(cards & SIDE_ACES)]


def draw_features(
    choice: DrawChoice, draws: Sequence[Number], setting: Setting, by: Arithmetic
) -> list[Number]:
    """`draws` has, for each number of cards, how many of those already in have drawn it."""
    count, kept = by.count, choice.kept
    players, trumps = sum(draws), count(kept & TRUMPS)
    drawn = (HAND_SIZE - count(kept)) * (choice.blind == 0) * (choice.passes == 0)
    fresh = choice.stock * (choice.stock > 0)
    unseen = TRUMPS & ~choice.held & ~(choice.turn_up * (choice.swapped == 0))
    features = [*setting, *draws, players, players == 0, players > 1, choice.blind, choice.passes]
    features += [choice.swapped, choice.ante, choice.double, choice.stock, fresh]
    features += [choice.waiting, choice.waiting == 0, choice.waiting == 1]
    features += [drawn, (drawn - fresh) * (drawn > fresh), trumps > 0, trumps > 1, trumps > 2]
    features += [count(TRUMPS & _above(choice.turn_up)), choice.turn_up == TRUMP_ACE]
    features += [count(choice.held & TRUMPS), count(choice.held & ~kept & SIDE_ACES)]
    features += [kept & trump != 0 for trump in _TRUMP_CARDS]
    for trump in _from_the_top(kept & TRUMPS, 3, by):
        higher = count(unseen & _above(trump))
        features += [higher, (trump != 0) & (higher == 0), (trump != 0) & (trump < choice.turn_up)]
    for side in _from_the_top(kept & ~TRUMPS, 3, by):
        its = by.suit(side)
        features += [side & SIDE_ACES != 0, _side_rank(side, by), count(kept & its)]
        features.append(count(choice.held & its))
    return features


def _above(card: Number) -> Number:
    return -(card << 1)


def _side_rank(card: Number, by: Arithmetic) -> Number:
    return by.count(_SIDE_RANKS & (card << 1) - 1) * (card != 0)


def _from_the_top(cards: Number, places: int, by: Arithmetic) -> list[Number]:
    top = []
    for _ in range(places):
        top.append(card := by.highest(cards))
        cards = cards ^ card
    return top
