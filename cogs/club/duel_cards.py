"""Keeps each duel's card up to date, mentions the opponent once, and ends overdue duels."""

import logging
from collections.abc import Callable
from dataclasses import dataclass, replace

import discord

from bot.club.alone.duels import Duels
from bot.club.wallets import DAY
from bot.tasks import BackgroundTasks
from bot.worker import Worker
from cogs.club.screens.duel import duel_card, mention
from cogs.messaging.messenger import Messenger, nonce_for
from cogs.messaging.network import UNREACHABLE, is_refusal
from cogs.messaging.posted import PostedMessage
from cogs.messaging.sent import SentMessage
from storage.errors import Unavailable
from storage.records import Shards
from storage.stores.duels import Duel, DuelPosts, DuelStore

log = logging.getLogger(__name__)

# With several processes, another one may serve a tap by DM, and it does not tell this one.
LOOK_AGAIN_SECONDS = 60
REFUSED_RETRY_SECONDS = 3600
REFUSED_DAYS = 7  # how long after a duel's deadline a card that Discord refuses is still tried


@dataclass(slots=True)
class _Record:
    """A card's `PostRecord`."""

    store: DuelStore
    duel: Duel
    posts: DuelPosts
    showing: str

    @property
    def name(self) -> str:
        return self.duel.id

    async def load(self) -> tuple[SentMessage | None, SentMessage | None]:
        message_id = self.posts.message_id
        return SentMessage(self.duel.channel_id, message_id) if message_id else None, None

    async def save(self, message: SentMessage | None, replaced: SentMessage | None) -> None:
        await self.change(
            message_id=message.message_id if message else None,
            replaced_id=replaced.message_id if replaced else None,
            shown=self.showing,
        )

    async def change(self, **columns: int | str | None) -> None:
        if (posts := replace(self.posts, **columns)) != self.posts:  # type: ignore[arg-type]
            await self.store.set_posts(self.duel.id, posts)
            self.posts = posts


class DuelCards:
    def __init__(
        self,
        duels: Duels,
        store: DuelStore,
        messenger: Messenger,
        tasks: BackgroundTasks,
        shards: Callable[[], Shards],
    ) -> None:
        self._duels = duels
        self._store = store
        self._messenger = messenger
        self._clock = tasks.clock
        self._shards = shards
        self._drawing: dict[str, tuple[PostedMessage, _Record]] = {}  # kept between retries
        temporary = (Unavailable, *UNREACHABLE)
        self.worker = Worker(tasks, self._draw, "showing {}", temporary=temporary)

    async def resume(self) -> None:
        for duel_id in await self._store.unfinished(self._shards()):
            self.worker.wake(duel_id)

    async def _draw(self, duel_id: str) -> float | None:
        duel, posts = await self._duels.find(duel_id), await self._store.posts(duel_id)
        shards = self._shards()
        if duel is None or posts.wrapped_up or not shards.own(duel.guild_id):
            self._drawing.pop(duel_id, None)
            return None
        if duel_id not in self._drawing:
            record = _Record(self._store, duel, posts, posts.shown)
            self._drawing[duel_id] = PostedMessage(self._messenger, record), record
        try:
            await self._update_messages(duel, *self._drawing[duel_id])
        except discord.HTTPException as error:
            if not is_refusal(error):
                raise
            # The duel goes on meanwhile: `/duel` and `/history` still find it.
            log.warning("%s cannot be shown in its channel: %s", duel.id, error)
            if self._clock.now() < duel.ends_at + REFUSED_DAYS * DAY:
                return REFUSED_RETRY_SECONDS
        posted, record = self._drawing.pop(duel_id)
        if duel.ending is None:
            left = max(duel.ends_at - self._clock.now(), 1)
            return left if len(shards.ids) == shards.count else min(left, LOOK_AGAIN_SECONDS)
        await posted.release()
        await record.change(wrapped_up=1)
        return None

    async def _update_messages(self, duel: Duel, posted: PostedMessage, record: _Record) -> None:
        posted.is_rarely_edited = True
        if record.posts.replaced_id:
            await self._messenger.delete(SentMessage(duel.channel_id, record.posts.replaced_id))
        await posted.load()
        if record.posts.unrecorded:
            await self._adopt_unrecorded(duel, posted, record)
        await self._show(duel, posted, record)
        await posted.save()
        await self._mention(duel, record)
        await record.change(unrecorded=0)

    async def _adopt_unrecorded(self, duel: Duel, posted: PostedMessage, record: _Record) -> None:
        card = await self._messenger.find(duel.channel_id, duel.id)
        if card and not (posted.message and posted.message.message_id >= card.message_id):
            posted.adopt(card)
            record.showing = ""
        if record.posts.mention_id is None and (
            made := await self._messenger.find(duel.channel_id, duel.id, plain=True)
        ):
            await record.change(mention_id=made.message_id)

    async def _show(self, duel: Duel, posted: PostedMessage, record: _Record) -> None:
        screen = duel_card(duel, await self._duels.scorecard(duel), await self._duels.rating(duel))
        # An ending is shown once, even if a name or the wording changes before it is wrapped up.
        showing = duel.ending.value if duel.ending else nonce_for(screen)
        if showing != record.showing:
            # A result is news, so it goes to the foot of the channel, but only on the first try.
            on_record = record.posts.message_id
            is_news = duel.has_result and (
                not posted.message or posted.message.message_id == on_record
            )
            await record.change(unrecorded=1)
            await (posted.post if is_news else posted.show)(duel.channel_id, screen)
            record.showing = showing

    async def _mention(self, duel: Duel, record: _Record) -> None:
        """The mention is its own message, as the card may be replaced. An answer deletes it."""
        mention_id = record.posts.mention_id
        if not duel.awaited:
            if mention_id:
                await self._messenger.delete(SentMessage(duel.channel_id, mention_id))
            await record.change(mention_id=0)
        elif mention_id is None:
            await record.change(unrecorded=1)
            nonce = nonce_for(duel.id, "mention")
            sent = await self._messenger.send(duel.channel_id, mention(duel), nonce=nonce)
            await record.change(mention_id=sent.message_id)
