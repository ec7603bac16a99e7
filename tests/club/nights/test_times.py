from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.club.nights.times import next_week, read_time, weekly_from
from bot.locales.refusal import Refused

MADRID = ZoneInfo("Europe/Madrid")


def at(local, zone=MADRID):
    return datetime.fromisoformat(local).replace(tzinfo=zone).timestamp()


WEDNESDAY = at("2026-10-21 15:30")  # the clocks go back on Sunday the 25th


@pytest.mark.parametrize(
    ("meant", "ways"),
    [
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
    ],
)
def test_times_are_read_as_people_type_them(meant, ways):
    read = {way: f"{read_time(way, MADRID, WEDNESDAY):%Y-%m-%d %H:%M}" for way in ways.split("|")}
    assert read == dict.fromkeys(read, f"2026-{meant}")


@pytest.mark.parametrize(
    ("cause", "ways"),
    [
        ("time_which_half", "9|9:00|viernes a las 9|tomorrow 10:30"),
        ("time_which_date", "3/11 21:00|11/12 9pm"),
        ("time_needs_hour", "friday|mañana|2026-10-30|oct 30|nov 20|3 de noviembre"),
        ("time_repeated", "sunday 2:30am"),
        ("time_past", "today 14:00|yesterday 9pm|2025-10-21 21:00|in 0 min"),
        ("time_too_far", "in 10 weeks|2027-06-01 21:00|20 oct 9pm"),
        (
            "time_unreadable",
            "soon|25:00|21:75|13am|9pm EST|21:00 UTC+2|next week 9pm|in 99999999999 years|@everyone"
            "|in 2 days 9pm|31/2 21:00| ",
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
