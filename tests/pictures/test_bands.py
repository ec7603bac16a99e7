import weakref
from io import BytesIO

import pytest
from PIL import Image

from bot.locales.localizer import Localizer
from bot.pictures.bands import hold
from bot.pictures.canvas import Canvas
from bot.pictures.panel import PanelPictures
from tests.pictures.scenes import hand_of, pixels, steps_of_a_hand, table_of

# No other test has these names, so none has left their bands in use.
NAMES = ("Uno", "Dos", "Tres", "Cuatro", "Cinco", "Seis")


def pictures_of(match):
    shared = PanelPictures(table_of(match), "hand 1", Localizer("en", match.game.decks[0], NAMES))
    return [shared.table, *(shared.of(hand_of(match, n), n) for n in range(len(match.stacks)))]


@pytest.mark.parametrize(("game", "players"), [("julepe", 3), ("poker-roulette", 2)])
def test_reused_bands_give_the_pixels_of_a_picture_painted_whole(game, players):
    steps = [pictures_of(match) for match in steps_of_a_hand(game, players, seed=3)]
    by_name = {}
    for picture in (picture for step in steps for picture in step):
        whole = Image.open(BytesIO(picture.subject.paint().png())).convert("RGB")
        assert pixels(picture).tobytes() == whole.tobytes()
        assert by_name.setdefault(picture.filename, picture) == picture


def test_a_hand_paints_far_fewer_bands_than_it_shows(monkeypatch):
    painted, shown, packed = [], 0, Canvas.packed
    monkeypatch.setattr(Canvas, "packed", lambda canvas: painted.append(1) or packed(canvas))
    for match in steps_of_a_hand("julepe", 6, seed=4):
        on_screen = pictures_of(match)
        shown += sum(len(picture.subject.bands()) for picture in on_screen if picture.draw())
    assert 0 < len(painted) < shown / 3


def test_a_band_is_let_go_with_the_last_picture_that_shows_it():
    pictures = pictures_of(next(steps_of_a_hand("julepe", 4, seed=9)))
    band = weakref.ref(hold(pictures[1].subject.names))
    assert band() is not None
    del pictures
    assert band() is None
