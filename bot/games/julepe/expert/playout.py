"""Plays the tricks of an imagined hand by rules of thumb. This is the expert's inner loop."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from bot.games.julepe.expert.bits import BEATERS_OF, SIDE_ACES, SUIT_OF, TRUMPS, highest, lowest


@dataclass(frozen=True, slots=True)
class Position:
    """A moment just after a card was played. Players are numbered in their order of play."""

    taken: tuple[int, ...]
    gone: int  # cards that everyone knows are in nobody's hand
    waiting: Sequence[int]  # still to play to this trick
    suit: int
    best: int
    winner: int


def shrewd_lead(hand: int, gone: int, players: int) -> int:
    """Save trumps: a side card makes others spend theirs, and a trump kept can take one back."""
    side = hand & ~TRUMPS
    if side in (0, hand):
        return highest(hand)
    if side.bit_count() == 1:
        if hand.bit_count() > 3:
            return highest(hand) if side & SIDE_ACES else side
        if players == 2 or _has_top_trump(hand, gone):
            return highest(hand)
    return highest(side) if players == 2 else lowest(side)


def _has_top_trump(hand: int, gone: int) -> bool:
    return TRUMPS & ~gone & ~hand < hand


def _shrewd_trump(trumps: int, winners: int, gone: int, players: int, must_beat: bool) -> int:
    """On a trump lead with others still to play, a card that may be overtaken is wasted."""
    safe = _has_top_trump(trumps, gone)
    if winners == trumps:
        return highest(winners) if safe or players <= 3 else lowest(winners)
    ducks = not (safe or must_beat) and (players > 3 or trumps.bit_count() > 2)
    return lowest(trumps if ducks else winners)


@cache
def followers(players: int) -> tuple[tuple[int, ...], ...]:
    """For each leader, the others in turn."""
    return tuple(
        tuple((leader + step) % players for step in range(1, players)) for leader in range(players)
    )


def play_from_start(
    hands: list[int],
    shrewd: Sequence[bool],
    gone: int,
    must_beat: bool = False,
    may_excuse: bool = False,
) -> list[int]:
    players = len(hands)
    card = shrewd_lead(hands[0], gone, players) if shrewd[0] else highest(hands[0])
    hands[0] ^= card
    start = Position((0,) * players, gone | card, followers(players)[0], SUIT_OF[card], card, 0)
    return play_out(hands, shrewd, start, must_beat, may_excuse)


def play_out(
    hands: list[int],
    shrewd: Sequence[bool],
    start: Position,
    must_beat: bool = False,
    may_excuse: bool = False,
) -> list[int]:
    """Empty the hands and count each one's tricks.

    Those who are not shrewd play as `casual` does: they lead their highest card, beat the trick
    as cheaply as they can, or else play low.
    """
    taken, gone, waiting = list(start.taken), start.gone, start.waiting
    suit, beaters, winner = start.suit, BEATERS_OF[start.best], start.winner
    after = followers(len(hands))
    while True:
        for player in waiting:
            hand = hands[player]
            legal = hand & suit or hand & TRUMPS or hand
            if not (winners := legal & beaters):
                card = hand & -hand if may_excuse and not hand & suit else legal & -legal
            elif shrewd[player] and suit == TRUMPS and player != waiting[-1]:
                card = _shrewd_trump(legal, winners, gone, len(hands), must_beat)
                if card & winners:
                    beaters, winner = BEATERS_OF[card], player
            else:
                card = winners & -winners
                beaters, winner = BEATERS_OF[card], player
            hands[player] = hand ^ card
            gone |= card
        taken[winner] += 1
        if not (hand := hands[winner]):
            return taken
        card = shrewd_lead(hand, gone, len(hands)) if shrewd[winner] else highest(hand)
        hands[winner] = hand ^ card
        gone |= card
        suit, beaters, waiting = SUIT_OF[card], BEATERS_OF[card], after[winner]
