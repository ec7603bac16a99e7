"""A night's one public message: the sign-up card, and from the start the standings."""

from collections.abc import Mapping

from bot.club.nights.night import FEWEST_ENTRANTS, Night, NightEnding, NightTable
from bot.club.nights.prizes import prizes
from bot.club.nights.ranking import ranking
from bot.club.nights.schedule import next_round_at
from bot.games.scene import Tone
from bot.locales.localizer import Localizer
from bot.locales.text import Typed
from bot.tables.pace import Pace
from bot.tables.table import Table
from cogs.messaging.screen import SLATE, Divider, Screen, lines
from cogs.nights.screens.common import (
    entrant_names,
    public_localizer,
    ranking_lines,
    why_called_off,
)
from cogs.screens.common import dotted, hand_title, rules_button, small, timestamp
from cogs.screens.lists import named
from cogs.screens.nights import night_button, night_game

MOST_NAMES = 30
MOST_RANKED = 10


def night_screen(night: Night, live: Mapping[str, Table], pace: Pace) -> Screen:
    """`live` holds the tables that are being played."""
    say = public_localizer(night)
    if night.ending is NightEnding.FINISHED:
        over = lines(f"### {say('night-title-over')}", small(_summary(night, say)))
        return Screen((over, _ranking(night, say), (night_button(night, "place", say),)), SLATE)
    if night.ending:
        return Screen((lines(_title(night, say), why_called_off(night, say)),), SLATE)
    if night.has_started:
        return _standings(night, live, pace, say)
    return _sign_up_card(night, say)


def _sign_up_card(night: Night, say: Localizer) -> Screen:
    settings, host = night.settings, named(night.host.name)
    when = say("night-for-now", host=host, at=timestamp(night.starts_at))
    if night.planned_for is not None:
        when = f"**<t:{round(night.starts_at)}:F>** ({timestamp(night.starts_at)})"
    terms = dotted(
        say("night-rounds", rounds=settings.rounds),
        say("night-entry", chips=settings.entry),
        say("night-weekly") if settings.weekly else "",
        say("night-hosted-by", host=host) if night.planned_for is not None else "",
    )
    return Screen(
        (
            lines(_title(night, say), when, small(terms)),
            say("night-pitch"),
            Divider(),
            lines(_signed_up(night, say), _prizes(night, say)),
            (
                night_button(night, "join", say, Tone.MAIN),
                night_button(night, "withdraw", say),
                rules_button(night.game.key, say),
            ),
            (night_button(night, "start", say, Tone.GO), night_button(night, "cancel", say)),
        )
    )


def _standings(night: Night, live: Mapping[str, Table], pace: Pace, say: Localizer) -> Screen:
    title = say("night-title-round", round=len(night.rounds), rounds=night.settings.rounds)
    buttons = [night_button(night, "place", say, Tone.MAIN)]
    if not night.is_last_round:
        buttons += [night_button(night, "join", say), night_button(night, "withdraw", say)]
    progress = _break(night, pace, say) if night.is_on_break else _tables(night, live, say)
    return Screen(
        (
            lines(f"### {title}", small(_summary(night, say))),
            progress,
            Divider(),
            _ranking(night, say),
            "" if night.is_last_round else small(say("night-latecomers")),
            (*buttons, night_button(night, "cancel", say)),
        )
    )


def _title(night: Night, say: Localizer) -> str:
    return f"### {say('night-title', game=night_game(night))}"


def _summary(night: Night, say: Localizer) -> str:
    return dotted(
        say(night_game(night)),
        say("night-players", count=len(night.entrants)),
        say("night-pool", chips=night.pool) if night.pool else "",
    )


def _signed_up(night: Night, say: Localizer) -> str:
    """The latest entrants are listed, so that whoever has just tapped sees their name."""
    count = len(night.entrants)
    names = [str(say.phrase(Typed(name))) for name in entrant_names(night, say).values()]
    listed = ", ".join((["…"] if count > MOST_NAMES else []) + names[-MOST_NAMES:])
    needs = say("night-needs", least=FEWEST_ENTRANTS) if count < FEWEST_ENTRANTS else ""
    return lines(dotted(say("night-signed-up", count=count), needs), listed)


def _prizes(night: Night, say: Localizer) -> str:
    if not night.pool or len(night.entrants) < FEWEST_ENTRANTS:
        return ""
    paid = prizes(range(1, len(night.entrants) + 1), night.pool)
    return say("night-prizes", chips=" / ".join(say("number", n=n) for n in paid if n))


def _break(night: Night, pace: Pace, say: Localizer) -> str:
    key = "night-break" if len(night.present) >= FEWEST_ENTRANTS else "night-break-too-few"
    return say(key, round=len(night.rounds) + 1, at=timestamp(next_round_at(night, pace)))


def _tables(night: Night, live: Mapping[str, Table], say: Localizer) -> str:
    rows = []
    for number, table in enumerate(night.tables, start=1):
        in_thread = table.opened and not table.cut_short and table.channel_id != night.channel_id
        place = f"<#{table.channel_id}>" if in_thread else say("night-table", table=number)
        rows.append(dotted(place, _progress(table, live.get(table.id), say)))
    return lines(rows, small(say("night-no-threads")) if night.threads_refused else "")


def _progress(table: NightTable, playing: Table | None, say: Localizer) -> str:
    if table.is_scored:
        return say("night-table-cut-short" if table.cut_short else "night-table-done")
    if playing:
        return say(hand_title(playing))
    return "" if table.opened else say("night-table-waiting")


def _ranking(night: Night, say: Localizer) -> str:
    if not any(table.is_scored for table in night.all_tables):
        return say("night-how-to-score")
    rows = ranking(night)
    more = small(say("night-more", count=len(rows) - MOST_RANKED)) if rows[MOST_RANKED:] else ""
    return lines(ranking_lines(night, rows, say)[:MOST_RANKED], more)
