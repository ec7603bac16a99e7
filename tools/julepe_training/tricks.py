"""The tricks of many hands at once.

The learner is player 0, with no cards if it passed, and the others follow in their order of play.
"""

from dataclasses import dataclass

import numpy as np

from bot.games.julepe.expert.bits import EVERY_CARD, TRUMPS
from bot.games.julepe.expert.features import TENTHS, CardChoice, Rival, Setting, card_features
from bot.games.julepe.public import TRICKS_NEEDED
from tools.julepe_training.masks import (
    ARRAYS,
    Array,
    beaters_of,
    count,
    either,
    equals_of,
    highest,
    lowest,
    stacked,
    suit_of,
)
from tools.julepe_training.tables import DEALER, SEATS, Style, Tables

_PLAYERS = np.arange(SEATS, dtype=np.int8)[:, None]


@dataclass
class Tricks:
    setting: Array
    players: Array
    hands: Array
    style: Array
    deals: Array
    needed: Array
    owes: Array
    drawn: Array
    second_hand: Array
    known: Array  # the turn-up, if the dealer took it
    unseen: Array
    played: Array
    possible: Array
    likely: Array
    taken: Array
    leader: Array
    winner: Array
    suit: Array  # 0 until the lead
    best: Array

    @property
    def rules(self) -> Setting:
        return Setting(*self.setting)


def begin(tables: Tables) -> Tricks:
    size, playing = len(tables.me), tables.playing
    rows = np.arange(size)
    from_me = (tables.me + _PLAYERS) % SEATS
    listed = playing[from_me, rows] | (_PLAYERS == 0)
    seats = np.take_along_axis(from_me, np.argsort(~listed, axis=0, kind="stable"), 0)
    present = playing[seats, rows]
    deals = (seats == DEALER) & present
    risks = deals & tables.swapped
    overdrawn = np.maximum(tables.drawn.cumsum(0) - tables.first_stock, 0)
    thrown = tables.thrown * (overdrawn[tables.me, rows] == overdrawn[DEALER])
    hands = tables.hands[seats, rows] * present
    leader = (seats == playing.argmax(0)).argmax(0).astype(np.int8)
    return Tricks(
        setting=stacked(tables.setting),
        players=listed.sum(0, dtype=np.int8),
        hands=hands,
        style=tables.style[seats, rows],
        deals=deals,
        needed=(TRICKS_NEEDED * present + (risks & ~tables.double)).astype(np.int8),
        owes=(TENTHS * present * (1 + (risks & tables.double))).astype(np.int8),
        drawn=tables.drawn[seats, rows],
        second_hand=np.minimum(tables.drawn, overdrawn)[seats, rows].astype(np.int8),
        known=tables.turn_up * tables.swapped,
        unseen=EVERY_CARD & ~(hands[0] | thrown | tables.turn_up * ~tables.swapped),
        played=np.zeros((SEATS, size), np.int64),
        possible=EVERY_CARD * present,
        likely=EVERY_CARD * present,
        taken=np.zeros((SEATS, size), np.int8),
        leader=leader,
        winner=leader.copy(),
        suit=np.zeros(size, np.int64),
        best=np.zeros(size, np.int64),
    )


def play_up_to_me(tricks: Tricks, rng: np.random.Generator) -> None:
    for player in range(1, SEATS):
        on_turn = (tricks.leader > 0) & (tricks.leader <= player) & (player < tricks.players)
        _rival_plays(tricks, player, np.flatnonzero(on_turn), rng)


def play_from_me(tricks: Tricks, cards: Array, rng: np.random.Generator) -> None:
    """The learner's card, and the rest of the trick."""
    _put(tricks, 0, np.arange(len(cards)), cards)
    for player in range(1, SEATS):
        _rival_plays(tricks, player, np.flatnonzero(_waiting(tricks, player)), rng)
    tricks.taken += tricks.winner == _PLAYERS
    tricks.leader = tricks.winner.copy()
    tricks.suit[:] = tricks.best[:] = 0


def my_legal_cards(tricks: Tricks) -> Array:
    return _legal(tricks, tricks.hands[0], slice(None))[0]


def features_of(tricks: Tricks, cards: Array) -> Array:
    wins = (tricks.best == 0) | (cards & beaters_of(tricks.best) != 0)
    wanted = tricks.needed - tricks.taken
    choice = CardChoice(
        card=cards,
        left=tricks.hands[0] ^ cards,
        unseen=tricks.unseen,
        suit=either(tricks.suit, suit_of(cards)),
        best=np.where(wins, cards, tricks.best),
        taken=tricks.taken[0],
        wanted=wanted[0],
        owes=tricks.owes[0],
        deals=tricks.deals[0],
    )
    rivals = [
        Rival(
            present=player < tricks.players,
            taken=tricks.taken[player],
            wanted=wanted[player],
            owes=tricks.owes[player],
            deals=tricks.deals[player],
            drawn=tricks.drawn[player],
            second_hand=tricks.second_hand[player],
            played=tricks.played[player],
            possible=tricks.possible[player],
            likely=tricks.likely[player],
            known=tricks.known * tricks.deals[player],
            waiting=_waiting(tricks, player),
            winning=(tricks.winner == player) & ~wins,
        )
        for player in range(1, SEATS)
    ]
    return stacked(card_features(choice, rivals, tricks.rules, ARRAYS))


