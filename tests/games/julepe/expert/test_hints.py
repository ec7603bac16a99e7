import random
import re

import pytest

from bot.games.cards import Card, Deck
from bot.games.julepe import JULEPE
from bot.games.julepe.expert.guesswork import Guesser
from bot.games.julepe.state import KEEP_ALL, NO_SWAP, PASS, STAY, SWAPS, play
from bot.locales.localizer import Localizer
from tests.games.julepe.hands import after, at_the_tricks, on_turn, random_hand, rigged, throw
from tests.wording import says

EMBLEMS = tuple("♠♥♦♣")
SAY = Localizer(suit_emoji=EMBLEMS)
GOOD = "AD 3D 2C 4C 5C"
OTHER = "KS QS JS 7S 6S"
THIRD = "2H 4H 5H 6H 7H"


def hint(state):
    return JULEPE.hint(on_turn(state), random.Random(0))


def assert_short(reason):
    for language in ("en", "es"):
        words = Localizer(language, Deck.SPANISH, suit_emoji=EMBLEMS)(reason)
        figures = re.findall(r"\d[\d.,]*(?![\d♠♥♦♣])", words)
        assert len(words) <= 60 and len(figures) <= 1 and ". " not in words, words


@pytest.mark.parametrize(
    ("state", "move", "other"),
    [
        (rigged(GOOD, OTHER, THIRD, turn_up="KD", swap_risk="double"), SWAPS[0], NO_SWAP),
        (rigged(GOOD, OTHER, THIRD, carried=100), NO_SWAP, SWAPS[0]),
        (after(rigged(OTHER, GOOD, THIRD), NO_SWAP), PASS, STAY),
        (after(rigged(GOOD, OTHER), NO_SWAP), STAY, PASS),
        (after(rigged(GOOD, OTHER, THIRD), NO_SWAP, STAY), throw("2C 4C 5C"), KEEP_ALL),
        (after(rigged(GOOD, OTHER), NO_SWAP, STAY, KEEP_ALL), throw(OTHER), KEEP_ALL),
        (after(rigged("7D 6D 5D 4D AH", OTHER, THIRD), NO_SWAP, STAY), KEEP_ALL, throw("AH")),
        (after(at_the_tricks(OTHER, "AS 2S AD 4C 5C"), "KS"), play(Card("AS")), play(Card("2S"))),
    ],
)
def test_the_one_figure_is_what_the_advice_gains_over_the_other_move(state, move, other):
    advice, evaluation = hint(state), JULEPE.evaluate(on_turn(state), random.Random(0))
    assert advice.move == evaluation.best.move == move
    chips = dict(advice.reason.args)["chips"]
    assert chips > 0 and chips == pytest.approx(evaluation.cost_of(other), abs=0.5)
    assert_short(advice.reason)


def test_a_hint_to_play_names_the_cards_to_change_or_those_to_keep():
    advice = hint(after(rigged("AD KS QS JS KH", THIRD, carried=60), NO_SWAP))
    assert advice.move == STAY and "Play, keeping only A♦:" in SAY(advice.reason)
    few = hint(after(rigged("AD 3D KD JS KH", THIRD), NO_SWAP))
    assert "Play, changing J♠ K♥:" in SAY(few.reason)
    assert_short(advice.reason)


def test_hints_are_short_under_any_rules():
    for number in range(4):
        for state in random_hand(number, kinds=["casual"])[number:-1:4]:
            assert_short(hint(state).reason)


def test_no_figure_is_given_where_the_choice_makes_no_difference():
    state = at_the_tricks("AD 3D KD QD JD", OTHER)
    assert says(SAY(hint(state).reason), "julepe-hint-close")
    state = after(state, "AD", "KS", "3D", "QS", "KD", "JS", "QD")
    assert says(SAY(hint(after(state, "7S", "JD")).reason), "julepe-hint-forced")


def test_a_lost_hand_is_called_lost():
    state = after(rigged("AD 3D KD QD JD", OTHER), SWAPS[0], STAY, KEEP_ALL, KEEP_ALL)
    state = after(state, "AD", "2D", "3D", "QS", "KD", "JS", "QD")
    assert says(SAY(hint(state).reason), "julepe-hint-lost")


def test_a_hand_that_no_deal_explains_still_gets_a_move_without_a_figure(monkeypatch):
    monkeypatch.setattr(Guesser, "guess", lambda *_: None)
    advice = hint(at_the_tricks(GOOD, OTHER))
    assert advice.move == play(Card("AD")) and says(SAY(advice.reason), "julepe-hint-close")
