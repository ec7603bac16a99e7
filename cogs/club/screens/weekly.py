"""The weekly post."""

from datetime import timedelta

from babel.dates import format_interval

from bot.club.nights.night import Night
from bot.club.routines.news import WeekNews
from bot.locales.localizer import Localizer
from bot.locales.text import Text
from cogs.club.screens.boards import podium_lines, season_text
from cogs.messaging.screen import GOLD, Button, Screen, lines, tap_id
from cogs.screens.common import small
from cogs.screens.lists import named_together
from cogs.screens.nights import night_game

WEEKLY_BOARD = tap_id("weekly-board")  # no other message has it


def weekly_screen(news: WeekNews, say: Localizer) -> Screen:
    pot = news.pot
    people = {row.user_id: row.name for row in (*news.winners, *news.champions)}
    names = named_together(people | ({pot.winner.user_id: pot.winner.name} if pot else {}), say)
    sunday, locale = news.monday + timedelta(days=6), say.language.replace("-", "_")
    blocks = [
        lines(
            say("weekly-title"), small(format_interval(news.monday, sunday, "MMMd", locale=locale))
        ),
        lines(podium_lines(news.winners, names, say)),
    ]
    if pot:
        game, winner = Text(f"{pot.game}-name"), names[pot.winner.user_id]
        blocks.append(say("weekly-pot", chips=pot.chips, member=winner, game=game))
    if champions := tuple(names[row.user_id] for row in news.champions):
        blocks.append(say("weekly-champions", members=champions, count=len(champions)))
    if not (news.winners or pot or champions):
        blocks.append(say("weekly-quiet"))
    if news.season:
        blocks.append(season_text(news.season, say))
    if news.nights:
        blocks.append(_next_night(news.nights[0], say))
    return Screen((*blocks, (Button(say("button-weekly-board"), WEEKLY_BOARD),)), GOLD)


def _next_night(night: Night, say: Localizer) -> str:
    at, channel = f"{night.starts_at:.0f}", f"<#{night.channel_id}>"
    return say("weekly-next-night", game=night_game(night), at=at, channel=channel)