def my_payout(tricks: Tricks) -> Array:
    """In pots, with an equal share of whatever is carried."""
    failed = tricks.taken < tricks.needed
    made = tricks.taken * ~failed
    winners = (made == made.max(0)) & (made > 0)
    paid = tricks.owes * failed / TENTHS
    whole = 1 + paid.sum(0)
    prize = np.where(tricks.rules.next_pot, 1, whole) * winners.any(0)
    mine = prize * winners[0] / np.maximum(winners.sum(0), 1) - paid[0]
    return np.asarray(mine + (whole - prize) / tricks.rules.seated)


def _waiting(tricks: Tricks, player: int) -> Array:
    return np.asarray(player < either(tricks.leader, tricks.players))


def _legal(tricks: Tricks, hand: Array, rows: Array | slice) -> tuple[Array, Array]:
    """The cards that may be played, and those of them that beat the trick."""
    suit, rules = tricks.suit[rows], tricks.rules
    following = hand & suit
    legal = either(following, either(hand & TRUMPS * (suit != 0), hand))
    winners = legal & beaters_of(tricks.best[rows])
    legal = np.where(rules.may_excuse[rows] & (following | winners == 0), hand, legal)
    return either(winners * rules.must_beat[rows], legal), winners


def _rival_plays(tricks: Tricks, player: int, rows: Array, rng: np.random.Generator) -> None:
    hand, suit, style = tricks.hands[player][rows], tricks.suit[rows], tricks.style[player][rows]
    legal, winners = _legal(tricks, hand, rows)
    cards = np.where(suit == 0, highest(hand), lowest(either(winners, legal)))
    odd = np.flatnonzero(style >= Style.SHREWD)
    cards[odd] = _odd_cards(legal[odd], suit[odd], style[odd], cards[odd], rng)
    _read_tells(tricks, player, rows, cards)
    _put(tricks, player, rows, cards)


def _odd_cards(
    legal: Array, suit: Array, style: Array, usual: Array, rng: np.random.Generator
) -> Array:
    """The shrewd mostly lead side cards and often duck a trump lead."""
    chance, side = rng.random(len(legal)), legal & ~TRUMPS
    lead = either(np.where(chance < 0.6, lowest(side), highest(side) * (chance < 0.85)), usual)
    shrewd = np.select([suit == 0, (suit == TRUMPS) & (chance < 0.4)], [lead, lowest(legal)], usual)
    skips, rest = rng.integers(count(legal)), legal
    for skipped in range(skips.max(initial=0)):
        rest = rest ^ lowest(rest) * (skipped < skips)
    return np.where((style == Style.RANDOM) | (chance > 0.93), lowest(rest), shrewd)


def _read_tells(tricks: Tricks, player: int, rows: Array, cards: Array) -> None:
    """What the expert's `Tells` does for one card."""
    suit, beaters, rules = tricks.suit[rows], beaters_of(tricks.best[rows]), tricks.rules
    follows, trumps, equals = cards & suit != 0, cards & TRUMPS != 0, equals_of(cards)
    choices = np.where(follows, suit, np.where(trumps, TRUMPS, EVERY_CARD))
    winners, lower = choices & beaters, lowest(equals) - 1
    loses = cards & winners == 0
    no_trumps = TRUMPS & ~(~beaters * rules.may_excuse[rows]) | suit
    void = ~follows * np.where(trumps, suit, no_trumps)
    impossible = (void | winners * (loses & rules.must_beat[rows])) * (suit != 0)
    unlikely = np.where(loses, winners | choices & lower, winners & lower)
    unlikely = np.where(suit == 0, -(highest(equals) << 1), unlikely)
    possible, likely = tricks.possible[player][rows] & ~impossible, tricks.likely[player][rows]
    tricks.possible[player][rows] = possible
    tricks.likely[player][rows] = (likely & possible & ~unlikely) * (cards & likely != 0)


def _put(tricks: Tricks, player: int, rows: Array, cards: Array) -> None:
    best = tricks.best[rows]
    wins = (best == 0) | (cards & beaters_of(best) != 0)
    tricks.hands[player][rows] ^= cards
    tricks.played[player][rows] |= cards
    tricks.unseen[rows] &= ~cards
    tricks.suit[rows] = either(tricks.suit[rows], suit_of(cards))
    tricks.best[rows] = np.where(wins, cards, best)
    tricks.winner[rows[wins]] = player
