import pytest

from bot.locales.localizer import Localizer
from bot.pictures import panel_picture
from tests.pictures.scenes import NAMES, hand_of, pixels, steps_of_a_hand, table_of


def picture(match, seat, language="en"):
    say = Localizer(language, match.game.decks[0], NAMES)
    return panel_picture(table_of(match), hand_of(match, seat), seat, "hand 1 of 6", say)


@pytest.mark.parametrize(("game", "players"), [("julepe", 6), ("julepe", 2), ("poker-roulette", 5)])
def test_each_step_of_a_hand_is_drawn_small_enough_for_a_phone(game, players):
    for match in steps_of_a_hand(game, players, seed=3):
        width, height = pixels(picture(match, match.to_act or 0)).size
        assert width == 900 and height <= 750


def test_a_result_lists_the_winner_first_and_calls_the_reader_you():
    *_, end = steps_of_a_hand("poker-roulette", 5, seed=3)
    rows = picture(end, 2, "es").subject.seats
    assert rows[0].has_won and not rows[-1].has_won
    assert [row.name.number for row in rows if row.name.given == "Tú"] == [3]


@pytest.mark.parametrize(("game", "pot"), [("julepe", "Plato"), ("poker-roulette", "Bote")])
def test_the_pot_has_the_name_that_the_games_text_gives_it(game, pot):
    match = next(steps_of_a_hand(game, 3))
    assert picture(match, 0, "es").subject.heading.pot_label == pot
    assert any(pot in Localizer("es")(fact) for fact in table_of(match).facts)
