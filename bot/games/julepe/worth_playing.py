"""Which deals are played apart. docs/shuffles.md publishes this rule, so it never changes."""

from bot.games.julepe.state import View

_LOW = "24567J"


def is_worth_playing(view: View) -> bool:
    """A strong hand, or two low trumps that only look like one. The dealer is tempted to swap."""
    table = view.table
    if view.seat == table.dealer:  # who may not see their own cards yet
        return table.turn_up.rank in "A3"
    trumps = [card.rank for card in view.held if card.suit is table.trump]
    if len(trumps) == 2:
        return "A" in trumps or all(rank in _LOW for rank in trumps)
    return len(trumps) > 2
