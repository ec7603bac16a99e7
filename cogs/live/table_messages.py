"""The one public message of each table."""

import logging
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field

from bot.tables.events import TableChanged
from bot.tables.readiness import still_reading
from bot.tables.table import Abandonment, Table
from cogs.interaction.context import Context
from cogs.live.redraws import TABLE_YIELD_SECONDS, Redraws
from cogs.messaging.messenger import Messenger
from cogs.messaging.network import UNREACHABLE
from cogs.messaging.posted import PostedMessage, TableSlot
from cogs.messaging.scheduler import RedrawScheduler
from cogs.messaging.screen import Screen
from cogs.messaging.sent import SentMessage
from cogs.messaging.suit_emoji import SuitEmoji
from cogs.messaging.tokens import LatestTokens, Token
from cogs.screens.failures import table_notice
from cogs.screens.public import public_screen
from storage.stores.posts import PostStore

log = logging.getLogger(__name__)

TABLE_BURIED_UNDER = 12
# Between hands a repost disturbs least, so a token this near its end is renewed then.
RENEW_WITHIN_SECONDS = 180
# Tries at showing that a table has closed: about five minutes' worth.
CLOSING_TRIES = 10


@dataclass(slots=True)
class _Public:
    """A table's public message, and what decides how it is next written."""

    table: Table
    posted: PostedMessage
    latest_token: Token | None = None  # of the latest interaction in the channel
    messages_below: int = 0  # members' and other bots'
    may_attach: bool = True
    failures: int = 0  # in a row
    renew_from: float = 0  # no repost for a new token's sake is tried before then
    restarted_in_hand: int | None = None
    # The channel's latest deletions. One can be heard of before the reply that gives its id.
    deleted: deque[int] = field(default_factory=lambda: deque(maxlen=8))
    written_turn: int | None = None
    written_hand: int | None = None

    @property
    def hand(self) -> int:
        return self.table.match.number if self.table.match else 1

    @property
    def is_worth_showing(self) -> bool:
        if self.table.is_active:
            return not self.table.abandoned
        # A closed table with no message on record has been shown as closed already.
        has_message = self.posted.message is not None
        return has_message and self.table.abandoned_for is not Abandonment.CHANNEL_GONE

    @property
    def is_between_hands(self) -> bool:
        """From when a result has been read until the next deal has been shown."""
        match = self.table.match
        return match is not None and (bool(match.settled) or self.written_hand != self.hand)

    async def load(self) -> None:
        if not self.posted.is_loaded:
            await self.posted.load()
            self.restarted_in_hand = self.hand if self.posted.message else None


