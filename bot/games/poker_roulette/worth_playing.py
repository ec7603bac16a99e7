"""Which deals are played apart. docs/shuffles.md publishes this rule, so it never changes."""

from bot.games.cards import parse_cards
from bot.games.poker_roulette.ranking import rank_hand
from bot.games.poker_roulette.state import View

_WEAKEST = rank_hand(parse_cards("AH 6H 4H 3H 2H"))


def is_worth_playing(view: View) -> bool:
    """An ace-high flush or better: some are worth a raise, and some should fold to a bet."""
    return rank_hand(view.cards) >= _WEAKEST
