"""Which DM holds each panel. Unlike a private message in a channel, one outlives a restart."""

from cogs.messaging.sent import SentMessage
from storage.records import Post
from storage.stores.posts import PostStore

_SLOT = "dm:"


def member_of(post: Post) -> int:
    return int(post.slot.removeprefix(_SLOT))


class StoredPanels:
    def __init__(self, posts: PostStore) -> None:
        self._posts = posts

    async def at(self, table_id: str) -> list[Post]:
        return [post for post in await self._posts.of(table_id) if post.slot.startswith(_SLOT)]

    async def find(self, table_id: str, user_id: int) -> SentMessage | None:
        """The one on record, which another process may have replaced."""
        for post in await self.at(table_id):
            if member_of(post) == user_id:
                return SentMessage(post.channel_id, post.message_id)
        return None

    async def keep(self, table_id: str, user_id: int, message: SentMessage) -> None:
        post = Post(f"{_SLOT}{user_id}", message.channel_id, message.message_id)
        await self._posts.put(table_id, post)

    async def drop(self, table_id: str, user_id: int) -> None:
        await self._posts.drop(table_id, f"{_SLOT}{user_id}")