@dataclass(eq=False)
class TableMessages:
    _store: PostStore
    _messenger: Messenger
    _latest_tokens: LatestTokens
    _suit_emoji: SuitEmoji
    _scheduler: RedrawScheduler
    _on_channel_lost: Callable[[str], Awaitable[None]]

    def __post_init__(self) -> None:
        self._clock = self._scheduler.tasks.clock
        self._by_table: dict[str, _Public] = {}
        self._by_channel: dict[int, _Public] = {}
        self._redraws = Redraws(self._scheduler, self._draw, self._give_up, TABLE_YIELD_SECONDS)
        # Given the table and its new message, if that was posted as a turn began.
        self.on_reposted: list[Callable[[Table, int], None]] = []

    def on_change(self, change: TableChanged) -> None:
        self._public_of(change.table, change.is_new)
        self._redraws.wake(change.table.id)

    def table_in(self, channel_id: int) -> Table | None:
        public = self._by_channel.get(channel_id)
        return public.table if public else None

    def note_chatter(self, channel_id: int) -> None:
        if public := self._by_channel.get(channel_id):
            public.messages_below += 1
            if public.messages_below == TABLE_BURIED_UNDER:
                self._redraws.wake(public.table.id)

    def note_deletion(self, channel_id: int, message_ids: set[int]) -> None:
        if public := self._by_channel.get(channel_id):
            public.deleted.extend(sorted(message_ids))
            if public.posted.note_deletion(message_ids):
                self._redraws.wake(public.table.id)

    def retry_with_token(self, table: Table, ctx: Context) -> None:
        """A table that could not be shown is tried at once with this interaction's token."""
        public = self._by_table.get(table.id)
        if public and public.failures and ctx.channel_id == table.channel_id:
            self._latest_tokens[table.id] = ctx.token
            self._redraws.hurry(table.id)

    async def repost(self, table: Table, ctx: Context) -> None:
        """Answer with the table, which replaces its earlier message."""
        public = self._public_of(table)
        with self._redraws.answering(table.id), suppress(*UNREACHABLE):
            await public.load()
            public.may_attach = ctx.may_attach
            screen = self._screen(public)
            sent = await ctx.reply(screen, public=True)
            sent.shown, public.messages_below = screen, 0
            sent.is_deleted = sent.message_id in public.deleted
            await public.posted.adopt_answer(sent)
        self._by_table.setdefault(table.id, public)  # it may have closed meanwhile
        self._redraws.wake(table.id)

    async def answer(self, table: Table, ctx: Context) -> None:
        """Answer a tap on the table's message by redrawing it, which also renews its token."""
        public, tapped = self._by_table.get(table.id), ctx.interaction.message
        message = public.posted.message if public else None
        if not (public and message and tapped and tapped.id == message.message_id):
            return
        public.may_attach = ctx.may_attach
        screen = self._screen(public)
        self._follow(public, message)
        try:
            with self._redraws.answering(table.id), message.writing(screen) as attached:
                message.renew(await ctx.update(screen, attached))
        except UNREACHABLE as error:
            log.info("Table %s was not redrawn by its tap: %r", table.id, error)
            self._redraws.wake(table.id)

    async def write_now(self, table_id: str) -> None:
        """Write the table now, changed or not. It raises if there is no way to show it."""
        async with self._redraws.locks[table_id]:
            if (public := self._by_table.get(table_id)) is None:
                return
            await public.load()
            if public.posted.message:
                public.posted.message.shown = None
            try:
                await self._show(public)
            finally:
                self._redraws.wake(table_id)

    def _public_of(self, table: Table, is_new: bool = False) -> _Public:
        if (public := self._by_table.get(table.id)) is None:
            posted = PostedMessage(
                self._messenger, TableSlot(self._store, table.id, "table"), is_new
            )
            public = self._by_table[table.id] = _Public(table, posted)
        if table.version >= public.table.version:
            public.table = table
        if public.table.is_active:
            self._by_channel[table.channel_id] = public
        return public

    def _screen(self, public: _Public) -> Screen:
        table = public.table
        restarted = public.restarted_in_hand == public.hand
        screen = public_screen(table, self._suit_emoji).with_notice(table_notice(table, restarted))
        return screen if public.may_attach and not public.failures else screen.without_picture()

    def _follow(self, public: _Public, message: SentMessage) -> None:
        """Redraw it if an old write lands on top of a newer one, even after the table closes."""

        def look_again() -> None:
            if public.posted.message is message:
                self._by_table.setdefault(public.table.id, public)
                self._redraws.hurry(public.table.id)

        message.on_late_write = look_again

    async def _draw(self, table_id: str) -> None:
        if (public := self._by_table.get(table_id)) is None:
            return
        await public.load()
        table = public.table
        if table.came_to_nothing:
            public.posted.mark_for_deletion()
        elif public.is_worth_showing:
            try:
                await self._show(public)
            except UNREACHABLE:
                if table.is_active or public.failures < CLOSING_TRIES:
                    raise
        if table.is_active or table_id in self._redraws:
            await public.posted.save()
        else:
            await self._forget(public)

    async def _show(self, public: _Public) -> None:
        table, hand = public.table, public.hand
        token = self._latest_tokens.get(table.id)
        if token and token is not public.latest_token:
            public.latest_token, public.may_attach = token, token.may_attach
        try:
            await self._write(public, self._screen(public))
        except UNREACHABLE as error:
            public.failures += 1
            if self._messenger.is_deleted(table.channel_id, error):
                await self._on_channel_lost(table.id)
            raise
        public.written_turn, public.written_hand = table.turn, hand
        if public.failures:
            public.failures = 0
            self._redraws.wake(table.id)  # for its picture

    async def _write(self, public: _Public, screen: Screen) -> None:
        """Edit it or post it anew. If the one that suits is refused, the other will do."""
        message = public.posted.message
        is_there = message is not None and not message.is_deleted
        if (
            message
            and is_there
            and message.shown == screen
            and public.messages_below < TABLE_BURIED_UNDER
        ):
            return
        if message and is_there and self._wants_repost(public, message):
            with suppress(*UNREACHABLE):
                await self._post(public, screen)
                return
            public.messages_below = 0
        if message:
            self._follow(public, message)
        if not await public.posted.edit(screen):
            await self._post(public, screen)

    async def _post(self, public: _Public, screen: Screen) -> None:
        if self._messenger.is_live(public.latest_token):
            # If this token cannot post, the next tap's probably cannot either, so wait a while.
            public.renew_from = self._clock.now() + RENEW_WITHIN_SECONDS
        table = public.table
        sent = await public.posted.post(table.channel_id, screen, public.latest_token)
        public.messages_below = 0
        self.note_deletion(table.channel_id, {sent.message_id}.intersection(public.deleted))
        if sent.token:
            public.renew_from = 0
        if public.written_turn not in (None, table.turn):
            for listener in self.on_reposted:
                listener(table, sent.message_id)

    def _wants_repost(self, public: _Public, message: SentMessage) -> bool:
        messenger, table = self._messenger, public.table
        if still_reading(table):  # it would push the result off their screens
            return False
        margin = RENEW_WITHIN_SECONDS if public.is_between_hands else 0
        expiring = table.is_active and not messenger.is_live(message.token, margin)
        renewable = (
            messenger.is_live(public.latest_token, 2 * RENEW_WITHIN_SECONDS)
            and public.renew_from <= self._clock.now()
            and not messenger.is_crowded(table.channel_id)
        )
        return public.messages_below >= TABLE_BURIED_UNDER or (expiring and renewable)

    async def _give_up(self, table_id: str) -> None:
        if (public := self._by_table.get(table_id)) and not public.table.is_active:
            await self._forget(public)

    async def _forget(self, public: _Public) -> None:
        await public.posted.release()
        self._latest_tokens.pop(public.table.id, None)
        self._by_table.pop(public.table.id, None)
        if self._by_channel.get(public.table.channel_id) is public:
            del self._by_channel[public.table.channel_id]
