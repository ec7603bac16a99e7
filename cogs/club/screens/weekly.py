"""The weekly post."""

from collections.abc import Iterator
from datetime import date, timedelta

from babel.dates import format_interval

from bot.club.nights.night import Night
from bot.club.routines.week_news import WeekNews
from bot.locales.localizer import Localizer
from bot.locales.text import Text
from cogs.club.screens.boards import podium_lines, season_text
from cogs.club.screens.daily import Names, play_button
from cogs.messaging.screen import GOLD, Button, Screen, lines, tap_id
from cogs.screens.common import MEDALS, dotted, small
from cogs.screens.lists import named_together
from cogs.screens.nights import night_game
from storage.stores.rankings import PAGE_SIZE, by_points
from storage.stores.seasons import PODIUM_PLACES


def week_mark(monday: date) -> str:
    """The id of a button that only that week's post has."""
    return tap_id("weekly-board", monday.isoformat())


def weekly_screen(news: WeekNews, say: Localizer) -> Screen:
    sunday = news.monday + timedelta(days=6)
    dates = format_interval(news.monday, sunday, "MMMd", locale=say.locale)
    return Screen(
        (
            lines(say("weekly-title"), small(dates)),
            *(_results(news, say) if news.has_results else [say("weekly-quiet")]),
            season_text(news.season, say) if news.season else "",
            _next_night(news.nights[0], say) if news.nights else "",
            (play_button(say), Button(say("button-weekly-board"), week_mark(news.monday))),
        ),
        GOLD,
    )


def _results(news: WeekNews, say: Localizer) -> Iterator[str]:
    names = named_together(news.names, say)
    if news.dailies:
        yield lines(say("weekly-dailies"), _dailies(news, names, say))
    if news.duellists:
        best = [record for record in news.duellists[:PODIUM_PLACES] if record.won]
        rows = (
            say("weekly-duellist", member=names[r.user_id], won=r.won, of=r.won + r.drawn + r.lost)
            for r in best
        )
        yield lines(say("weekly-duels", count=news.duels), rows)
    if news.most_wins:
        rows = (say("weekly-wins", member=names[r.user_id], wins=r.value) for r in news.most_wins)
        yield lines(say("weekly-games"), rows)
    if news.winners:
        yield lines(say("weekly-winnings"), podium_lines(news.winners, names, say))
    if pot := news.pot:
        game, winner = Text(f"{pot.game}-name"), names[pot.winner.user_id]
        yield say("weekly-pot", chips=pot.chips, member=winner, game=game)
    if champions := tuple(names[row.user_id] for row in news.champions):
        yield say("weekly-champions", members=champions, count=len(champions))


def _dailies(news: WeekNews, names: Names, say: Localizer) -> Iterator[str]:
    podium = [row for row in by_points(news.dailies[:PAGE_SIZE]) if row.place <= PODIUM_PLACES]
    for row, total in zip(podium, news.dailies, strict=False):
        yield dotted(
            f"{MEDALS[row.place]} **{say.phrase(names[row.user_id])}**",
            say("night-points", points=row.value),
            say("weekly-days", days=total.days),
        )
    if others := len(news.dailies) - len(podium):
        yield small(say("night-more", count=others))


def _next_night(night: Night, say: Localizer) -> str:
    at, channel = f"{night.starts_at:.0f}", f"<#{night.channel_id}>"
    return say("weekly-next-night", game=night_game(night), at=at, channel=channel)
