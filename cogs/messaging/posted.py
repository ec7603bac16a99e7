"""A message that the bot keeps up to date, and finds again after a restart.

Replacing one always takes the same steps: post the new one, record both, delete the old one. A
crash after the first is made good by the nonce when it is posted again, and a crash after the
second by the record.
"""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Protocol

from cogs.messaging.messenger import Messenger, NotEditable, nonce_for
from cogs.messaging.screen import Screen
from cogs.messaging.sent import SentMessage
from cogs.messaging.tokens import Token
from storage.errors import Unavailable
from storage.records import Post
from storage.stores.posts import PostStore


class PostRecord(Protocol):
    """Where a message is stored, with the one that it replaced."""

    @property
    def name(self) -> str:
        """Unique, and the same after a restart. It goes into the nonce."""

    async def load(self) -> tuple[SentMessage | None, SentMessage | None]: ...

    async def save(self, message: SentMessage | None, replaced: SentMessage | None) -> None: ...


@dataclass(slots=True)
class TableSlot:
    """The record of one of a table's messages. `turn` is the turn that it is about, if any."""

    store: PostStore
    table_id: str
    slot: str
    turn: int = 0
    _stored: set[Post] = field(default_factory=set)

    @property
    def name(self) -> str:
        return f"{self.table_id}:{self.slot}:{self.turn}"

    async def load(self) -> tuple[SentMessage | None, SentMessage | None]:
        self._stored = {p for p in await self.store.of(self.table_id) if p.slot in self._slots}
        self.turn = max((post.turn for post in self._stored), default=self.turn)
        sent = {post.slot: SentMessage(post.channel_id, post.message_id) for post in self._stored}
        return sent.get(self._slots[0]), sent.get(self._slots[1])

    async def save(self, message: SentMessage | None, replaced: SentMessage | None) -> None:
        posts = {
            Post(slot, sent.channel_id, sent.message_id, self.turn)
            for slot, sent in zip(self._slots, (message, replaced), strict=True)
            if sent and not sent.ephemeral  # that cannot be edited after a restart
        }
        if posts != self._stored:
            await self.store.replace(self.table_id, self._slots, posts)
            self._stored = posts

    @property
    def _slots(self) -> tuple[str, str]:
        return self.slot, f"replaced:{self.slot}"


class PostedMessage:
    """`is_new` says that no earlier process can have posted it, which saves a read.

    Use one instance for every retry. Only it can tell a late duplicate, which is deleted, from the
    message that a retry got back by its nonce.
    """

    def __init__(self, messenger: Messenger, record: PostRecord, is_new: bool = False) -> None:
        self.message: SentMessage | None = None
        self.is_loaded = is_new
        self.is_rarely_edited = False  # so it need not be replaced as it grows old
        self._messenger = messenger
        self._record = record
        self._replaced: list[SentMessage] = []  # and not known to be deleted
        self._latest_ids: dict[str, int] = {}  # under the record's name, for the next nonce
        self._may_have_posted = not is_new  # an earlier try with this nonce may have landed
        self._is_released = False
        self._saving = asyncio.Lock()

    async def load(self) -> None:
        """Take up what is on record, if that has not been done."""
        if self.is_loaded:
            return
        message, replaced = await self._record.load()
        if not self.is_loaded:
            self.is_loaded = True
            self._replaced += [replaced] if replaced else []
            if message:
                self.adopt(message)

    async def show(self, channel_id: int, screen: Screen) -> None:
        """Edit it, or post it anew if it cannot be edited."""
        if not await self.edit(screen):
            await self.post(channel_id, screen)

    async def edit(self, screen: Screen) -> bool:
        """False if only a new message will do."""
        if self.message is None or self.message.is_deleted:
            return False
        try:
            if self.message.shown != screen:
                await self._messenger.edit(self.message, screen, self.is_rarely_edited)
        except NotEditable:
            return False
        return True

    async def post(
        self, channel_id: int, screen: Screen, token: Token | None = None
    ) -> SentMessage:
        name = self._record.name
        nonce = nonce_for(name, channel_id, self._latest_ids.get(name, 0))
        may_be_stale, self._may_have_posted = self._may_have_posted, True
        sent = await self._messenger.send(channel_id, screen, token, nonce, self._discard_stray)
        if sent.message_id == self._latest_ids.get(name):
            # Discord gave back a message that we are deleting, so use the next nonce.
            return await self.post(channel_id, screen, token)
        self.adopt(sent)
        self._may_have_posted = False
        if may_be_stale and sent.token is None:
            # For a nonce that it has seen, Discord gives back the earlier message as it was.
            sent.shown = None
            await self.show(channel_id, screen)
        return self.message or sent

    def adopt(self, message: SentMessage) -> None:
        """This message takes the place of any other."""
        if self.message and self.message.message_id != message.message_id:
            self.mark_for_deletion()
        self.message, self._is_released = message, False
        self._latest_ids = {self._record.name: message.message_id}

    async def adopt_answer(self, answer: SentMessage) -> None:
        """Adopt a command's answer and record it at once, as no nonce would find it again."""
        self.adopt(answer)
        with suppress(Unavailable):  # the next redraw records it too, but may come seconds later
            await self.save()

    def mark_for_deletion(self) -> None:
        """It is deleted at the next `save` or `release`."""
        self._replaced += [self.message] if self.message else []
        self.message = None

    def note_deletion(self, message_ids: set[int]) -> bool:
        """Whether it is among these, which somebody has deleted."""
        if self.message is None or self.message.message_id not in message_ids:
            return False
        self.message.is_deleted = True
        return True

    async def save(self) -> None:
        """Record it, and then have what it replaced deleted in the background."""
        async with self._saving:
            self._replaced = [old for old in self._replaced if not old.is_deleted]
            replaced, message = list(self._replaced), None if self._is_released else self.message
            await self._record.save(message, replaced[-1] if replaced else None)
        for old in replaced:
            self._messenger.discard(old)

    async def release(self) -> None:
        """Stop keeping the message up to date: delete what it replaced, and drop its record."""
        latest = self.message
        for old in list(self._replaced):
            await self._messenger.delete(old)
        self._is_released = self.message is latest
        await self.save()

    def _discard_stray(self, late: SentMessage) -> None:
        if self.message is None or self.message.message_id != late.message_id:
            self._latest_ids = {self._record.name: late.message_id}
            self._messenger.discard(late)
