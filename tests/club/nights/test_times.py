import csv
import os
import zoneinfo
from datetime import datetime
from importlib.resources import files
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.club.nights.times import next_week, readings_of, weekly_from
from bot.club.settings import ServerSettings
from bot.locales.localizer import Localizer
from bot.locales.refusal import Refused
from tests.wording import says

MADRID = ZoneInfo("Europe/Madrid")


def at(local, zone=MADRID):
    return datetime.fromisoformat(local).replace(tzinfo=zone).timestamp()


def read_time(typed, zone, now):
    return readings_of(typed, zone, now).moment


WEDNESDAY = at("2026-10-21 15:30")  # the clocks go back on Sunday the 25th


WAYS = [
    (
        "10-21 21:00",
        "21:00|9pm|9 P.M.|21|21h|21.00|a las 21|hoy 21:00|tonight at 9|esta noche a las 9"
        "|a las 9 de la noche|wednesday 9pm|miercoles 21:00|21/10 21:00|21 oct 9pm|21:00 hrs",
    ),
    ("10-21 21:30", "21h30|9:30pm|9 y media de la noche|9.30 pm"),
    ("10-21 15:50", "in 20 min|en 20 min|20 min|dentro de 20 minutos|in 20 minutes|in 20m"),
    ("10-21 16:00", "en media hora|in half an hour"),
    ("10-21 17:00", "in 1h30|in 1h 30m|en 90 minutos"),
    ("10-21 16:30", "in an hour|en una hora|in 1h"),
    ("10-22 00:00", "midnight|medianoche|0:00|tonight at midnight|esta noche a las 12"),
    ("10-22 09:00", "9am|09:00|mañana a las 9 de la mañana|tomorrow 9am"),
    ("10-22 12:00", "noon|mañana al mediodía"),
    ("10-22 14:00", "14:00"),
    ("10-22 21:00", "mañana a las 21:00|9pm tomorrow|mañana por la noche a las 9"),
    (
        "10-23 21:00",
        "viernes 9pm|el viernes a las 21:00|Friday, 9pm|next friday at 9pm|fri 21:00"
        "|pasado mañana 21:00|23 de octubre a las 21:00|10/23 9pm|2026-10-23 21:00"
        "|friday night at 9",
    ),
    ("10-27 21:00", "mar 21:00|martes 21:00"),
    ("10-28 14:00", "wednesday 14:00"),
    ("10-28 21:00", "next wednesday 9pm|el próximo miércoles a las 21"),
    ("10-25 14:30", "in 96 hours"),
    ("10-21 17:45", "in 2 hours 15|in 2,25 hours|en dos horas y cuarto|in 2:15|135 minutes"),
    ("10-21 18:00", "in 2.5h|en 2,5 horas|in two hours and a half|seis de la tarde|1800"),
    ("10-21 19:45", "quarter to 8pm|8 menos cuarto de la tarde|7 45 pm|19.45h|19:45 CEST"),
    ("10-21 22:25", "25 past 10 tonight|a las diez y 25 de la noche|1025pm"),
    ("10-22 02:00", "tonight 2am|tonight at 2|2 de la madrugada|esta noche a las 02:00"),
    ("10-23 21:00", "in 2 days 9pm|on the 23rd at 21|vie 23 21h|<t:1792782000:R>"),
    ("10-24 00:45", "friday night 12:45am|el viernes a la 1 menos cuarto de la noche"),
    ("10-24 00:00", "friday at midnight|viernes a medianoche|saturday 00:00"),
    ("10-26 15:30", "in 5 days|dentro de cinco días"),
    ("10-29 20:00", "thursday next week 8pm|el jueves de la semana que viene a las 20"),
    ("11-06 21:00", "viernes 6 a las 21|the 6th 9pm"),
    ("12-04 21:00", "friday 4/12 9pm|friday 12/4 9pm"),
    ("11-06 21:00", "viernes, 6 de noviembre de 2026, 21:00|Fri, Nov 6th, 2026 @ 9:00 PM"),
]


@pytest.mark.parametrize(("meant", "ways"), WAYS)
def test_times_are_read_as_people_type_them(meant, ways):
    read = {way: f"{read_time(way, MADRID, WEDNESDAY):%Y-%m-%d %H:%M}" for way in ways.split("|")}
    assert read == dict.fromkeys(read, f"2026-{meant}")


