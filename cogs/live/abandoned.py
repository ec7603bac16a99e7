"""Tells the players of a table that was closed out of their sight, when each next uses the bot.

The table's channel may be gone, and a DM would need their consent.
"""

from bot.tables.events import TableChanged
from bot.tables.table import Ending, Table
from bot.tasks import BackgroundTasks
from bot.worker import Worker
from cogs.interaction.context import Context
from cogs.screens.failures import abandoned_screen
from storage.records import Post
from storage.stores.posts import PostStore

# A member who has yet to be told is stored as a post in this slot, with their id appended.
_SLOT = "untold:"
NEWS_SECONDS = 30 * 24 * 3600


class AbandonedTables:
    def __init__(self, posts: PostStore, tasks: BackgroundTasks) -> None:
        self._posts = posts
        self._clock = tasks.clock
        self._closings: dict[str, TableChanged] = {}
        self._untold: dict[int, dict[str, Table]] = {}  # by member
        self._recording = Worker(tasks, self._record, "noting whom to tell of table {}", self._skip)

    def on_closed(self, event: TableChanged) -> None:
        if event.table.abandoned or event.table.ending is Ending.ABANDONED:
            self._closings.setdefault(event.table.id, event)
            self._recording.wake(event.table.id)

    async def tell(self, ctx: Context) -> None:
        for table in list(self._untold.get(ctx.user_id, {}).values()):
            if table.member(ctx.user_id):
                await ctx.reply(abandoned_screen(table, ctx.user_id, ctx.localizer()))
            await self._posts.drop(table.id, f"{_SLOT}{ctx.user_id}")
            self._untold.get(ctx.user_id, {}).pop(table.id, None)
        if not self._untold.get(ctx.user_id):
            self._untold.pop(ctx.user_id, None)

    async def _record(self, table_id: str) -> None:
        if (event := self._closings.get(table_id)) is None:
            return
        table = event.table
        if event.draft:
            for user_id in _members_to_tell(event):
                await self._posts.put(table_id, Post(f"{_SLOT}{user_id}", table.channel_id, 0))
        slots = [
            post.slot for post in await self._posts.of(table_id) if post.slot.startswith(_SLOT)
        ]
        if self._clock.now() > table.since + NEWS_SECONDS:
            await self._posts.replace(table_id, slots, ())
        else:
            for slot in slots:
                self._untold.setdefault(int(slot.removeprefix(_SLOT)), {})[table_id] = table
        del self._closings[table_id]

    async def _skip(self, table_id: str) -> None:
        self._closings.pop(table_id, None)


def _members_to_tell(event: TableChanged) -> list[int]:
    players = event.table.with_everyone_seated().players
    return [player.user_id for player in players if event.table.is_present(player.user_id)]
