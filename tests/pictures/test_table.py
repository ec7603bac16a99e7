from dataclasses import replace

import pytest
from PIL import ImageChops

from bot.games.cards import Card, Deck, parse_cards
from bot.games.scene import SeatScene, TableScene
from bot.locales.localizer import Localizer
from bot.locales.text import Text
from bot.pictures import amounts, table_picture
from tests.pictures.scenes import NAMES, pixels

VOICE = Localizer("en", Deck.SPANISH, NAMES)
WORDS = Text("picture-left")
TABLE = TableScene(tuple(SeatScene(seat, 95) for seat in range(6)), 5, None, 30, Card("7D"))


def with_seat(scene, seat, **changes):
    seats = [replace(each, **changes) if each.seat == seat else each for each in scene.seats]
    return replace(scene, seats=tuple(seats))


def changed_area(before, after):
    return ImageChops.difference(
        *(pixels(table_picture(s, VOICE)) for s in (before, after))
    ).getbbox()


@pytest.mark.parametrize(
    "change", [{"dealer": 0}, {"turn": 1}, {"pot": 35}, {"turn_up": None}, {"turn_up_taken": True}]
)
def test_each_fact_of_the_table_shows_in_pixels_and_alt_text(change):
    changed = replace(TABLE, **change)
    assert changed_area(TABLE, changed)
    assert table_picture(changed, VOICE).alt != table_picture(TABLE, VOICE).alt


@pytest.mark.parametrize(
    "change",
    [
        {"stack": 10**15},
        {"stack": 99_999, "status": Text("picture-chart-empty")},
        {"cards": (None,) * 5},
        {"cards": parse_cards("AS KS QS JS 7S"), "caption": Text("picture-hand-empty")},
        {"cards": parse_cards("AS KS QS JS 7S"), "caption": WORDS, "winning": True},
        {"sitting_out": True},
        {"winning": True, "net": 99_999},
        {"net": -(10**9)},
    ],
)
def test_what_a_seat_shows_stays_in_its_own_part_of_the_table(change):
    left, _, right, bottom = changed_area(TABLE, with_seat(TABLE, 1, **change))
    assert 300 <= left < right <= 600
    assert bottom <= 296


def test_seats_run_clockwise():
    corners = [changed_area(TABLE, with_seat(TABLE, seat, stack=1))[:2] for seat in range(6)]
    cells = [(x // 300, y // 350) for x, y in corners]
    assert cells == [(0, 0), (1, 0), (2, 0), (2, 1), (1, 1), (0, 1)]


def test_words_that_are_not_drawn_leave_the_picture_alone():
    wordy = replace(TABLE, facts=(WORDS,), lines=(WORDS,), waiting_for=WORDS, result=(WORDS,))
    assert table_picture(wordy, VOICE) == table_picture(TABLE, VOICE)


def test_alt_text_tells_what_is_shown():
    seats = SeatScene(0, 1, cards=(Card("QH"),), winning=True), SeatScene(1, 95, cards=(None,) * 2)
    scene = TableScene(seats, dealer=0, turn=1, pot=10, turn_up=Card("AD"))
    assert table_picture(scene, VOICE).alt == (
        "The table, with 10 in the pot. Trump card: ace of coins. "
        "Ana (seat 1): 1 chip, dealer, knight of cups, best card. "
        "🤖 Begoña (seat 2): 95 chips, to act, 2 cards face down."
    )


@pytest.mark.parametrize(
    ("net", "shown"),
    [(0, "±0"), (99_999, "+99,999"), (-123_456, "−123K"), (1_240_000, "+1.2M"), (10**9, "+1B")],
)
def test_large_amounts_are_shortened(net, shown):
    assert amounts.signed(net, VOICE) == shown
