"""The card that an active table in a thread keeps in the thread's parent channel."""

from bot.locales.localizer import Localizer
from bot.tables.events import TableChanged
from bot.tables.table import Table
from cogs.live.redraws import Redraws
from cogs.messaging.messenger import Messenger
from cogs.messaging.network import unless_refused
from cogs.messaging.posted import PostedMessage, TableSlot
from cogs.messaging.scheduler import RedrawScheduler
from cogs.messaging.screen import Screen
from cogs.screens.finding import join_card
from storage.stores.posts import PostStore


class JoinCards:
    def __init__(self, posts: PostStore, messenger: Messenger, scheduler: RedrawScheduler) -> None:
        self._posts = posts
        self._messenger = messenger
        self._wanted: dict[str, tuple[int, Screen | None]] = {}  # by table: its channel and card
        self._posted: dict[str, PostedMessage] = {}
        self._redraws = Redraws(scheduler, self._draw, self._forget, yield_seconds=10.0)

    def on_change(self, change: TableChanged) -> None:
        if not (table := change.table).parent_id:
            return
        wanted = table.parent_id, _card_of(table)
        if table.id not in self._posted:
            if wanted[1] is None and table.is_active and change.draft:
                return  # a game with free stacks, whose card has been taken down already
            record = TableSlot(self._posts, table.id, "join-card")
            self._posted[table.id] = PostedMessage(self._messenger, record, change.is_new)
        if self._wanted.get(table.id) != wanted:
            self._wanted[table.id] = wanted
            self._redraws.wake(table.id)

    async def _draw(self, table_id: str) -> None:
        posted = self._posted[table_id]
        await posted.load()
        channel_id, card = self._wanted[table_id]
        if card is None:
            posted.mark_for_deletion()
            await posted.release()
            if table_id not in self._redraws:
                await self._forget(table_id)
            return
        with unless_refused(f"table {table_id}'s card in its parent channel"):
            await posted.show(channel_id, card)
        await posted.save()

    async def _forget(self, table_id: str) -> None:
        del self._wanted[table_id], self._posted[table_id]


def _card_of(table: Table) -> Screen | None:
    is_joinable = table.is_active and (table.is_lobby or table.stakes.uses_wallets)
    return join_card(table, Localizer(table.settings.language)) if is_joinable else None
