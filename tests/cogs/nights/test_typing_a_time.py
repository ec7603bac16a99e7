"""The list under `/night open at:`, and what comes of picking from it."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.locales.localizer import Localizer
from cogs.nights.screens.times import as_typed, time_choices
from tests.club.nights.test_times import MADRID, WEDNESDAY, at, read_time
from tests.cogs.club.conftest import admin, either, moderators  # noqa: F401
from tests.cogs.nights.evening import Evening
from tests.wording import says


async def test_a_choice_books_the_time_that_it_shows(room, either, admin):  # noqa: F811
    await admin("set", time_zone="Asia/Tokyo")
    mo, evening, tokyo = admin.member, Evening(room), ZoneInfo("Asia/Tokyo")
    early, late = await mo.autocomplete(room.channel, "night open", "at", "tomorrow 9")
    city = either("Tokyo", "Tokio")
    assert f"09:00 ({city})" in early["name"] and f"21:00 ({city})" in late["name"]
    # The label is what Discord sends once the member has edited the option.
    for sent in (late["value"], late["name"]):
        await evening.open(mo, at=sent)
        night = await evening.night()
        assert f"<t:{night.starts_at:.0f}:F>" == late["value"] and not night.settings.weekly
        assert datetime.fromtimestamp(night.starts_at, tokyo).hour == 21
    refusal = await room.slash(mo, "night open", at="friday 9pm probably")
    assert says(refusal, "refusal-time-unreadable", either.language, typed="probably")


async def test_every_friday_is_weekly(room, admin):  # noqa: F811
    evening = Evening(room)
    [choice] = await admin.member.autocomplete(room.channel, "night open", "at", "fridays 9pm")
    assert says(choice["name"], "night-weekly")
    await evening.open(admin.member, at=choice["value"])
    weekly = (await evening.night()).settings.weekly
    assert (weekly.weekday, weekly.hour) == (4, 21)


@pytest.mark.parametrize(
    ("language", "typed", "labels"),
    [
        ("en", "friday 9pm", ["Friday 23 October, 21:00 (Madrid), in 2 days"]),
        ("es", "hora y media", ["miércoles 21 de octubre, 17:00 (Madrid), dentro de 90 minutos"]),
        ("en", "next friday 9pm", ["Friday 23 October", "Friday 30 October"]),
        ("en", "11/12 9pm", ["Thursday 12 November", "Friday 11 December"]),
        ("en", "sunday 2:30am", ["02:30 (CEST)", "02:30 (CET)"]),
        ("en", "monday 23 oct 9pm", ["23 October is a Friday."]),
        ("es", "lunes 23 oct 21:00", ["El 23 de octubre es viernes."]),
        ("es", "x" * 100, ["No entiendo"]),
        ("es", "ya", ["Ahora"]),
    ],
)
def test_the_list_shows_every_reading_in_full_or_why_there_is_none(language, typed, labels):
    shown = time_choices(typed, MADRID, WEDNESDAY, Localizer(language))
    assert all(part in label for part, label in zip(labels, shown, strict=True))
    assert all(len(text) <= 100 for choice in shown.items() for text in choice)


@pytest.mark.parametrize("language", ["en", "es"])
def test_the_examples_and_their_labels_can_be_read(language):
    say, zone = Localizer(language), ZoneInfo("America/Mexico_City")
    now = at("2026-09-23 12:00", zone)
    for example in time_choices("", zone, now, say):
        [label] = time_choices(example, zone, now, say)
        assert read_time(as_typed(label, zone), zone, now) == read_time(example, zone, now)
