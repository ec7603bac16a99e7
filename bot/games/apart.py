"""Deals played apart, chosen so that the seat has something to play for.

docs/shuffles.md publishes the rule. It reads the seat's view alone, so it tells nothing of the
other hands.
"""

import itertools
from dataclasses import replace
from typing import Any

from bot.games.catalog import GAMES
from bot.games.chance import Shoe
from bot.games.contract import AnyGame, Deal
from bot.games.match import Match, Terms


def fresh_hand(terms: Terms, shoe: Shoe, number: int) -> Match:
    """Hand `number` of a set at a full table, with fresh stacks. It may need `advance`."""
    match = Match.begin(terms, shoe, GAMES[terms.game].most_players)
    for _ in range(number - 1):
        match = replace(match, settled=True).next_hand()
    return match


def chosen_hand(terms: Terms, shoe: Shoe, number: int, seat: int) -> Match:
    match = fresh_hand(terms, shoe, number)
    deal = Deal(terms.ante, match.options, match.dealer, match.stacks, 0, "")
    candidate, hand = first_worth_playing(match.game, deal, shoe, number, seat)
    return replace(match, hand=hand, chosen_for=seat, candidate=candidate)


def first_worth_playing(
    game: AnyGame, deal: Deal, shoe: Shoe, number: int, seat: int
) -> tuple[int, Any]:
    """The number of that candidate, and its state."""
    rules = game.rules
    for candidate in itertools.count():
        hand = dealt = rules.start(replace(deal, seed=shoe.hand_seed(number, candidate)))
        while rules.to_act(dealt) is None and rules.outcome(dealt) is None:
            dealt = rules.advance(dealt)
        if game.is_worth_playing(rules.view(dealt, seat)):
            break
    return candidate, hand
