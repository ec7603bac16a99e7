"""Tells the players of a table that computers had to finish, when each next uses the bot.

Its channel may be gone, and a DM would need their consent.
"""

from bot.tables.events import TableChanged
from bot.tables.table import Table
from bot.tasks import BackgroundTasks
from bot.worker import Worker
from cogs.interaction.context import Context
from cogs.screens.failures import abandoned_screen
from storage.records import Post
from storage.stores.posts import PostStore

# Followed by a member's id. Stored as a post, so that the table is announced again at each start.
_SLOT = "untold:"
NEWS_SECONDS = 30 * 24 * 3600


class AbandonedTables:
    def __init__(self, posts: PostStore, tasks: BackgroundTasks) -> None:
        self._posts = posts
        self._clock = tasks.clock
        self._heard: dict[str, TableChanged] = {}
        self._untold: dict[int, dict[str, Table]] = {}  # by member
        self._filing = Worker(tasks, self._file, "noting whom to tell of table {}", self._skip)

    def on_closed(self, event: TableChanged) -> None:
        if event.table.abandoned:
            self._heard.setdefault(event.table.id, event)
            self._filing.wake(event.table.id)

    async def tell(self, ctx: Context) -> None:
        for table in list(self._untold.get(ctx.user_id, {}).values()):
            if table.member(ctx.user_id):
                await ctx.reply(abandoned_screen(table, ctx.user_id, ctx.localizer()))
            await self._posts.drop(table.id, f"{_SLOT}{ctx.user_id}")
            self._untold.get(ctx.user_id, {}).pop(table.id, None)
        if not self._untold.get(ctx.user_id):
            self._untold.pop(ctx.user_id, None)

    async def _file(self, table_id: str) -> None:
        if (event := self._heard.get(table_id)) is None:
            return
        table = event.table
        if event.draft:
            for user_id in _played_for(event):
                await self._posts.put(table_id, Post(f"{_SLOT}{user_id}", table.channel_id, 0))
        slots = [
            post.slot for post in await self._posts.of(table_id) if post.slot.startswith(_SLOT)
        ]
        if self._clock.now() > table.since + NEWS_SECONDS:
            await self._posts.replace(table_id, slots, ())
        else:
            for slot in slots:
                self._untold.setdefault(int(slot.removeprefix(_SLOT)), {})[table_id] = table
        del self._heard[table_id]

    async def _skip(self, table_id: str) -> None:
        self._heard.pop(table_id, None)


def _played_for(event: TableChanged) -> list[int]:
    players = event.table.with_everyone_seated().players
    return [player.user_id for player in players if event.table.is_present(player.user_id)]
