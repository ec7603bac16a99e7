"""All that a seat can see, as the small whole numbers that the networks read.

Training calls these functions with arrays, a row for each of many hands, and play calls them with
plain integers. So they never branch on a value, and the two cannot drift apart. Any change here
needs the networks trained again.
"""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from bot.games.julepe.dealing import HAND_SIZE
from bot.games.julepe.expert.bits import (
    EVERY_CARD,
    SIDE_ACES,
    TRUMP_ACE,
    TRUMPS,
    Arithmetic,
    Number,
    above,
)

MOST_RIVALS = 5
# A network has outputs for each action. In the tricks, an action is a card's place in the hand,
# from the strongest. Before them it is a bit for the place of each card kept, or one of these.
PASSING, NOT_SWAPPING, SWAPPING = range(1 << HAND_SIZE, (1 << HAND_SIZE) + 3)
OUTPUTS = ("pots", "safe", "wins")  # the expected result, and the chances of each
_EIGHTHS = 8


class SeatFacts(NamedTuple):
    """What everyone knows of a player. An empty chair is all zeros."""

    to_speak: Number = 0
    playing: Number = 0
    deals: Number = 0
    ante: Number = 0  # what playing costs
    spare: Number = 0  # what is left after that
    owes: Number = 0  # on failing, in pots
    wanted: Number = 0  # tricks still needed
    taken: Number = 0
    after_passes: Number = 0  # how many had passed when they came in
    drawn: Number = 0
    second_hand: Number = 0  # how many of those came from reshuffled discards
    played: Number = 0
    led: Number = 0
    card: Number = 0  # in this trick
    lacks: Number = 0  # cards that the rules would have made them play
    unlikely: Number = 0  # cards that most people would have played


class TableFacts(NamedTuple):
    seated: Number = 0
    must_beat: Number = 0
    may_excuse: Number = 0
    next_pot: Number = 0
    double: Number = 0
    carried: Number = 0
    turn_up: Number = 0
    blind: Number = 0  # the swap is still to be decided
    swapped: Number = 0
    stock: Number = 0  # below zero once the discards have been reshuffled
    suit: Number = 0  # led to this trick
    best: Number = 0  # in this trick


class Position(NamedTuple):
    """`rivals` are in their order of play after the seat, filled up with empty chairs."""

    held: Number
    discards: Number
    own: SeatFacts
    rivals: Sequence[SeatFacts]
    table: TableFacts

    @property
    def pot(self) -> Number:
        """The pot if this seat plays. The networks count chips in pots."""
        antes = (rival.ante * (rival.playing | rival.deals) for rival in self.rivals)
        return self.table.carried + self.own.ante + sum(antes)


def after_card(seat: SeatFacts, card: Number, table: TableFacts, by: Arithmetic) -> SeatFacts:
    """Notes what a card shows of the rest of its player's hand."""
    its, winners = by.suit(card), by.beaters(table.best)
    strays = (table.suit != 0) & (its != table.suit)
    loses = (table.suit != 0) & (card & winners == 0)
    trumps_due = TRUMPS & (winners | EVERY_CARD * (table.may_excuse == 0))
    lacks = table.suit * strays | trumps_due * (strays & (its != TRUMPS))
    lacks |= (winners & its) * (loses * table.must_beat)
    cheaper = its & card - 1 & (winners | EVERY_CARD * loses)
    return seat._replace(
        played=seat.played | card,
        led=seat.led | card * (table.suit == 0),
        card=card,
        lacks=seat.lacks | lacks,
        unlikely=seat.unlikely | lacks | cheaper | (winners & its) * loses,
    )


