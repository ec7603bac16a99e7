"""The messages that a night sends once: its reminder, each table's mention, and its result."""

from collections.abc import Sequence

from bot.club.nights.night import Entrant, Night, NightTable, RoleOutcome
from bot.club.nights.ranking import ranking
from bot.locales.text import Typed
from bot.pictures.champion import Honoured, champion_picture
from cogs.messaging.screen import GOLD, SLATE, PictureHere, Screen, lines
from cogs.nights.screens.common import (
    entrant_names,
    points_text,
    public_localizer,
    ranking_lines,
    why_called_off,
)
from cogs.screens.common import dotted, small, timestamp
from cogs.screens.nights import night_button, night_game

# A plain message holds 2,000 characters, and a mention takes up to 23.
MOST_MENTIONS = 75
HONOURED_PLACES = 3
MOST_HONOURED = 20


def reminder_screens(night: Night) -> list[Screen]:
    words = public_localizer(night)("night-reminder", at=timestamp(night.starts_at))
    starts = range(0, len(night.entrants), MOST_MENTIONS)
    return [_mentioning(words, night.entrants[start : start + MOST_MENTIONS]) for start in starts]


def mention_screen(night: Night, table: NightTable) -> Screen:
    number = table_number(night, table)
    words = public_localizer(night)("night-call", round=len(night.rounds), table=number)
    return _mentioning(words, night.seated_at(table))


def table_number(night: Night, table: NightTable) -> int:
    return [each.id for each in night.tables].index(table.id) + 1


def called_off_screen(night: Night) -> Screen:
    return Screen((why_called_off(night, public_localizer(night)),), SLATE)


def result_screen(night: Night) -> Screen:
    say = public_localizer(night)
    names, rows = entrant_names(night, say), ranking(night)
    best = [row for row in rows if row.has_played and row.place <= HONOURED_PLACES][:MOST_HONOURED]
    champions = [row.entrant for row in best if row.place == 1]
    named = tuple(Typed(names[entrant.number]) for entrant in champions[:HONOURED_PLACES])
    title = say("night-champions", names=named, count=len(named))
    if len(champions) > len(named):
        title = say("night-many-champions", count=sum(row.place == 1 for row in rows))
    played = dotted(
        say(night_game(night)),
        say("night-players", count=len(rows)),
        say("night-rounds", rounds=len(night.rounds)),
        "" if night.is_last_round else say("night-ended-early"),
    )
    honoured = [
        Honoured(names[row.entrant.number], row.place, say(points_text(row.points)), row.prize)
        for row in best
    ]
    has_role = night.role not in (None, RoleOutcome.NO_ROLE)
    return Screen(
        (
            lines(f"## {title}", small(played)),
            PictureHere(),
            lines(ranking_lines(night, rows, say)[: len(best)]),
            lines(
                say("night-paid") if night.pool else "",
                small(say(f"night-role-{night.role}")) if has_role else "",
            ),
            (night_button(night, "place", say),),
        ),
        GOLD,
        champion_picture(honoured, say),
    )


def _mentioning(words: str, entrants: Sequence[Entrant]) -> Screen:
    """The words come first, since a notification shows only the beginning."""
    user_ids = tuple(entrant.player.user_id for entrant in entrants)
    mentions = " ".join(f"<@{user_id}>" for user_id in user_ids)
    return Screen((lines(words, mentions),), pings=user_ids, plain=True)
