"""A newcomer's first game of each kind, from the club card to the result, by touch alone."""

import pytest

from tests.browser.newcomer import CARD, FORM, PICKED, Newcomer

pytestmark = pytest.mark.browser


@pytest.fixture
def arguments():
    return ["tests.browser.quick_demo"]


def test_a_first_game_of_julepe(phone):
    newcomer = Newcomer(phone)

    def wants():
        first = "julepe-button-pass" if PICKED in newcomer.done else "button-choose"
        return [CARD, "julepe-button-no-swap", first, "julepe-button-keep"]

    newcomer.tap("button-practise", nth=0)
    newcomer.play(wants, until="challenge-score")
    assert {CARD, PICKED, "button-deal-on"} <= set(newcomer.done)
    newcomer.tap("button-compare")
    newcomer.tap("button-alone-scores")


def test_a_first_game_of_poker_roulette(phone):
    newcomer = Newcomer(phone)

    def wants():
        names = ["check", "fold"] if FORM in newcomer.done else ["other", "check", "fold"]
        return [f"poker-roulette-button-{name}" for name in names]

    newcomer.tap("button-practise")
    newcomer.play(wants, until="challenge-score")
    assert {FORM, "button-deal-on"} <= set(newcomer.done)
    newcomer.tap("button-again")
