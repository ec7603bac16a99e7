"""The yardstick that other computer players are measured against. It never changes."""

import random

from bot.games.moves import Move
from bot.games.poker_roulette.betting import CALL, raise_to
from bot.games.poker_roulette.ranking import Category, rank_hand
from bot.games.poker_roulette.rules import RULES
from bot.games.poker_roulette.state import View


def casual(view: View, rng: random.Random) -> Move:
    """With a flush or better, bet the pot, or call a bet. With less, check or fold."""
    betting = view.betting
    if rank_hand(view.cards).category < Category.FLUSH:
        return RULES.safe_move(view)
    return CALL if betting.current else raise_to(min(betting.pot, betting.reach(view.own_seat)))
