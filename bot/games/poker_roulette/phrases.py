"""Phrases that the table, the panel and the records share."""

from bot.games.poker_roulette.betting import RAISE, Action, Betting
from bot.games.poker_roulette.payments import Payout
from bot.games.poker_roulette.ranking import Category, HandRank
from bot.locales.text import Sum, Text, Who

# How many of a hand's cards its name speaks of. The rest are kickers.
_CARDS_NAMED = {
    Category.FOUR_OF_A_KIND: 4,
    Category.THREE_OF_A_KIND: 3,
    Category.TWO_PAIR: 4,
    Category.PAIR: 2,
}

# For a sentence on a phone, which would wrap in the middle of a hand.
UNBREAKING_HYPHEN = "\u2011"


def say(key: str, /, **args: object) -> Text:
    return Text(f"poker-roulette-{key}", **args)


def category_name(category: Category) -> Text:
    return say("category", category=category.name)


def rank_plural(rank: str) -> Text:
    # Fluent matches a digit only with a number.
    return say("ranks", rank=int(rank) if rank.isdigit() else rank)


def hand_name(rank: HandRank, hyphen: str = "-") -> Text:
    """Flushes meet so often that theirs spells out all five ranks."""
    ranks = rank.ranks
    return say(
        "hand",
        category=rank.category.name,
        ranks=hyphen.join(ranks).replace("T", "10"),
        first=rank_plural(ranks[0]),
        second=rank_plural(ranks[3]),
    )


def winning_hand_name(best: HandRank, beaten: HandRank) -> Text:
    """With its kicker, if that is all that sets it apart."""
    name = hand_name(best, UNBREAKING_HYPHEN)
    if best.category is not beaten.category or best.category not in _CARDS_NAMED:
        return name
    pairs = zip(best.ranks, beaten.ranks, strict=True)
    place = next(place for place, (own, other) in enumerate(pairs) if own != other)
    if place < _CARDS_NAMED[best.category]:
        return name
    return say("kicker", hand=name, rank=Text("rank-name", rank=best.ranks[place]))


def sum_for(betting: Betting, payout: Payout, seat: int) -> Sum:
    """A seat's net result in its parts."""
    main, *sides = payout.pots
    won = "share" if main.winners[1:] else "main-pot" if sides else "pot"
    parts = {
        won: main.share(seat),
        "side-pots": sum(pot.share(seat) for pot in sides),
        "ante": -betting.antes[seat],
        "bet": -betting.bets[seat],
        "returned": payout.returned[seat],
    }
    count = sum(seat in pot.winners for pot in sides)
    return Sum(tuple((say(f"part-{name}", count=count), n) for name, n in parts.items() if n))


def bet_before(betting: Betting, action: Action) -> int:
    earlier = betting.actions[: betting.actions.index(action)]
    return max((other.bet for other in earlier if other.seat == action.seat), default=0)


def action_name(betting: Betting, action: Action) -> str:
    """What players call an action: a first raise is a bet, and a last chip is all in."""
    if action.bet == betting.reach(action.seat):
        return "all-in"
    first_raise = next((other for other in betting.actions if other.kind == RAISE), None)
    return "bet" if action == first_raise else action.kind


def action_line(betting: Betting, action: Action) -> Text:
    return say(
        "action", action=action_name(betting, action), player=Who(action.seat), bet=action.bet
    )
