"""What every kind of picture promises."""

import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageStat

from bot.games.cards import JOKERS, NATURALS, Deck, Suit
from bot.games.catalog import GAMES
from bot.games.scene import CardRow
from bot.locales.catalogue import languages
from bot.locales.localizer import Localizer
from bot.locales.text import Text
from bot.pictures import (
    PodiumPlace,
    canvas,
    cards_picture,
    chart_picture,
    hand_picture,
    lettering,
    palette,
    podium_picture,
    suit_emoji_png,
    table_picture,
)
from bot.pictures.art.faces import Cut, card_sprite
from tests.pictures.scenes import NAMES, hand_of, pixels, steps_of_a_hand, table_of

TABLES = [
    (game.key, players)
    for game in GAMES.values()
    for players in range(game.fewest_players, game.most_players + 1)
]


def one_of_each(voice):
    *_, last = steps_of_a_hand("poker-roulette", 5)
    return [
        table_picture(table_of(last), voice),
        hand_picture(hand_of(last, 0), voice),
        podium_picture([PodiumPlace(seat, seat + 1, 60, -40) for seat in range(6)], voice),
        cards_picture([CardRow(Text("picture-trump"), NATURALS[:13])], voice),
        chart_picture([(0, 10), (1e6, -30)], voice),
    ]


def assert_fit_for_discord(picture):
    png = picture.draw()
    assert len(png) <= 150_000
    assert Image.open(BytesIO(png)).format == "PNG"
    assert 0 < len(picture.alt) <= 1024
    assert re.fullmatch(r"[a-z0-9-]+\.png", picture.filename)


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_pictures_of_a_real_hand_are_equal_exactly_when_their_pixels_are(game, players):
    voice = Localizer(languages()[players % len(languages())], GAMES[game].decks[0], NAMES)
    pictures = [
        picture
        for match in steps_of_a_hand(game, players, seed=players)
        for picture in (
            table_picture(table_of(match), voice),
            hand_picture(hand_of(match, match.dealer), voice),
        )
    ]
    distinct = set(pictures)
    assert 2 < len(distinct) < len(pictures)
    assert len({picture.draw() for picture in distinct}) == len(distinct)
    assert len({picture.filename for picture in pictures}) == len(distinct)
    for picture in distinct:
        assert_fit_for_discord(picture)


@pytest.mark.parametrize("language", languages())
def test_every_kind_of_picture_and_rules_page_fits_discord(language):
    pictures = one_of_each(Localizer(language, Deck.FRENCH, NAMES))
    for game in GAMES.values():
        for deck in game.decks:
            pages = [page for page in game.wording.rules_pages() if page.picture]
            pictures += [cards_picture(page.picture, Localizer(language, deck)) for page in pages]
    for picture in pictures:
        assert_fit_for_discord(picture)


def test_alt_text_that_runs_long_is_cut_to_the_limit():
    picture = cards_picture([CardRow(Text("picture-trump"), NATURALS[:13])] * 9, Localizer())
    assert len(picture.alt) == 1024
    assert picture.alt.endswith("…")


def test_a_new_process_opens_no_font_to_build_pictures_and_names_them_alike():
    script = (
        "from tests.pictures.test_pictures import *;"
        "print(*(picture.filename for picture in one_of_each(Localizer(names=NAMES))));"
        "print(lettering._font.cache_info().currsize)"
    )
    environment = {**os.environ, "PYTHONHASHSEED": "1", "PYTHONPATH": os.pathsep.join(sys.path)}
    output = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    here = [picture.filename for picture in one_of_each(Localizer(names=NAMES))]
    assert output.split() == [*here, "0"]


def test_threads_drawing_from_cold_agree_with_one_thread():
    pictures = one_of_each(Localizer("es", Deck.FRENCH, NAMES))
    expected = [picture.draw() for picture in pictures]
    words = canvas._lettered, canvas._set_in_type, lettering._glyph
    for cached in (card_sprite, *words, palette._swatch, palette.ramp):
        cached.cache_clear()
    pictures = one_of_each(Localizer("es", Deck.FRENCH, NAMES))
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(lambda picture: picture.draw(), pictures * 3)) == expected * 3


def test_every_colour_of_the_palette_comes_through_exactly():
    strip = Image.new("RGB", (len(palette.colours()), 1))
    strip.putdata(palette.colours())
    assert palette.indexed(strip).tobytes() == bytes(range(strip.width))


@pytest.mark.parametrize("cut", Cut)
def test_no_two_cards_look_alike(cut):
    spanish = [(card, Deck.SPANISH) for card in NATURALS if card.rank not in "89T"]
    french = [(card, Deck.FRENCH) for card in (*NATURALS, JOKERS[0], None)]
    faces = {card_sprite(card, deck, cut).indices.tobytes() for card, deck in spanish + french}
    assert len(faces) == 40 + 54


def test_every_card_of_a_long_row_shows():
    def row(cards):
        return pixels(cards_picture([CardRow(Text("picture-trump"), cards)], Localizer()))

    spades, hearts = NATURALS[:13], NATURALS[13:26]
    for position in range(13):
        changed = row((*spades[:position], hearts[position], *spades[position + 1 :]))
        left, _, right, _ = ImageChops.difference(row(spades), changed).getbbox()
        assert right - left >= 30


@pytest.mark.parametrize("deck", Deck)
def test_emblems_differ_in_grey_at_the_size_of_an_emoji(deck):
    suit_emoji = [Image.open(BytesIO(suit_emoji_png(deck, suit))) for suit in Suit]
    assert {emblem.size for emblem in suit_emoji} == {(128, 128)}
    small = [emblem.convert("L").resize((20, 20)) for emblem in suit_emoji]
    for one, other in combinations(small, 2):
        assert ImageStat.Stat(ImageChops.difference(one, other)).mean[0] > 20
