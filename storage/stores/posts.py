"""Which Discord messages belong to a table, so that they are found again after a restart."""

from collections.abc import Collection

from storage.drivers.database import Database
from storage.records import Post


class PostStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, table_id: str) -> list[Post]:
        rows = await self._database.fetch(
            "SELECT slot, channel_id, message_id, turn FROM posts WHERE table_id = $1", table_id
        )
        return [Post(*row) for row in sorted(rows)]

    async def put(self, table_id: str, post: Post) -> None:
        sql = """
            INSERT INTO posts (table_id, slot, channel_id, message_id, turn)
            VALUES ($1, $2, $3, $4, $5)
            ON CONFLICT (table_id, slot)
            DO UPDATE SET channel_id = $3, message_id = $4, turn = $5"""
        values = (table_id, post.slot, post.channel_id, post.message_id, post.turn)
        await self._database.write(lambda tx: tx.run(sql, *values))

    async def drop(self, table_id: str, slot: str | None = None) -> None:
        """Forget one post, or all of the table's."""
        sql = "DELETE FROM posts WHERE table_id = $1 AND slot = COALESCE($2, slot)"
        await self._database.write(lambda tx: tx.run(sql, table_id, slot))

    async def drop_slots(self, table_id: str, slots: Collection[str]) -> None:
        sql = "DELETE FROM posts WHERE table_id = $1 AND slot = $2"
        await self._database.write(lambda tx: tx.run_many(sql, [(table_id, s) for s in slots]))
