"""Wording that a night's screens share."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from bot.club.nights.night import Night
from bot.club.nights.ranking import Ranked
from bot.locales.localizer import Localizer
from bot.locales.names import is_blank, told_apart
from bot.locales.text import Signed, Text, Typed
from cogs.messaging.screen import lines
from cogs.screens.common import MEDALS, dotted
from storage.records import FORGOTTEN


def public_localizer(night: Night) -> Localizer:
    return Localizer(night.settings.table.language)


def entrant_names(night: Night, say: Localizer) -> dict[int, str]:
    """The names are keyed by entrant's number, unescaped, and all different."""
    names = {}
    for entrant in night.entrants:
        user_id, name = entrant.player.user_id, entrant.player.name
        if is_blank(name):
            name = say("forgotten-member" if user_id == FORGOTTEN else "blank-name")
        names[user_id, entrant.number] = name
    return {number: name for (_, number), name in told_apart(names).items()}


def why_called_off(night: Night, say: Localizer) -> str:
    why = say(f"night-{night.ending}")
    if night.cancelled_by and not is_blank(night.cancelled_by.name):
        why = say("night-cancelled-by", name=Typed(night.cancelled_by.name))
    return lines(why, say("night-fees-back") if night.pool else "")


def points_text(points: Fraction | float) -> Text:
    return Text("night-points", points=round(float(points), 1))


def ranking_lines(night: Night, rows: Sequence[Ranked], say: Localizer) -> list[str]:
    """Net chips are shown only where they break a tie."""
    names = entrant_names(night, say)
    places = Counter(points for points, _ in {(r.points, r.place) for r in rows if r.has_played})
    silent = {number for table in night.all_tables for number in table.silent}
    return [
        dotted(
            f"{_place(row)} **{say.phrase(Typed(names[row.entrant.number]))}**",
            say(points_text(row.points))
            + (f" ({say.phrase(Signed(row.net))})" if places[row.points] > 1 else ""),
            say("night-never-played")
            if row.entrant.number in silent and not row.has_played
            else "",
            say("night-prize", chips=row.prize) if row.prize else "",
        )
        for row in rows
    ]


def _place(row: Ranked) -> str:
    return (MEDALS.get(row.place) if row.points and row.has_played else None) or f"`{row.place}.`"
