"""The fixed yardstick that other computer players are measured against. It never changes."""

import random

from bot.games.cards import Card, Cards, Suit
from bot.games.julepe.public import Phase
from bot.games.julepe.state import NO_SWAP, PASS, STAY, SWAPS, View, discard, play
from bot.games.julepe.tricks import strength, winners_among
from bot.games.moves import Move


def casual(view: View, _rng: random.Random) -> Move:
    table = view.table
    match table.phase:
        case Phase.SWAP:
            return SWAPS[0] if table.turn_up.rank == "A" else NO_SWAP
        case Phase.DECLARE:
            trumps = [card.rank for card in view.held if card.suit is table.trump]
            return STAY if len(trumps) >= 2 or "A" in trumps else PASS
        case Phase.DISCARD:
            return discard(casual_discards(view.held, table.trump))
        case _:
            return play(casual_card(view))


def casual_discards(held: Cards, trump: Suit) -> Cards:
    return tuple(card for card in held if card.suit is not trump and card.rank != "A")


def casual_card(view: View) -> Card:
    trick, trump = view.table.trick_cards, view.table.trump
    rising = tuple(sorted(view.playable, key=lambda card: strength(card, trump)))
    if not trick:
        return rising[-1]
    return (winners_among(rising, trick, trump) or rising)[0]
