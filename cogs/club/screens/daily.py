"""A day's result, for the channel and in private, and the reminder."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date

from babel.dates import format_skeleton

from bot.club.alone.rivals import Versus
from bot.club.daily_reminders import MOST_UNHEEDED
from bot.club.routines.day_news import MOST_NAMED, DayNews
from bot.club.zones import city_of
from bot.games.scene import Tone
from bot.locales.localizer import Localizer
from bot.locales.text import Signed, Text, Typed
from cogs.club.screens.comparison import compare_button
from cogs.messaging.screen import GOLD, SLATE, Button, Menu, Option, Row, Screen, lines, tap_id
from cogs.screens.common import COMPUTER_MARK, MEDALS, dotted, small
from cogs.screens.lists import named_together
from storage.stores.challenges import daily_key
from storage.stores.dailies import Finish
from storage.stores.daily_reminders import DailyReminder
from storage.stores.seasons import PODIUM_PLACES

Names = Mapping[int, Typed | Text]


def day_mark(day: date) -> str:
    """The id of a button that only that day's post has."""
    return tap_id("daily-result", day.isoformat())


def day_post(news: DayNews, say: Localizer) -> Screen:
    leaders = news.week[:PODIUM_PLACES]
    names = named_together({total.user_id: total.name for total in news.week}, say)
    race = dotted(
        *(say("day-leader", member=names[total.user_id], points=total.points) for total in leaders)
    )
    buttons = (
        play_button(say),
        Button(say("button-day-details"), day_mark(news.day)),
        Button(say("button-news-off"), tap_id("news-off")),
    )
    result = lines(_title(news.day, say), _headline(news, names, say), _places(news, names, say))
    # On the week's first day with a result, its points would only repeat the places.
    week = small(say("day-week", leaders=race)) if news.week_before else ""
    return Screen((result, week, buttons), GOLD)


def day_screen(news: DayNews, reader: int, say: Localizer) -> Screen:
    names = named_together({finish.user_id: finish.name for finish in news.finishes}, say)
    buttons = (
        play_button(say),
        Button(say("button-leaderboard"), tap_id("daily-board")),
        reminder_button(say),
    )
    result = lines(_title(news.day, say), _places(news, names, say, reader))
    key = daily_key(news.guild_id, news.day.isoformat())
    compare = (compare_button(say("button-compare"), key, Versus.BEST),) if reader in names else ()
    return Screen((result, small(say("day-points-explained")), compare, buttons), GOLD)


def finish_row(finish: Finish, names: Names, reader: int, say: Localizer, note: str) -> str:
    place, name = MEDALS.get(finish.place, f"`{finish.place}.`"), say.phrase(names[finish.user_id])
    row = dotted(f"{place} **{name}**", str(say.phrase(Signed(finish.score))), note)
    return f"{row} 👈" if finish.user_id == reader else row


def play_button(say: Localizer) -> Button:
    return Button(say("button-play-todays"), tap_id("challenge"), Tone.GO)


def yesterday_button(say: Localizer) -> Button:
    return Button(say("button-yesterday"), tap_id("daily-yesterday"))


def reminder_button(say: Localizer) -> Button:
    return Button(say("button-remind-me"), tap_id("daily-reminder"))


def chips_button(say: Localizer) -> Button:
    return Button(say("button-daily-chips"), tap_id("daily-chips"))


def with_deals_offered(about_chips: str, say: Localizer) -> Screen:
    buttons = (play_button(say), yesterday_button(say), reminder_button(say))
    return Screen((about_chips, small(say("daily-offer")), buttons), SLATE)


def reminder_screen(reminder: DailyReminder | None, zone: str, say: Localizer) -> Screen:
    """The hours on offer are in the time zone `zone`."""
    hours = tuple(
        Option(f"{hour:02}:00", str(hour), chosen=bool(reminder and reminder.hour == hour))
        for hour in range(24)
    )
    buttons: Row = (Button(say("button-my-zone"), tap_id("daily-reminder-zone")),)
    state, city = say("reminder-off"), city_of(zone, say.language)
    if reminder:
        state = say("reminder-on", at=f"{reminder.due:.0f}")
        buttons += (_stop_button(reminder, say),)
    return Screen(
        (
            lines(say("reminder-title"), state, small(say("reminder-zone", zone=city))),
            Menu(say("reminder-hour-prompt"), tap_id("daily-reminder-hour", zone), hours),
            buttons,
        ),
        SLATE,
    )


def reminder_welcome(reminder: DailyReminder, say: Localizer) -> Screen:
    text = say("reminder-welcome", channel=f"<#{reminder.channel_id}>")
    return Screen((text, (_stop_button(reminder, say),)), plain=True)


def reminder_message(reminder: DailyReminder, server: str, is_last: bool) -> Screen:
    say = Localizer(reminder.language)
    text = say("reminder-due", server=Typed(server), channel=f"<#{reminder.channel_id}>")
    if is_last:
        return Screen((text, small(say("reminder-last", count=MOST_UNHEEDED))), plain=True)
    return Screen((text, (_stop_button(reminder, say),)), plain=True)


def _stop_button(reminder: DailyReminder, say: Localizer) -> Button:
    return Button(say("button-stop-reminders"), tap_id("daily-reminder-stop", reminder.guild_id))


def _title(day: date, say: Localizer) -> str:
    written = format_skeleton("MMMEd", day, locale=say.locale)
    return f"### {dotted(say('board-by-dailies'), written)}"


def _headline(news: DayNews, names: Names, say: Localizer) -> str:
    """The headline names members, even on the many days when the expert has the best score."""
    leads = {f.user_id: f.score - f.par for f in news.finishes if f.par is not None}
    if not leads:
        return ""
    best, leader = max(leads.values()), news.new_leader
    told = [member for member, lead in leads.items() if lead > 0 or lead == best]
    key = "day-beat" if best > 0 else "day-level" if best == 0 else "day-behind"
    if len(told) > PODIUM_PLACES:
        members: object = Text("day-many", count=len(told))
    else:
        members = tuple(names[member] for member in told)
    verdict = say(key, members=members, count=len(told), chips=abs(best))
    if leader is None:
        return f"{verdict}."
    if told == [leader.user_id]:
        return say("day-and-leads", verdict=verdict)
    return f"{verdict}. {say('day-new-leader', member=names[leader.user_id])}"


def _places(news: DayNews, names: Names, say: Localizer, reader: int = 0) -> Iterator[str]:
    """The expert stands where its score puts it, and takes no medal.

    A reader in private is shown points in place of streaks, since a phone has no room for both.
    """

    def rows(finishes: Sequence[Finish]) -> Iterator[str]:
        for finish in finishes:
            streak = 0 if reader else news.streaks[finish.user_id]
            note = say("day-streak", streak=streak) if streak > 1 else ""
            points = say("night-points", points=finish.points)
            yield finish_row(finish, names, reader, say, points if reader else note)

    others = news.finishes[MOST_NAMED:]
    own = [finish for finish in others if finish.user_id == reader]
    shown = [*news.finishes[:MOST_NAMED], *own]
    for number, edition in enumerate(sorted({finish.edition for finish in shown})):
        rivals = [finish for finish in shown if finish.edition == edition]
        par = rivals[0].par
        above = sum(par is None or finish.score >= par for finish in rivals)
        if number:
            yield small(say("day-dealt-again"))
        yield from rows(rivals[:above])
        if par is not None:
            yield dotted(f"{COMPUTER_MARK} {say('day-expert')}", str(say.phrase(Signed(par))))
        yield from rows(rivals[above:])
    if unnamed := len(others) - len(own):
        yield say("night-more", count=unnamed)
