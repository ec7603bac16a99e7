"""Tells the players of a table that computers had to finish, when each next uses the bot.

Its channel may be gone, and a DM would need their consent.
"""

from bot.clock import Clock
from bot.tables.events import TableChanged, TableEvent
from bot.tables.table import Table
from cogs.interaction.context import Context
from cogs.live.redraws import RedrawRunner, Redraws
from cogs.screens.failures import abandoned_screen
from storage.records import Post
from storage.stores.posts import PostStore

# Followed by a member's id. A closed table with a post on record is heard of at every start.
_SLOT = "untold:"
NEWS_SECONDS = 30 * 24 * 3600


class AbandonedTables:
    def __init__(self, posts: PostStore, clock: Clock, runner: RedrawRunner) -> None:
        self._posts = posts
        self._clock = clock
        self._heard: dict[str, TableChanged] = {}
        self._untold: dict[int, dict[str, Table]] = {}  # by member
        self._filing: Redraws[str] = Redraws(runner, self._file, self._skip, longest_rest=0.0)

    def hear(self, event: TableEvent) -> None:
        if isinstance(event, TableChanged) and event.table.abandoned and not event.table.is_active:
            self._heard.setdefault(event.table.id, event)
            self._filing.request(event.table.id)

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
            await self._posts.drop_slots(table_id, slots)
        else:
            for slot in slots:
                self._untold.setdefault(int(slot.removeprefix(_SLOT)), {})[table_id] = table
        del self._heard[table_id]

    async def _skip(self, table_id: str) -> None:
        self._heard.pop(table_id, None)


def _played_for(event: TableChanged) -> list[int]:
    players = event.table.with_everyone_seated().players
    return [player.user_id for player in players if event.table.is_present(player.user_id)]
