"""How often each member has done each feat."""

from collections.abc import Iterable

from storage.drivers.database import Transaction
from storage.stores.base import Store


async def add_feats(tx: Transaction, guild_id: int, feats: Iterable[tuple[int, str]]) -> None:
    """Each pair is a member's id and a feat. The server's lock must be held."""
    if rows := [(guild_id, *pair) for pair in feats]:
        await tx.run_many(
            """INSERT INTO feats (guild_id, user_id, feat, times) VALUES ($1, $2, $3, 1)
               ON CONFLICT (guild_id, user_id, feat) DO UPDATE SET times = feats.times + 1""",
            rows,
        )


class FeatStore(Store):
    async def of(self, guild_id: int, user_id: int) -> dict[str, int]:
        """How often the member has done each feat, the least often first."""
        query = "SELECT feat, times FROM feats WHERE guild_id = $1 AND user_id = $2 ORDER BY 2, 1"
        return dict(await self._database.fetch(query, guild_id, user_id))
