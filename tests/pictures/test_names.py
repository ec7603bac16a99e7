import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.locales.localizer import Localizer
from bot.pictures import lettering
from bot.pictures.names import Name, drawable, name_tags


def tags(*names, language="en"):
    voice = Localizer(language, names=names)
    return name_tags([Name.of(seat, voice) for seat in range(len(names))], 34, 260)


@pytest.mark.parametrize("name", ["Begoña ¿qué?", "Łukasz Şahin", "Γιώργος", "Ґанна", ":-)", "7"])
def test_latin_greek_and_cyrillic_names_are_drawn_as_given(name):
    assert drawable(name) == name


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Ｊｏｓé 𝓜𝓪𝓻í𝓪", "José María"),
        ("Jose\u0301", "José"),
        ("🌸 Ana 🌸", "Ana"),
        ("Z\u0336\u0353o\u0336e\u0336", "Zoe"),
        ("\u202eAna\nMar\u200b", "Ana Mar"),
        ("Ken 田中太郎", "Ken"),
        ("田中太郎", "Seat 1"),
        ("田中太郎2", "Seat 1"),
        ("(محمد)", "Seat 1"),
        ("🔥-🔥", "Seat 1"),
        ("\u3164", "Seat 1"),
        ("", "Seat 1"),
    ],
)
def test_what_the_font_lacks_is_dropped(name, shown):
    assert tags(name)[0].words == shown


def test_a_computer_gets_a_robot_in_place_of_its_emoji():
    assert [(tag.words, tag.robot) for tag in tags("🤖 Ana", "Ana")] == [
        ("Ana", True),
        ("Ana", False),
    ]


def test_names_that_would_look_alike_are_told_apart_by_seat():
    shown = tags("Ana🌸", "Ana🔥", "田中", "山田", "W" * 31 + "1", "W" * 31 + "2", language="es")
    assert [tag.words[:9] for tag in shown] == [
        "1 · Ana",
        "2 · Ana",
        "Asiento 3",
        "Asiento 4",
        "5 · WWWWW",
        "6 · WWWWW",
    ]


@settings(derandomize=True, deadline=None, max_examples=150, database=None)
@given(st.text(max_size=32))
def test_any_name_fits_and_has_no_boxes(name):
    (tag,) = tags(name)
    assert tag.words
    assert all(map(lettering.can_draw, tag.words))
    assert lettering.width(tag.words, tag.size) <= 260
