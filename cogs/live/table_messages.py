"""The public side of each table: its one message, and the mention of whoever is slow."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field

import discord

from bot.tables.events import TableChanged, TableEvent
from bot.tables.table import Table
from cogs.interaction.context import Context
from cogs.live.redraws import RedrawRunner, Redraws
from cogs.messaging.emblems import Emblems
from cogs.messaging.messenger import Messenger, NotEditable
from cogs.messaging.network import ErrorCode
from cogs.messaging.screen import Screen
from cogs.messaging.sent import SentMessage
from cogs.messaging.tokens import SpareTokens, Token
from cogs.screens.public import public_screen, reminder_screen
from storage.records import Post
from storage.stores.posts import PostStore

log = logging.getLogger(__name__)

# The slots under which messages are stored.
TABLE, REMINDER, REPLACED = "table", "reminder", "litter"
BURIED_UNDER = 12
# Between hands a repost disturbs least, so a token this near its end is renewed then.
RENEW_WITHIN_SECONDS = 180
_LOST = (
    ErrorCode.UNKNOWN_CHANNEL,
    ErrorCode.MISSING_ACCESS,
    ErrorCode.MISSING_PERMISSIONS,
    ErrorCode.LOCKED_THREAD,
)


@dataclass(slots=True)
class TablePosts:
    """What is known of a table's messages. Only their ids outlive the process."""

    table: Table
    recalled: bool = False
    message: SentMessage | None = None
    shown: Screen | None = None
    stored_id: int | None = None
    reminder: SentMessage | None = None
    reminder_turn: int = 0
    reminder_shown: Screen | None = None
    replaced: list[SentMessage] = field(default_factory=list)  # still to be taken down
    spare: Token | None = None  # of the latest interaction in the channel
    chatter: int = 0
    may_attach: bool = True

    def adopt(self, message: SentMessage, screen: Screen) -> None:
        if self.message:
            self.replaced.append(self.message)
        self.message, self.shown, self.chatter = message, screen, 0


