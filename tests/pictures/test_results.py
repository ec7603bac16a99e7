"""The podium and the chart of winnings."""

import random

import pytest
from PIL import Image, ImageChops

from bot.locales.localizer import Localizer
from bot.pictures import PodiumPlace, chart_picture, podium_picture
from bot.pictures.palette import CORAL, GOLD, MINT, SILVER
from tests.pictures.scenes import NAMES, pixels

VOICE = Localizer(names=NAMES)
DAY = 86_400
PLOT = (0, 96, 900, 416)


def area_of(colour, image):
    distance = ImageChops.difference(image, Image.new("RGB", image.size, colour)).convert("L")
    return distance.point(lambda value: 255 * (value == 0)).getbbox()


@pytest.mark.parametrize("players", range(2, 7))
def test_everyone_is_on_the_podium(players):
    def podium(leaver):
        places = [PodiumPlace(seat, seat + 1, 100, 0, seat == leaver) for seat in range(players)]
        return podium_picture(places, VOICE).draw()

    assert len({podium(leaver) for leaver in (None, *range(players))}) == players + 1


def test_a_shared_first_place_has_no_silver():
    def steps(second):
        places = [PodiumPlace(0, 1, 100, 0), PodiumPlace(1, second, 100, 0)]
        return pixels(podium_picture(places, VOICE)).crop((456, 180, 730, 380))

    assert steps(1).getpixel((130, 6)) == GOLD
    assert steps(2).getpixel((130, 56)) == SILVER


def test_the_podium_is_told_best_first():
    places = [PodiumPlace(0, 2, 120, 20, left=True), PodiumPlace(5, 1, 80, -20)]
    assert podium_picture(places, VOICE).alt == (
        "The podium. Γιώργος (seat 6): place 1, 80 chips, −20. "
        "Ana (seat 1): place 2, 120 chips, +20, left early."
    )


def test_gains_are_green_above_losses_in_red():
    chart = chart_picture([(0, 10), (DAY, 50), (2 * DAY, -50), (3 * DAY, -20)], VOICE)
    plot = pixels(chart).crop(PLOT)
    gains, losses = area_of(MINT, plot), area_of(CORAL, plot)
    assert gains[0] < losses[0] and gains[1] < losses[1] and gains[3] < losses[3]
    assert chart.alt == (
        "Winnings over time. Jan 1, 1970 – Jan 4, 1970: now −20, highest +50, lowest −50."
    )


@pytest.mark.parametrize(
    ("points", "green", "red"),
    [
        ([], False, False),
        ([(0, 0)], True, False),
        ([(0, 1)], True, False),
        ([(5, -3), (5, -9)], False, True),
        ([(DAY, -(2**53)), (0, 2**53)], True, True),
    ],
)
def test_any_history_can_be_charted(points, green, red):
    plot = pixels(chart_picture(points, VOICE)).crop(PLOT)
    assert (bool(area_of(MINT, plot)), bool(area_of(CORAL, plot))) == (green, red)


def test_a_long_history_keeps_its_one_dip_and_stays_small():
    rng = random.Random(0)
    points = [(time, -500 if time == 7_777 else rng.randint(1, 900)) for time in range(20_000)]
    chart = chart_picture(points, VOICE)
    assert area_of(CORAL, pixels(chart).crop(PLOT))
    assert len(chart.draw()) <= 150_000
