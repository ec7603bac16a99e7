"""Limits a member's waiting tables, which are cheap enough to fill a server with."""

from collections.abc import Iterable

from bot import limits
from bot.locales.refusal import Refused
from bot.tables.guests import lacks_players
from bot.tables.refusals import TableRefusal
from bot.tables.table import Table


def check_waiting_limit(open_tables: Iterable[Table], guild_id: int, user_id: int) -> None:
    theirs = [
        table
        for table in open_tables
        if table.guild_id == guild_id and table.is_present(user_id)
        if table.is_lobby or lacks_players(table) or table.has_computers
    ]
    if len(theirs) >= limits.WAITING_TABLES_PER_MEMBER:
        channels = " ".join(f"<#{table.channel_id}>" for table in theirs[:10])
        raise Refused(TableRefusal.TOO_MANY_WAITING, count=len(theirs), channels=channels)
