"""What is shown differently for each `TableFormat`."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from bot.games.scene import Tone
from bot.locales.localizer import Localizer
from bot.locales.markdown import escape
from bot.locales.text import Text
from bot.tables.formats import format_of
from bot.tables.formats.fixed import was_last_hand
from bot.tables.prices import FREE
from bot.tables.table import Stakes, Table
from bot.tables.vacancies import has_room
from bot.tables.votes import in_favour
from cogs.messaging.screen import Button, Row, Screen, tap_id
from cogs.screens import drop_in
from cogs.screens.common import seat_names
from cogs.screens.lobby import lobby_screen
from cogs.screens.night_table import round_note
from cogs.screens.podium import closed_screen
from cogs.screens.votes import end_button, vote_note


@dataclass(frozen=True, slots=True)
class FormatScreens:
    """The last four fields are keys of the catalogue."""

    before_deal: Callable[[Table, Localizer], Screen]
    closed: Callable[[Table, Localizer, Localizer], Screen]
    note: Callable[[Table], Text | None]  # under the title
    player_notes: Callable[[Table, Localizer], str]
    table_rows: Callable[[Table, Localizer, Row], tuple[Row, ...]]  # given the shared buttons
    result_buttons: Callable[[Table, int, Localizer], Row]  # beside Next hand, for one member
    label: str | None
    join_buttons: tuple[str, str]  # before the first deal, and after it
    next_button: str
    away: str


def _fixed_note(table: Table) -> Text | None:
    if table.stakes is Stakes.PLACES:
        return Text("for-places-note")
    return Text("practice-note") if table.stakes.is_for_fun else round_note(table)


def _latecomers_and_votes(table: Table, say: Localizer) -> str:
    names = seat_names(replace(table, players=(*table.players, *table.latecomers)), say.language)
    coming = ", ".join(map(escape, names[len(table.players) :]))
    return f"{vote_note(table, say)} {say('open-coming', names=coming) if coming else ''}".strip()


def _fixed_rows(table: Table, say: Localizer, row: Row) -> tuple[Row, ...]:
    row += end_button(table, say)
    if table.stakes.uses_wallets:
        row += (Button(say("button-play-next"), tap_id("play-next", table.id)),)
    elif has_room(table):
        row += (Button(say("button-take-seat"), tap_id("sit", table.id, FREE), Tone.GO),)
    return (row,)


def _fixed_result_buttons(table: Table, user_id: int, say: Localizer) -> Row:
    """Players watch their panels, so a vote to end the game is offered there too."""
    if in_favour(table) and (vote := end_button(table, say)):
        return vote
    may_leave = table.has_computers and not was_last_hand(table)
    return (Button(say("button-leave"), tap_id("leave-ask", table.id)),) if may_leave else ()


_SCREENS = {
    "fixed": FormatScreens(
        lobby_screen,
        closed_screen,
        _fixed_note,
        _latecomers_and_votes,
        _fixed_rows,
        _fixed_result_buttons,
        label=None,
        join_buttons=("button-join", "button-take-seat"),
        next_button="button-deal-on",
        away="panel-away",
    ),
    "drop-in": FormatScreens(
        drop_in.waiting_screen,
        lambda table, say, plain: drop_in.closing_screen(table, say),
        drop_in.stakes_note,
        drop_in.player_notes,
        lambda table, say, row: (drop_in.table_row(table, say), row),
        drop_in.result_buttons,
        label="open-table",
        join_buttons=("button-deal-in", "button-deal-in"),
        next_button="button-next",  # short, since it shares its row
        away="open-away",
    ),
}


def screens_of(table: Table) -> FormatScreens:
    return _SCREENS[format_of(table).name]
