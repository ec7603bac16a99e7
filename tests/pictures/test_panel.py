import pytest

from bot.locales.localizer import Localizer
from bot.pictures import panel_picture
from bot.pictures.names import Name, Roster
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
    rows = picture(end, 2, "es").subject.rows
    assert rows[0].seat.has_won and not rows[-1].seat.has_won
    assert [(row.seat.name.number, row.roster.you) for row in rows if row.is_own] == [(3, "Tú")]


def test_a_member_who_calls_themselves_you_does_not_pass_for_the_reader():
    say = Localizer(names=("You", "Bo"))
    tags = Roster.of([Name.of(seat, say) for seat in range(2)], "You").tags(32, 200)
    assert [tags[number].words for number in (None, 1, 2)] == ["You", "1 · You", "Bo"]


@pytest.mark.parametrize(("game", "pot"), [("julepe", "Plato"), ("poker-roulette", "Bote")])
def test_the_pot_has_the_name_that_the_games_text_gives_it(game, pot):
    match = next(steps_of_a_hand(game, 3))
    assert picture(match, 0, "es").subject.heading.pot_label == pot
    assert any(pot in Localizer("es")(fact) for fact in table_of(match).facts)