def draw_features(position: Position, by: Arithmetic) -> list[Number]:
    held, _, own, rivals, table = position
    count, pot = by.count, position.pot

    def eighths(chips: Number) -> Number:
        return by.least(_EIGHTHS * chips // pot, 3 * _EIGHTHS)

    players, waiting = sum(r.playing for r in rivals), sum(r.to_speak for r in rivals)
    features = [*table[:5], table.blind, table.swapped, table.stock, own.deals, own.wanted]
    features += [by.least(by.least(table.stock, 0) * -1, 9), eighths(table.carried)]
    features += [eighths(own.ante), eighths(own.spare), eighths(by.least(own.spare, pot))]
    features += [players > number for number in range(4)]
    features += [waiting > number for number in range(MOST_RIVALS)]
    features += [table.seated - 1 - players - waiting > number for number in range(4)]
    features += [sum(r.playing * (r.drawn == n) for r in rivals) for n in range(HAND_SIZE + 1)]
    features += [sum(r.after_passes for r in rivals), sum(r.second_hand for r in rivals)]
    covers = [eighths(by.least(rival.spare, 2 * pot)) for rival in rivals]
    for among in ([r.playing for r in rivals], [r.to_speak for r in rivals]):
        features.append(sum(cover * is_in for cover, is_in in zip(covers, among, strict=True)) // 2)
        features.append(sum((c < _EIGHTHS) * is_in for c, is_in in zip(covers, among, strict=True)))
    features.append(sum(cover * rival.deals for cover, rival in zip(covers, rivals, strict=True)))
    features.append(eighths(sum(rival.ante * rival.to_speak for rival in rivals)))
    features += [table.turn_up >= TRUMP_ACE >> place for place in range(9)]
    features += [held & TRUMP_ACE >> place != 0 for place in range(10)]
    features += [count(held & TRUMPS) > number for number in range(4)]
    unseen = unseen_by(position)
    cards = by.from_the_top(held, HAND_SIZE)
    suits = [by.suit(card) for card in cards]
    for card, its in zip(cards, suits, strict=True):
        features += _card_features(card, its, held, unseen, by)
        features.append(table.swapped * (its == TRUMPS) * (card < table.turn_up))
    return features + _suit_pairs(suits)


def card_features(position: Position, by: Arithmetic) -> list[Number]:
    held, _, own, rivals, table = position
    count, pot, unseen, left = by.count, position.pot, unseen_by(position), by.count(held)
    cards = by.from_the_top(held, HAND_SIZE)
    suits = [by.suit(card) for card in cards]
    higher = [unseen & its & above(card) for card, its in zip(cards, suits, strict=True)]
    winners, present = by.beaters(table.best), sum(rival.playing for rival in rivals)
    waits = [rival.playing * (rival.card == 0) for rival in rivals]
    theirs = [unseen * rival.playing & ~rival.lacks for rival in rivals]

    def stakes(seat: SeatFacts) -> list[Number]:
        owed = by.least(seat.spare, seat.owes * pot) * _EIGHTHS // pot
        needs = [seat.wanted > 0, seat.wanted > 1, seat.wanted > left, seat.wanted == left]
        return [seat.deals, owed, seat.taken, *needs, seat.drawn, seat.second_hand]

    features = [*table[:4], table.swapped, *stakes(own), own.wanted, sum(waits), sum(waits) == 0]
    features += [present > number for number in range(1, 4)]
    features += [left > number for number in range(1, HAND_SIZE)]
    features += [table.seated - 1 - present, sum(rival.second_hand for rival in rivals)]
    features += [count(held & TRUMPS), count(unseen & TRUMPS), count(unseen & SIDE_ACES)]
    features += [unseen & TRUMP_ACE >> place != 0 for place in range(3)]
    features += [table.suit == 0, table.suit == TRUMPS, table.best & TRUMPS != 0]
    features += [held & table.suit != 0, held & winners != 0, count(unseen & table.suit)]
    features += [by.rank(table.best), count(unseen & winners & by.suit(table.best))]
    features += [count(own.played & TRUMPS), own.lacks & TRUMPS == TRUMPS]
    for card, its, over in zip(cards, suits, higher, strict=True):
        features += _card_features(card, its, held, unseen, by)
        features += [card & table.suit != 0, card & winners != 0, count(unseen & its)]
        voids = [wait * (may & its == 0) for wait, may in zip(waits, theirs, strict=True)]
        features += [
            sum(void * (may & TRUMPS != 0) for void, may in zip(voids, theirs, strict=True)),
            sum(wait * (may & over != 0) for wait, may in zip(waits, theirs, strict=True)),
        ]
    features += _suit_pairs(suits)
    for rival, wait, may in zip(rivals, waits, theirs, strict=True):
        likely, shown = may & ~rival.unlikely, rival.played & TRUMPS
        known = table.turn_up * (table.swapped * rival.deals) & unseen
        features += [*stakes(rival), wait, (rival.card == table.best) & (rival.card != 0)]
        features += [rival.drawn > 2, rival.drawn > 3, rival.after_passes, known != 0]
        features += [known > cards[0], count(shown), by.rank(by.highest(shown))]
        features += [count(rival.played & SIDE_ACES), count(rival.led & TRUMPS)]
        features += [count(rival.led & ~TRUMPS), may & TRUMPS != 0, count(likely & TRUMPS)]
        features += [may & table.suit != 0, count(likely & winners & by.suit(table.best))]
        features += [count(likely & over) for over in higher[:2]]
        features += [may & its != 0 for its in suits[1:]]
    return features


def unseen_by(position: Position) -> Number:
    held, discards, own, rivals, table = position
    played = own.played + sum(rival.played for rival in rivals)
    return EVERY_CARD & ~(held | discards | played | table.turn_up * (table.swapped == 0))


def _card_features(
    card: Number, its: Number, held: Number, unseen: Number, by: Arithmetic
) -> list[Number]:
    higher, is_trump = by.count(unseen & its & above(card)), its == TRUMPS
    tops = [(card != 0) & (higher <= number) for number in range(3)]
    return [is_trump, higher, higher * is_trump, *tops, by.count(held & its), by.rank(card)]


def _suit_pairs(suits: Sequence[Number]) -> list[Number]:
    return [(one == other) & (one != 0) for one, other in combinations(suits, 2)]
