"""Which Discord messages belong to a table, so that they are found again after a restart."""

from collections.abc import Collection
from dataclasses import astuple

from storage.drivers.database import Transaction
from storage.records import Post
from storage.stores.base import Store


class PostStore(Store):
    async def of(self, table_id: str) -> list[Post]:
        query = "SELECT slot, channel_id, message_id, turn FROM posts WHERE table_id = $1"
        return [Post(*row) for row in sorted(await self._database.fetch(query, table_id))]

    async def put(self, table_id: str, post: Post) -> None:
        await self.replace(table_id, [post.slot], [post])

    async def replace(self, table_id: str, slots: Collection[str], posts: Collection[Post]) -> None:
        """Empty these slots and store these posts, in one transaction."""
        drop = "DELETE FROM posts WHERE table_id = $1 AND slot = $2"
        put = """INSERT INTO posts (table_id, slot, channel_id, message_id, turn)
                 VALUES ($1, $2, $3, $4, $5) ON CONFLICT (table_id, slot)
                 DO UPDATE SET channel_id = $3, message_id = $4, turn = $5"""

        async def work(tx: Transaction) -> None:
            await tx.run_many(drop, [(table_id, slot) for slot in slots])
            await tx.run_many(put, [(table_id, *astuple(post)) for post in posts])

        await self._database.write(work)

    async def drop(self, table_id: str, slot: str | None = None) -> None:
        """Forget one post, or all of the table's."""
        sql = "DELETE FROM posts WHERE table_id = $1 AND slot = COALESCE($2, slot)"
        await self._write(sql, table_id, slot)
