"""Keeps each night's one public message level with the night and its tables."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial

import discord

from bot.club.nights.night import Night
from bot.club.nights.service import NightService
from bot.locales.refusal import Refused
from bot.tables.events import TableChanged
from bot.tables.service import TableService
from bot.tables.snapshot import NewerSnapshot
from cogs.interaction.context import Context
from cogs.live.redraws import Redraws
from cogs.messaging.messenger import Messenger, nonce_for
from cogs.messaging.network import is_refusal
from cogs.messaging.posted import PostedMessage
from cogs.messaging.scheduler import RedrawScheduler
from cogs.messaging.screen import Screen
from cogs.messaging.sent import SentMessage
from cogs.nights.screens.card import night_screen
from storage.stores.nights import NightPost, NightStore

log = logging.getLogger(__name__)

# Twenty tables change the standings faster than Discord lets one message be edited.
MERGE_SECONDS = 1.5
RENEW_WITHIN_SECONDS = 120


@dataclass(slots=True)
class _Record:
    """A card's `PostRecord`. It stores a digest, so that a restart skips a needless edit."""

    store: NightStore
    night: Night
    stored: NightPost | None = None

    @property
    def name(self) -> str:
        return self.night.id

    async def load(self) -> tuple[SentMessage | None, SentMessage | None]:
        self.stored = post = await self.store.card(self.name)
        if post is None:
            return None, None
        sent = partial(SentMessage, self.night.channel_id)
        return sent(post.message_id), sent(post.replaced_id) if post.replaced_id else None

    async def save(self, message: SentMessage | None, replaced: SentMessage | None) -> None:
        replaced_id = replaced.message_id if replaced else None
        post = (
            NightPost(message.message_id, nonce_for(message.shown), replaced_id)
            if message
            else None
        )
        if post != self.stored:
            await self.store.set_card(self.name, post)
            self.stored = post


@dataclass(slots=True)
class _Card:
    posted: PostedMessage
    is_above_threads: bool = False


@dataclass(eq=False)
class NightCards:
    _nights: NightService
    _tables: TableService
    _store: NightStore
    _messenger: Messenger
    _scheduler: RedrawScheduler
    _on_channel_lost: Callable[[Night], Awaitable[None]]

    def __post_init__(self) -> None:
        self._cards: dict[str, _Card] = {}
        self._hands: dict[str, int] = {}  # the hand that each table was last seen in
        self._redraws = Redraws(self._scheduler, self._draw, self._forget, yield_seconds=2.0)
        self._nights.listeners.append(self._redraws.wake)
        self._tables.listeners.changed.append(self._on_table_change)

    def _on_table_change(self, change: TableChanged) -> None:
        if not (table := change.table).night:
            return
        if not table.is_active or table.match is None:
            self._hands.pop(table.id, None)
        elif self._hands.get(table.id) != table.match.number:
            self._hands[table.id] = table.match.number
            self._redraws.wake(table.night.id, after=MERGE_SECONDS)

    def note_deletion(self, message_ids: set[int]) -> None:
        for night_id, card in self._cards.items():
            if card.posted.note_deletion(message_ids):
                self._redraws.wake(night_id)

    async def repost(self, night: Night, ctx: Context) -> None:
        """Answer with the card, which replaces its earlier message."""
        async with self._redraws.locks[night.id]:
            card, screen = await self._card_of(night), self._screen(night)
            sent = await ctx.reply(screen, public=True)
            sent.shown = screen
            await card.posted.adopt_answer(sent)
        self._redraws.wake(night.id)

    async def renew_token(self, night: Night, ctx: Context) -> None:
        """Keep this tap's token if the card needs one: an old card cannot be edited without."""
        tapped = ctx.interaction.message
        if not night.is_active or tapped is None:
            return
        message = (await self._card_of(night)).posted.message
        if message and message.message_id == tapped.id and self._is_going_stale(message):
            await ctx.acknowledge()
            message.token, message.original = ctx.token, True

    def _is_going_stale(self, message: SentMessage) -> bool:
        messenger = self._messenger
        has_token = messenger.is_live(message.token, RENEW_WITHIN_SECONDS)
        return messenger.needs_token(message, RENEW_WITHIN_SECONDS) and not has_token

    def _screen(self, night: Night) -> Screen:
        return night_screen(night, self._tables.live, self._tables.pace)

    async def _card_of(self, night: Night) -> _Card:
        if night.id not in self._cards:
            record, screen = _Record(self._store, night), self._screen(night)
            posted = PostedMessage(self._messenger, record)
            await posted.load()
            if posted.message and record.stored and record.stored.shown == nonce_for(screen):
                posted.message.shown = screen
            self._cards.setdefault(night.id, _Card(posted))
        return self._cards[night.id]

    async def _draw(self, night_id: str) -> None:
        try:
            night = await self._nights.get(night_id)
        except (Refused, NewerSnapshot):
            await self._forget(night_id)
            return
        card = await self._card_of(night)
        try:
            # A closed night with no message on record has been shown as closed already.
            if night.is_active or card.posted.message:
                await self._show(night, card)
        except discord.HTTPException as error:
            if not is_refusal(error):
                raise
            # It is tried again with the night's next change.
            log.warning("Night %s cannot be shown: %s", night_id, error)
            if self._messenger.is_deleted(night.channel_id, error):
                await self._on_channel_lost(night)
        if night.is_active:
            await card.posted.save()
        else:
            await card.posted.release()
            await self._forget(night_id)

    async def _show(self, night: Night, card: _Card) -> None:
        is_seated = night.has_started and all(table.opened for table in night.tables)
        # Each new thread leaves a line in the channel, so the standings move below them once.
        if card.is_above_threads and is_seated and night.is_active:
            await card.posted.post(night.channel_id, self._screen(night))
        else:
            await card.posted.show(night.channel_id, self._screen(night))
        card.is_above_threads = len(night.rounds) <= 1 and night.is_active and not is_seated

    async def _forget(self, night_id: str) -> None:
        self._cards.pop(night_id, None)