class TableMessages:
    def __init__(
        self,
        posts: PostStore,
        messenger: Messenger,
        spare_tokens: SpareTokens,
        emblems: Emblems,
        runner: RedrawRunner,
        on_channel_lost: Callable[[str], Awaitable[None]],
    ) -> None:
        self._store = posts
        self._messenger = messenger
        self._spare_tokens = spare_tokens
        self._emblems = emblems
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

    async def repost(self, table: Table, ctx: Context) -> None:
        """Answer with the table, which replaces its earlier message."""
        async with self._redraws.locks[table.id]:
            posts = await self._recalled(self._posts_of(table))
            posts.may_attach = ctx.may_attach
            screen = self._screen(posts)
            posts.adopt(await ctx.reply(screen, public=True), screen)
        self._redraws.request(table.id)

    async def answer(self, table: Table, ctx: Context) -> None:
        """Answer a tap on the table's message by redrawing it, which also renews its token."""
        async with self._redraws.locks[table.id]:
            posts, tapped = self._by_table.get(table.id), ctx.interaction.message
            if posts and posts.message and tapped and tapped.id == posts.message.message_id:
                posts.may_attach = ctx.may_attach
                screen = self._screen(posts)
                sent = await ctx.update(screen, posts.message.picture)
                if posts.message:  # not deleted meanwhile
                    posts.message, posts.shown = sent, screen

    def _posts_of(self, table: Table) -> TablePosts:
        posts = self._by_table.setdefault(table.id, TablePosts(table))
        if table.version >= posts.table.version:
            posts.table = table
        if posts.table.is_open:
            self._by_channel[table.channel_id] = posts
        return posts

    def _screen(self, posts: TablePosts) -> Screen:
        screen = public_screen(posts.table, self._emblems)
        return screen if posts.may_attach else screen.without_picture()

    async def _recalled(self, posts: TablePosts) -> TablePosts:
        if not posts.recalled:
            for post in await self._store.of(posts.table.id):
                sent = SentMessage(post.channel_id, post.message_id)
                if post.slot == TABLE:
                    posts.message, posts.stored_id = sent, post.message_id
                elif post.slot == REMINDER:
                    posts.reminder, posts.reminder_turn = sent, post.turn
                elif post.slot == REPLACED:
                    posts.replaced.append(sent)
            # A crash between the two writes of `_tidy` leaves the live message listed as replaced.
            posts.replaced = [old for old in posts.replaced if old.message_id != posts.stored_id]
            posts.recalled = True
        return posts

    async def _draw(self, table_id: str) -> None:
        if (posts := self._by_table.get(table_id)) is None:
            return
        table = (await self._recalled(posts)).table
        if (spare := self._spare_tokens.of(table_id)) is not posts.spare and spare:
            posts.spare, posts.may_attach = spare, spare.may_attach
        # A closed table with no message left on record has had its last word already.
        if not table.abandoned and (table.is_open or posts.stored_id or posts.message):
            try:
                await self._draw_table(posts)
                await self._draw_reminder(posts)
            except discord.HTTPException as error:
                if error.code not in _LOST:
                    raise
                log.warning("Table %s has lost its channel: %s", table_id, error)
                await self._give_up(table_id)
                return
        if not table.is_open:
            await self._forget(posts)

    async def _draw_table(self, posts: TablePosts) -> None:
        messenger, screen = self._messenger, self._screen(posts)
        if screen != posts.shown or posts.message is None or posts.chatter >= BURIED_UNDER:
            posts.shown = None
            if posts.message and not self._wants_repost(posts):
                with suppress(NotEditable):
                    await messenger.edit(posts.message, screen)
                    posts.shown = screen
            if posts.shown is None:
                sent = await messenger.send(posts.table.channel_id, screen, posts.spare)
                posts.adopt(sent, screen)
        await self._tidy(posts)

    def _wants_repost(self, posts: TablePosts) -> bool:
        assert posts.message is not None
        messenger, match = self._messenger, posts.table.match
        margin = RENEW_WITHIN_SECONDS if match and match.settled else 0
        expiring = posts.table.is_open and not messenger.is_live(posts.message.token, margin)
        renewable = messenger.is_live(posts.spare, 2 * RENEW_WITHIN_SECONDS)
        return posts.chatter >= BURIED_UNDER or (expiring and renewable)

    async def _tidy(self, posts: TablePosts) -> None:
        """Store the message's id and take down its forerunners, in a crash-proof order."""
        if (message := posts.message) and message.message_id != posts.stored_id:
            if posts.replaced:
                await self._remember(posts, REPLACED, posts.replaced[-1])
            await self._remember(posts, TABLE, message)
            posts.stored_id = message.message_id
        while posts.replaced:
            await self._messenger.delete(posts.replaced[-1])
            await self._store.drop(posts.table.id, REPLACED)
            posts.replaced.pop()

    async def _draw_reminder(self, posts: TablePosts) -> None:
        table, messenger = posts.table, self._messenger
        wanted = table.reminded and table.to_act is not None
        if posts.reminder and not (wanted and posts.reminder_turn == table.turn):
            await messenger.delete(posts.reminder)
            await self._store.drop(table.id, REMINDER)
            posts.reminder = None
        if not wanted or (screen := reminder_screen(table)) == posts.reminder_shown:
            return
        if posts.reminder_turn != table.turn:
            posts.reminder = await messenger.send(table.channel_id, screen, posts.spare)
            posts.reminder_turn = table.turn
            await self._remember(posts, REMINDER, posts.reminder, table.turn)
        elif posts.reminder:
            # The clock was restarted. An edit shows the new deadline and pings nobody again.
            with suppress(NotEditable):
                await messenger.edit(posts.reminder, screen)
        posts.reminder_shown = screen

    async def _remember(
        self, posts: TablePosts, slot: str, sent: SentMessage, turn: int = 0
    ) -> None:
        post = Post(slot, sent.channel_id, sent.message_id, turn)
        await self._store.put(posts.table.id, post)

    async def _give_up(self, table_id: str) -> None:
        """A table that cannot be shown cannot be played."""
        posts = self._by_table[table_id]
        if not posts.table.is_open:
            await self._forget(posts)
            return
        await self._on_channel_lost(table_id)

    async def _forget(self, posts: TablePosts) -> None:
        await self._store.drop_slots(posts.table.id, (TABLE, REMINDER, REPLACED))
        self._spare_tokens.drop(posts.table.id)
        del self._by_table[posts.table.id]
        if self._by_channel.get(posts.table.channel_id) is posts:
            del self._by_channel[posts.table.channel_id]
