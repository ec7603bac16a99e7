"""The card that a table in a thread keeps in the thread's parent channel, while it is open."""

import logging
from contextlib import suppress

import discord

from bot.locales.localizer import Localizer
from bot.tables.events import TableChanged, TableEvent
from bot.tables.table import Stakes, Table
from cogs.live.redraws import RedrawRunner, Redraws
from cogs.messaging.messenger import Messenger, NotEditable
from cogs.messaging.network import is_refusal
from cogs.messaging.screen import Screen
from cogs.messaging.sent import SentMessage
from cogs.screens.finding import join_card
from storage.records import Post
from storage.stores.posts import PostStore

log = logging.getLogger(__name__)

JOIN_CARD = "join-card"  # the slot under which it is stored


class JoinCards:
    def __init__(self, posts: PostStore, messenger: Messenger, runner: RedrawRunner) -> None:
        self._posts = posts
        self._messenger = messenger
        self._wanted: dict[str, tuple[int, Screen | None]] = {}  # the channel, and its card
        self._redraws: Redraws[str] = Redraws(runner, self._draw, self._forget, longest_rest=10.0)

    def hear(self, event: TableEvent) -> None:
        if not isinstance(event, TableChanged) or not (table := event.table).parent_id:
            return
        card = _card_of(table)
        may_have_one = table.id in self._wanted or event.draft is None or not table.is_active
        if (card or may_have_one) and self._wanted.get(table.id) != (table.parent_id, card):
            self._wanted[table.id] = table.parent_id, card
            self._redraws.request(table.id)

    async def _draw(self, table_id: str) -> None:
        posts = [post for post in await self._posts.of(table_id) if post.slot == JOIN_CARD]
        sent = SentMessage(posts[0].channel_id, posts[0].message_id) if posts else None
        channel_id, card = self._wanted.get(table_id, (0, None))
        if sent and card:
            with suppress(NotEditable):
                await self._messenger.edit(sent, card)
                return
        if sent:
            await self._messenger.delete(sent)
        if card:
            await self._post(table_id, channel_id, card, sent)
            return
        if sent:
            await self._posts.drop(table_id, JOIN_CARD)
        if table_id not in self._redraws:
            await self._forget(table_id)

    async def _post(
        self, table_id: str, channel_id: int, card: Screen, old: SentMessage | None
    ) -> None:
        # A card that was posted just before a crash is given back for the same nonce.
        nonce = f"{table_id}{old.message_id % 10**12 if old else 'card'}"
        try:
            sent = await self._messenger.send(channel_id, card, nonce=nonce)
        except discord.HTTPException as error:
            if not is_refusal(error):
                raise
            log.info("Table %s has no card in its parent channel: %s", table_id, error)
            return
        await self._posts.put(table_id, Post(JOIN_CARD, channel_id, sent.message_id))

    async def _forget(self, table_id: str) -> None:
        self._wanted.pop(table_id, None)


def _card_of(table: Table) -> Screen | None:
    is_joinable = table.is_active and (table.is_lobby or table.stakes is Stakes.WALLET)
    return join_card(table, Localizer(table.settings.language)) if is_joinable else None
