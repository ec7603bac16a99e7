"""A practice table costs nothing, so one member could otherwise fill a server with them."""

from collections.abc import Iterable
from enum import auto

from bot import limits
from bot.locales.refusal import Reason, Refused
from bot.tables.table import Table


class PracticeRefusal(Reason):
    TOO_MANY_PRACTICE_TABLES = auto()


def check_room_to_practise(open_tables: Iterable[Table], guild_id: int, user_id: int) -> None:
    theirs = [
        table
        for table in open_tables
        if table.guild_id == guild_id
        and table.has_computers
        and any(player.user_id == user_id and player.is_seated_human for player in table.players)
    ]
    if len(theirs) >= limits.PRACTICE_TABLES_PER_MEMBER:
        raise Refused(
            PracticeRefusal.TOO_MANY_PRACTICE_TABLES,
            count=len(theirs),
            channels=" ".join(f"<#{table.channel_id}>" for table in theirs[:10]),
        )