@pytest.mark.parametrize(
    ("cause", "ways"),
    [
        ("time_which_half", "9|9:00|viernes a las 9|tomorrow 10:30"),
        ("time_which_date", "3/11 21:00|11/12 9pm"),
        ("time_needs_hour", "friday|mañana|2026-10-30|oct 30|nov 20|3 de noviembre"),
        ("time_needs_hour", "friday 23|el 22|viernes por la noche"),
        ("time_which", "3h|4h30|el viernes a las 2 de la madrugada"),
        ("time_wrong_weekday", "monday 23 oct 9pm|monday 23 10pm|lunes 23 22h|tomorrow friday 9pm"),
        ("time_no_such_date", "31/2 21:00|31 november 9pm|el 45 a las 21"),
        ("time_unreadable", "7 to 11pm|friday 7 - 11pm|de 19 a 23|in 1,500 min|in -5 min"),
        ("time_unreadable", "every 2 weeks 9pm|in 20 min friday|<t:1792782000> 9pm|21:00 CET|٢١"),
        ("time_repeated", "sunday 2:30am"),
        ("time_past", "today 14:00|yesterday 9pm|2025-10-21 21:00|in 0 min"),
        ("time_too_far", "in 10 weeks|2027-06-01 21:00|20 oct 9pm"),
        (
            "time_unreadable",
            "9am tonight|soon|25:00|21:75|13am|9pm EST|21:00 UTC+2|next week 9pm|"
            "in 99999999999 years|@everyone| ",
        ),
    ],
)
def test_what_is_not_one_time_to_come_is_refused_with_the_cause(cause, ways):
    def outcome(way):
        try:
            return read_time(way, MADRID, WEDNESDAY)
        except Refused as refusal:
            return refusal.reason.value

    outcomes = {way: outcome(way) for way in ways.split("|")}
    assert outcomes == dict.fromkeys(outcomes, cause)


@pytest.mark.parametrize(
    ("typed", "part"),
    [("friday maybe 9pm", "maybe"), ("9pm Tokyo", "Tokyo"), ("friday 9pm 10pm", "10pm")],
)
def test_a_refusal_names_what_was_not_understood(typed, part):
    said = Localizer()(readings_of(typed, MADRID, WEDNESDAY).refusal.text)
    assert says(said, "refusal-time-unreadable", typed=part)


@settings(max_examples=400, derandomize=True, deadline=None)
@given(
    st.sampled_from([way for _, ways in WAYS for way in ways.split("|")]),
    st.integers(0, 8),
    st.integers(2, 99)
    | st.integers(100, 9999)
    | st.from_regex(r"[qxñж€][a-z]{0,6}", fullmatch=True),
)
def test_a_word_or_number_that_is_added_is_never_ignored(good, place, extra):
    words, meant = good.split(), read_time(good, MADRID, WEDNESDAY)
    words.insert(place, str(extra))
    readings = readings_of(" ".join(words), MADRID, WEDNESDAY)
    if isinstance(extra, str):
        assert str(extra) in Localizer()(readings.refusal.text) and not readings.moments
    elif not readings.refusal and readings.moment == meant:
        assert extra in (meant.year, meant.day, meant.hour or 12, meant.hour % 12 or 12)


@pytest.mark.skipif(
    "TYPED_TIMES" not in os.environ, reason="set TYPED_TIMES to a table of typed times to check it"
)
def test_no_row_of_a_table_of_typed_times_is_misread():
    with Path(os.environ["TYPED_TIMES"]).open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))

    def is_right(row):
        zone = ZoneInfo(row["zone"])
        readings = readings_of(row["typed"], zone, at(row["now"], zone))
        if readings.refusal:
            return row["must"] != "read"
        return f"{readings.moment:%Y-%m-%d %H:%M}" in row["right"].split(" | ")

    assert rows and [row for row in rows if not is_right(row)] == []


def test_in_the_small_hours_tonight_is_not_over():
    now = at("2026-10-24 00:10")
    for typed in ("tonight at 2", "friday night 2am", "esta madrugada a las 2", "2am"):
        assert read_time(typed, MADRID, now).timestamp() == at("2026-10-24 02:00")


def test_zones_come_from_the_pinned_tzdata():
    assert zoneinfo.TZPATH == ()
    with files("tzdata").joinpath("zoneinfo/America/Vancouver").open("rb") as file:
        pinned = ZoneInfo.from_file(file)
    used, winter = ServerSettings(time_zone="America/Vancouver").zone, datetime(2027, 1, 15)
    assert used.utcoffset(winter) == pinned.utcoffset(winter)


def test_an_hour_that_the_clocks_skip_is_refused():
    with pytest.raises(Refused, match="time_skipped"):
        read_time("sunday 2:30am", MADRID, at("2027-03-25 12:00"))


def test_today_is_the_servers_own():
    zone = ZoneInfo("Pacific/Auckland")
    assert read_time("today 9pm", zone, WEDNESDAY).timestamp() == at("2026-10-22 21:00", zone)


@pytest.mark.parametrize(
    ("first", "following"),
    [
        ("2026-10-23 21:00", ["2026-10-30 21:00"]),
        ("2027-03-26 21:00", ["2027-04-02 21:00"]),
        ("2027-03-21 02:30", ["2027-03-28 03:30", "2027-04-04 02:30"]),
    ],
)
def test_a_weekly_night_keeps_its_local_hour_when_the_clocks_change(first, following):
    moment = at(first)
    weekly = weekly_from(datetime.fromtimestamp(moment, MADRID), MADRID)
    for expected in following:
        moment = next_week(weekly, moment)
        assert moment == at(expected)
