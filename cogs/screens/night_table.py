"""What is said differently at a table that is part of a card night."""

from bot.club.nights.rounds import has_stepped_out
from bot.locales.text import Text
from bot.tables.table import Ending, Table


def round_note(table: Table) -> Text | None:
    night = table.night
    return Text("night-table-note", round=night.number, rounds=night.rounds) if night else None


def what_next(table: Table, seat: int | None = None) -> tuple[Text, ...]:
    """Say what comes next in the night, once the game is over for everyone or for `seat`."""
    if (night := table.night) is None:
        return ()
    key = "night-table-next"
    if night.number == night.rounds or table.ending is Ending.VOIDED:
        key = "night-table-last"
    elif seat is not None and has_stepped_out(table, seat):
        key = "night-table-left"
    return (Text(key, channel=f"<#{night.channel_id}>"),)
