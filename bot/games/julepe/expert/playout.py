"""Plays the tricks of an imagined hand by rules of thumb. This is the expert's inner loop."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from bot.games.julepe.expert.bits import BEATERS_OF, SUIT_OF, TRUMPS, highest, lowest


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
    if side.bit_count() == 1 and (players == 2 or TRUMPS & ~gone & ~hand < hand):
        return highest(hand)
    return highest(side) if players == 2 else lowest(side)


@cache
def followers(players: int) -> tuple[tuple[int, ...], ...]:
    """For each leader, the others in turn."""
    return tuple(
        tuple((leader + step) % players for step in range(1, players)) for leader in range(players)
    )


def play_from_start(hands: list[int], shrewd: Sequence[bool], gone: int) -> list[int]:
    players = len(hands)
    card = shrewd_lead(hands[0], gone, players) if shrewd[0] else highest(hands[0])
    hands[0] ^= card
    start = Position((0,) * players, gone | card, followers(players)[0], SUIT_OF[card], card, 0)
    return play_out(hands, shrewd, start)


def play_out(hands: list[int], shrewd: Sequence[bool], start: Position) -> list[int]:
    """Empty the hands and count each one's tricks.

    Everyone beats the trick if they can, which also obeys `must_beat`, or else plays low.
    Those who are not shrewd beat it as cheaply as they can, and lead their highest card.
    """
    taken, gone, waiting = list(start.taken), start.gone, start.waiting
    suit, beaters, winner = start.suit, BEATERS_OF[start.best], start.winner
    after = followers(len(hands))
    while True:
        for player in waiting:
            hand = hands[player]
            legal = hand & suit or hand & TRUMPS or hand
            if winners := legal & beaters:
                # With only winning trumps and more to follow, the cheapest would be overtaken.
                firm = shrewd[player] and suit == TRUMPS and winners == legal
                card = highest(winners) if firm and player != waiting[-1] else winners & -winners
                beaters, winner = BEATERS_OF[card], player
            else:
                card = legal & -legal
            hands[player] = hand ^ card
            gone |= card
        taken[winner] += 1
        if not (hand := hands[winner]):
            return taken
        card = shrewd_lead(hand, gone, len(hands)) if shrewd[winner] else highest(hand)
        hands[winner] = hand ^ card
        gone |= card
        suit, beaters, waiting = SUIT_OF[card], BEATERS_OF[card], after[winner]
