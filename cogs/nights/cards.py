"""Keeps each night's one public message level with the night and its tables."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from hashlib import blake2b

import discord

from bot.club.nights.night import Night
from bot.club.nights.service import NightService
from bot.locales.refusal import Refused
from bot.tables.events import TableChanged, TableEvent
from bot.tables.service import TableService
from bot.tables.snapshot import NewerSnapshot
from cogs.interaction.context import Context
from cogs.live.redraws import RedrawRunner, Redraws
from cogs.messaging.messenger import Messenger, NotEditable
from cogs.messaging.network import is_refusal
from cogs.messaging.screen import Screen
from cogs.messaging.sent import SentMessage
from cogs.nights.screens.card import night_screen
from cogs.nights.venue import nonce_for
from storage.stores.nights import NightPost, NightStore

log = logging.getLogger(__name__)

# Twenty tables change the standings faster than Discord lets one message be edited.
MERGE_SECONDS = 1.5
RENEW_WITHIN_SECONDS = 120


@dataclass(slots=True)
class _Card:
    message: SentMessage | None = None
    shown: str = ""  # a digest, so that a restart edits nothing that is still right
    stored: NightPost | None = None
    replaced: SentMessage | None = None
    was_drawn: bool = False  # by this process
    is_above_threads: bool = False


class NightCards:
    def __init__(
        self,
        nights: NightService,
        tables: TableService,
        store: NightStore,
        messenger: Messenger,
        runner: RedrawRunner,
        on_channel_lost: Callable[[Night], Awaitable[None]],
    ) -> None:
        self._nights = nights
        self._tables = tables
        self._store = store
        self._messenger = messenger
        self._on_channel_lost = on_channel_lost
        self._cards: dict[str, _Card] = {}
        self._hands: dict[str, int] = {}  # the hand that each table was last seen in
        self._redraws: Redraws[str] = Redraws(runner, self._draw, self._forget, longest_rest=2.0)
        nights.listeners.append(self._redraws.request)
        tables.listeners.append(self.hear)

    def hear(self, event: TableEvent) -> None:
        if not isinstance(event, TableChanged) or not (table := event.table).night:
            return
        if not table.is_active or table.match is None:
            self._hands.pop(table.id, None)
        elif self._hands.get(table.id) != table.match.number:
            self._hands[table.id] = table.match.number
            if table.night.id not in self._redraws:
                self._redraws.request(table.night.id, after=MERGE_SECONDS)

    def note_deletion(self, message_ids: set[int]) -> None:
        for night_id, card in self._cards.items():
            if card.message and card.message.message_id in message_ids:
                card.shown = ""
                self._redraws.request(night_id)

    async def repost(self, night: Night, ctx: Context) -> None:
        """Answer with the card, which replaces its earlier message."""
        async with self._redraws.locks[night.id]:
            card, screen = await self._card_of(night), self._screen(night)
            sent = await ctx.reply(screen, public=True)
            card.replaced, card.message, card.shown = card.message, sent, _digest(screen)
        self._redraws.request(night.id)

    async def renew(self, night: Night, ctx: Context) -> None:
        """A card that is days old can be edited only with the token of a tap on it."""
        tapped = ctx.interaction.message
        if not night.is_active or tapped is None:
            return
        message = (await self._card_of(night)).message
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
            card = _Card(stored=await self._store.card(night.id))
            if card.stored:
                card.message = SentMessage(night.channel_id, card.stored.message_id)
                card.shown = card.stored.shown
            self._cards.setdefault(night.id, card)
        return self._cards[night.id]

    async def _draw(self, night_id: str) -> None:
        try:
            night = await self._nights.get(night_id)
        except (Refused, NewerSnapshot):
            await self._forget(night_id)
            return
        card = await self._card_of(night)
        try:
            # A closed night with no message on record has had its last word already.
            if night.is_active or card.message:
                await self._show(night, card)
        except discord.HTTPException as error:
            if not is_refusal(error):
                raise
            # It is tried again with the night's next change.
            log.warning("Night %s cannot be shown: %s", night_id, error)
            if self._messenger.is_deleted(night.channel_id, error):
                await self._on_channel_lost(night)
        await self._keep_record(night, card)

    async def _show(self, night: Night, card: _Card) -> None:
        screen, old = self._screen(night), card.message
        is_seated = night.has_started and all(table.opened for table in night.tables)
        # Each new thread leaves a line in the channel, so the standings move below them once.
        must_move = card.is_above_threads and is_seated and night.is_active
        if not must_move and old and card.shown != _digest(screen):
            card.shown = ""
            with suppress(NotEditable):
                await self._messenger.edit(old, screen)
                card.shown = _digest(screen)
        if must_move or card.shown != _digest(screen):
            nonce = nonce_for(night.id, "after", old.message_id if old else 0)
            card.message = await self._messenger.send(night.channel_id, screen, nonce=nonce)
            card.replaced = old
            if not card.was_drawn:  # if it was sent before a crash, it has come back as it was
                await self._messenger.edit(card.message, screen)
            card.shown = _digest(screen)
        card.was_drawn = True
        card.is_above_threads = len(night.rounds) <= 1 and night.is_active and not is_seated

    async def _keep_record(self, night: Night, card: _Card) -> None:
        """The old message goes before the new id is stored, or a crash would leave it for ever."""
        if card.replaced:
            await self._messenger.delete(card.replaced)
            card.replaced = None
        row = None
        if card.message and night.is_active:
            row = NightPost(card.message.message_id, card.shown)
        if row != card.stored:
            await self._store.set_card(night.id, row)
            card.stored = row
        if not night.is_active:
            await self._forget(night.id)

    async def _forget(self, night_id: str) -> None:
        self._cards.pop(night_id, None)


def _digest(screen: Screen) -> str:
    return blake2b(repr(screen).encode(), digest_size=8).hexdigest()
