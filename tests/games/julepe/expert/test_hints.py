import random
import re

import pytest

from bot.games.cards import Deck
from bot.games.julepe import JULEPE
from bot.games.julepe.expert.guesswork import Guesser
from bot.games.julepe.state import NO_SWAP, PASS, STAY
from bot.locales.localizer import Localizer
from tests.games.julepe.hands import RULES, after, at_the_tricks, on_turn, rigged

SAY = Localizer(emblems=tuple("♠♥♦♣"))
GOOD = "AD 3D 2C 4C 5C"
OTHER = "KS QS JS 7S 6S"


def hint(state):
    return JULEPE.hint(on_turn(state), random.Random(0))


def test_a_hint_to_pass_gives_the_odds_and_the_cost():
    advice = hint(after(rigged("2S 4S 2H 4H 5H", OTHER, carried=20), NO_SWAP))
    assert advice.move == PASS
    words = (
        r"Pass\. This hand takes two tricks about (\d+)% of the time, and failing costs about 30"
    )
    assert 40 < int(re.match(words, SAY(advice.reason))[1]) < 70


def test_a_certain_hand_is_called_certain():
    state = at_the_tricks("AD 3D KD QD JD", OTHER)
    assert SAY(hint(state).reason) == (
        "Lead the A♦. You then reach 2 tricks about 100% of the time and win the pot 100%."
    )
    state = after(state, "AD", "KS", "3D", "QS", "KD", "JS", "QD", "7S", "JD")
    assert SAY(hint(state).reason) == (
        "Play the 6♠: it is the only card allowed. No card can get you to 2 tricks now."
    )


@pytest.mark.parametrize(
    ("kind", "state"),
    [
        ("swap", rigged(GOOD, OTHER, turn_up="KD")),
        ("no-swap", rigged(GOOD, OTHER)),
        ("pass", after(rigged(OTHER, GOOD, "2H 4H 5H 6H 7H"), NO_SWAP)),
        ("stay", after(rigged(GOOD, OTHER), NO_SWAP)),
        ("open", after(rigged(GOOD, OTHER), NO_SWAP, STAY)),
        ("open", after(rigged("AD 3D AH AC 4D", OTHER), NO_SWAP, STAY)),
        ("open", at_the_tricks(GOOD, OTHER)),
        ("open", after(at_the_tricks(OTHER, GOOD), "KS")),
        ("safe", after(at_the_tricks(GOOD, OTHER), "AD", "6S", "3D", "7S")),
    ],
)
def test_every_decision_has_the_experts_move_and_odds_in_both_languages(kind, state):
    view, advice = on_turn(state), hint(state)
    assert advice.reason.key == f"julepe-odds-{kind}"
    assert advice.move == JULEPE.decide("expert", view, random.Random(0))
    assert advice.move in RULES.offer(view)
    for language in ("en", "es"):
        assert re.search(r"\d+ ?%", Localizer(language, Deck.SPANISH)(advice.reason))


def test_a_hand_that_no_deal_explains_still_gets_a_move_without_odds(monkeypatch):
    monkeypatch.setattr(Guesser, "guess", lambda *_: None)
    assert SAY(hint(at_the_tricks("AD 3D KD QD JD", OTHER)).reason) == "Lead the A♦."
