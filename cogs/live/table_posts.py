"""What is known of a table's public message, and the record by which it outlives the process."""

from dataclasses import dataclass, field

from bot.tables.table import Abandonment, Table
from cogs.messaging.screen import Screen
from cogs.messaging.sent import SentMessage
from cogs.messaging.tokens import Token
from storage.records import Post
from storage.stores.posts import PostStore

# The slots under which messages are stored.
TABLE, REPLACED = "table", "litter"


@dataclass(slots=True)
class TablePosts:
    table: Table
    recalled: bool = False
    message: SentMessage | None = None
    stored_id: int | None = None
    replaced: list[SentMessage] = field(default_factory=list)  # still to be taken down
    spare: Token | None = None  # of the latest interaction in the channel
    chatter: int = 0
    may_attach: bool = True
    failures: int = 0  # in a row
    renew_from: float = 0  # no repost for a new token's sake is tried before then
    restarted_in_hand: int | None = None

    @property
    def hand(self) -> int:
        return self.table.match.number if self.table.match else 1

    @property
    def is_worth_showing(self) -> bool:
        if self.table.is_active:
            return not self.table.abandoned
        # One with no message left on record has had its last word already.
        has_message = bool(self.stored_id or self.message)
        return has_message and self.table.abandoned_for is not Abandonment.CHANNEL_GONE

    def adopt(self, message: SentMessage, screen: Screen) -> None:
        if self.message:
            self.replaced.append(self.message)
        self.message, message.shown, self.chatter = message, screen, 0

    async def recall(self, store: PostStore) -> None:
        """Take up the message from before a restart, if that has not been done."""
        if self.recalled:
            return
        stored = {post.slot: post for post in await store.of(self.table.id)}
        if not self.recalled and (post := stored.get(TABLE)):
            self.message = SentMessage(post.channel_id, post.message_id)
            self.stored_id, self.restarted_in_hand = post.message_id, self.hand
            # A crash between the two writes of `record` leaves the live message as replaced.
            if (old := stored.get(REPLACED)) and old.message_id != post.message_id:
                self.replaced.append(SentMessage(old.channel_id, old.message_id))
        self.recalled = True

    async def record(self, store: PostStore) -> None:
        """Its forerunner is stored first, so that no crash leaves a message unaccounted for."""
        if (message := self.message) is None or message.message_id == self.stored_id:
            return
        for old in self.replaced[-1:]:
            await store.put(self.table.id, Post(REPLACED, old.channel_id, old.message_id))
        await store.put(self.table.id, Post(TABLE, message.channel_id, message.message_id))
        self.stored_id = message.message_id
