"""Phrases that the table, the panel and the records share."""

from bot.games.poker_roulette.betting import RAISE, Action, Betting
from bot.games.poker_roulette.ranking import Category, HandRank
from bot.locales.text import Text, Who


def say(key: str, /, **args: object) -> Text:
    return Text(f"poker-roulette-{key}", **args)


def category_name(category: Category) -> Text:
    return say("category", category=category.name)


def rank_plural(rank: str) -> Text:
    # Fluent matches a digit only with a number.
    return say("ranks", rank=int(rank) if rank.isdigit() else rank)


def hand_name(rank: HandRank) -> Text:
    """Flushes meet so often that theirs spells out all five ranks."""
    ranks = rank.ranks
    return say(
        "hand",
        category=rank.category.name,
        ranks="-".join(ranks).replace("T", "10"),
        first=rank_plural(ranks[0]),
        second=rank_plural(ranks[3]),
    )


def deed(betting: Betting, action: Action) -> str:
    """What players call an action: a first raise is a bet, and a last chip is all in."""
    if action.bet == betting.reach(action.seat):
        return "all-in"
    first_raise = next((other for other in betting.actions if other.kind == RAISE), None)
    return "bet" if action == first_raise else action.kind


def action_line(betting: Betting, action: Action) -> Text:
    return say("action", deed=deed(betting, action), player=Who(action.seat), bet=action.bet)
