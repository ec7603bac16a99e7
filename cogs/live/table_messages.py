"""The one public message of each table."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

from bot.tables.events import TableChanged, TableEvent
from bot.tables.table import Table
from cogs.interaction.context import Context
from cogs.live.redraws import RedrawRunner, Redraws
from cogs.live.table_posts import REPLACED, TABLE, TablePosts
from cogs.messaging.messenger import Messenger, NotEditable
from cogs.messaging.network import UNREACHABLE
from cogs.messaging.screen import Screen
from cogs.messaging.sent import SentMessage
from cogs.messaging.suit_emoji import SuitEmoji
from cogs.messaging.tokens import SpareTokens
from cogs.screens.failures import table_notice
from cogs.screens.public import public_screen
from storage.stores.posts import PostStore

log = logging.getLogger(__name__)

BURIED_UNDER = 12
# Between hands a repost disturbs least, so a token this near its end is renewed then.
RENEW_WITHIN_SECONDS = 180
# For the last word of a table that has closed: about five minutes' worth.
CLOSING_TRIES = 10


class TableMessages:
    def __init__(
        self,
        posts: PostStore,
        messenger: Messenger,
        spare_tokens: SpareTokens,
        suit_emoji: SuitEmoji,
        runner: RedrawRunner,
        on_channel_lost: Callable[[str], Awaitable[None]],
    ) -> None:
        self._store = posts
        self._messenger = messenger
        self._spare_tokens = spare_tokens
        self._suit_emoji = suit_emoji
        self._clock = runner.clock
        self._on_channel_lost = on_channel_lost
        self._by_table: dict[str, TablePosts] = {}
        self._by_channel: dict[int, TablePosts] = {}
        self._redraws: Redraws[str] = Redraws(runner, self._draw, self._give_up, longest_rest=0.5)

    def hear(self, event: TableEvent) -> None:
        if isinstance(event, TableChanged):
            self.watch(event.table)

    def watch(self, table: Table) -> None:
        self._posts_of(table)
        self._redraws.request(table.id)

    def table_in(self, channel_id: int) -> Table | None:
        posts = self._by_channel.get(channel_id)
        return posts.table if posts else None

    def note_chatter(self, channel_id: int) -> None:
        if posts := self._by_channel.get(channel_id):
            posts.chatter += 1
            if posts.chatter == BURIED_UNDER:
                self._redraws.request(posts.table.id)

    def note_deletion(self, channel_id: int, message_ids: set[int]) -> None:
        posts = self._by_channel.get(channel_id)
        if posts and posts.message and posts.message.message_id in message_ids:
            posts.message = None
            self._redraws.request(posts.table.id)

    def revive(self, table: Table, ctx: Context) -> None:
        """A table that could not be shown is tried at once with this interaction's token."""
        posts = self._by_table.get(table.id)
        if posts and posts.failures and ctx.channel_id == table.channel_id:
            self._spare_tokens.keep(table.id, ctx.token)
            self._redraws.hurry(table.id)

    async def repost(self, table: Table, ctx: Context) -> None:
        """Answer with the table, which replaces its earlier message."""
        posts = self._posts_of(table)
        with self._redraws.answering(table.id), suppress(*UNREACHABLE):
            await posts.recall(self._store)
            posts.may_attach = ctx.may_attach
            screen = self._screen(posts)
            posts.adopt(await ctx.reply(screen, public=True), screen)
        self._by_table.setdefault(table.id, posts)  # it may have closed meanwhile
        self._redraws.request(table.id)

    async def answer(self, table: Table, ctx: Context) -> None:
        """Answer a tap on the table's message by redrawing it, which also renews its token."""
        posts, tapped = self._by_table.get(table.id), ctx.interaction.message
        if not (posts and posts.message and tapped and tapped.id == posts.message.message_id):
            return
        posts.may_attach = ctx.may_attach
        message, screen = posts.message, self._screen(posts)
        self._follow(posts, message)
        try:
            with self._redraws.answering(table.id), message.writing(screen) as holds:
                message.renew(await ctx.update(screen, holds))
        except UNREACHABLE as error:
            log.info("Table %s was not redrawn by its tap: %r", table.id, error)
            self._redraws.request(table.id)

    async def write_now(self, table_id: str) -> None:
        """Write the table now, changed or not. It raises if there is no way to show it."""
        async with self._redraws.locks[table_id]:
            if (posts := self._by_table.get(table_id)) is None:
                return
            await posts.recall(self._store)
            if posts.message:
                posts.message.shown = None
            try:
                await self._show(posts)
            finally:
                self._redraws.request(table_id)

    def _posts_of(self, table: Table) -> TablePosts:
        posts = self._by_table.setdefault(table.id, TablePosts(table))
        if table.version >= posts.table.version:
            posts.table = table
        if posts.table.is_active:
            self._by_channel[table.channel_id] = posts
        return posts

    def _screen(self, posts: TablePosts) -> Screen:
        table = posts.table
        restarted = posts.restarted_in_hand == posts.hand
        screen = public_screen(table, self._suit_emoji).with_notice(table_notice(table, restarted))
        return screen if posts.may_attach and not posts.failures else screen.without_picture()

    def _follow(self, posts: TablePosts, message: SentMessage) -> None:
        """Make good any write to it that lands late, even after the table has closed."""

        def look_again() -> None:
            if posts.message is message:
                self._by_table.setdefault(posts.table.id, posts)
                self._redraws.hurry(posts.table.id)

        message.on_late_write = look_again

    async def _draw(self, table_id: str) -> None:
        if (posts := self._by_table.get(table_id)) is None:
            return
        await posts.recall(self._store)
        table = posts.table
        if posts.is_worth_showing:
            try:
                await self._show(posts)
            except UNREACHABLE:
                if table.is_active or posts.failures < CLOSING_TRIES:
                    raise
            await posts.record(self._store)
            while posts.replaced:
                self._messenger.discard(posts.replaced.pop())
        if not table.is_active and table_id not in self._redraws:
            await self._forget(posts)

    async def _show(self, posts: TablePosts) -> None:
        table = posts.table
        if (spare := self._spare_tokens.of(table.id)) is not posts.spare and spare:
            posts.spare, posts.may_attach = spare, spare.may_attach
        try:
            await self._write(posts, self._screen(posts))
        except UNREACHABLE as error:
            posts.failures += 1
            if self._messenger.is_deleted(table.channel_id, error):
                await self._on_channel_lost(table.id)
            raise
        if posts.failures:
            posts.failures = 0
            self._redraws.request(table.id)  # for its picture

    async def _write(self, posts: TablePosts, screen: Screen) -> None:
        """Edit it or post it anew. If the one that suits is refused, the other will do."""
        message = posts.message
        if message and message.shown == screen and posts.chatter < BURIED_UNDER:
            return
        if message and self._wants_repost(posts, message):
            with suppress(*UNREACHABLE):
                await self._post(posts, screen)
                return
            posts.chatter = 0
        if message:
            self._follow(posts, message)
            with suppress(NotEditable):
                await self._messenger.edit(message, screen)
                return
        await self._post(posts, screen)

    async def _post(self, posts: TablePosts, screen: Screen) -> None:
        if self._messenger.is_live(posts.spare):
            # If this token does not serve, the next tap's is unlikely to.
            posts.renew_from = self._clock.now() + RENEW_WITHIN_SECONDS
        sent = await self._messenger.send(posts.table.channel_id, screen, posts.spare)
        posts.adopt(sent, screen)
        if sent.token:
            posts.renew_from = 0

    def _wants_repost(self, posts: TablePosts, message: SentMessage) -> bool:
        messenger, table = self._messenger, posts.table
        margin = RENEW_WITHIN_SECONDS if table.match and table.match.settled else 0
        expiring = table.is_active and not messenger.is_live(message.token, margin)
        renewable = (
            messenger.is_live(posts.spare, 2 * RENEW_WITHIN_SECONDS)
            and posts.renew_from <= self._clock.now()
            and not messenger.is_crowded(table.channel_id)
        )
        return posts.chatter >= BURIED_UNDER or (expiring and renewable)

    async def _give_up(self, table_id: str) -> None:
        if (posts := self._by_table.get(table_id)) and not posts.table.is_active:
            await self._forget(posts)

    async def _forget(self, posts: TablePosts) -> None:
        await self._store.drop_slots(posts.table.id, (TABLE, REPLACED))
        self._spare_tokens.drop(posts.table.id)
        self._by_table.pop(posts.table.id, None)
        if self._by_channel.get(posts.table.channel_id) is posts:
            del self._by_channel[posts.table.channel_id]
