"""What the others have done since a seat last looked."""

from collections.abc import Iterator

from bot.games.poker_roulette.phrases import action_line, say
from bot.games.poker_roulette.state import View
from bot.locales.text import Text


def since(earlier: View, view: View) -> Iterator[Text]:
    betting = view.betting
    if view.own_seat not in betting.still_in:
        return
    actions = betting.actions[len(earlier.betting.actions) :]
    if told := tuple(action_line(betting, a) for a in actions if a.seat != view.own_seat):
        yield say("told", action=told)
