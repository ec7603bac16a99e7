"""The log's lines about tables. They hold ids and seats, and never a card, a name or typed text."""

import logging

from bot.tables.events import TableChanged
from bot.tables.formats import format_of
from bot.tables.pace import Pace
from bot.tables.schedule import Chore, restart_clock
from bot.tables.table import Ending, Presence, Table

log = logging.getLogger(__name__)


def log_table(table: Table, what: str) -> None:
    log.info(
        "Table %s (server %d, channel %d) %s", table.id, table.guild_id, table.channel_id, what
    )


class TableLogbook:
    def __init__(self, pace: Pace) -> None:
        self._pace = pace
        self._known: dict[str, Table] = {}

    def on_change(self, change: TableChanged) -> None:
        table = change.table
        before = self._known.pop(table.id, None)
        if table.is_active:
            self._known[table.id] = table
        if change.is_new:
            log_table(table, f"opened for {table.game.key}, with {table.stakes} stakes")
        elif before is None:
            if table.is_active:  # any other is only being shown as closed
                log_table(table, "resumed")
            return
        if change.draft and before:
            self._note_clock(before, table, change.draft.log)
        if table.ending:
            why = f" ({table.abandoned_for})" if table.abandoned_for else ""
            voided = table.ending is Ending.VOIDED
            log_table(table, "was voided" if voided else f"ended: {table.ending}{why}")
        elif table.match and not (before and before.match):
            log_table(table, f"started with {len(table.players)} players")
        elif before and table.match and self._waits(table) != self._waits(before):
            log_table(table, "waits for players" if self._waits(table) else "resumed")

    def _waits(self, table: Table) -> bool:
        return format_of(table).wait_for_players(table, self._pace) is not None

    def _note_clock(self, before: Table, table: Table, entry: dict[str, object]) -> None:
        if (seat := before.to_act) is None:
            return
        if entry.get("step") == restart_clock.__name__:
            log_table(table, f"began seat {seat}'s turn afresh, as they could not have moved")
        elif entry.get("chore") == Chore.TIME_OUT.value:
            away = any(p.presence is Presence.AWAY for p in table.players[seat : seat + 1])
            log_table(
                table,
                f"timed out seat {seat} in hand {entry['hand']}: reminded, and no move in "
                f"{table.settings.turn_seconds} s{', so now marked away' if away else ''}",
            )
