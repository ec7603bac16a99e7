"""What the cogs that act on a table have in common."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.locales.refusal import Refused
from bot.tables.refusals import TableRefusal
from bot.tables.table import Table
from cogs.kit.room import RoomCog
from cogs.kit.visit import Visit
from cogs.screens.common import voices


class TableCog(RoomCog):
    @asynccontextmanager
    async def at(self, visit: Visit, table_id: str) -> AsyncIterator[Table]:
        """A table for the length of a visit, whose token it may use afterwards."""
        table = await self.room.tables.get(table_id)
        if not visit.in_dm and visit.guild_id != table.guild_id:
            raise Refused(TableRefusal.TABLE_CLOSED)
        visit.names = voices(table, visit.language, self.room.emblems)[0].names
        yield table
        await visit.acknowledge()
        self.room.publisher.lend(table, visit)

    async def table_for(self, visit: Visit) -> str:
        """The table that a command means: this channel's, or else the member's own latest."""
        if table := await self.room.tables.in_channel(visit.channel_id):
            return table.id
        for table_id in await self.room.repository.tables.seating(visit.user_id):
            if visit.in_dm or (await self.room.tables.get(table_id)).guild_id == visit.guild_id:
                return table_id
        raise Refused(TableRefusal.NOT_SEATED if visit.in_dm else TableRefusal.NO_TABLE_HERE)
