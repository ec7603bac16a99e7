"""What stays of a forgotten member for a while, so that their grants are not given again.

The SQL calls a tombstone a mark.
"""

import hmac
import secrets

from storage.drivers.database import Transaction
from storage.records import Claims


async def leave_tombstone(
    tx: Transaction, guild_id: int, user_id: int, claims: Claims, expires: float
) -> None:
    await tx.run(
        "UPDATE servers SET mark_key = $2 WHERE guild_id = $1 AND mark_key IS NULL",
        guild_id,
        secrets.token_hex(32),
    )
    await tx.run(
        """INSERT INTO marks (guild_id, mark, expires, daily_at, top_up_at)
           VALUES ($1, $2, $3, $4, $5)
           ON CONFLICT (guild_id, mark) DO UPDATE
           SET expires = $3, daily_at = $4, top_up_at = $5""",
        guild_id,
        await _hashed(tx, guild_id, user_id),
        expires,
        claims.daily_at,
        claims.top_up_at,
    )


async def find_tombstone(tx: Transaction, guild_id: int, user_id: int, at: float) -> Claims | None:
    rows = await tx.run(
        "SELECT daily_at, top_up_at FROM marks WHERE guild_id = $1 AND mark = $2 AND expires > $3",
        guild_id,
        await _hashed(tx, guild_id, user_id),
        at,
    )
    return Claims(*rows[0]) if rows else None


async def _hashed(tx: Transaction, guild_id: int, user_id: int) -> str:
    """Each server has its own key, so tombstones do not tell who was in two."""
    rows = await tx.run("SELECT mark_key FROM servers WHERE guild_id = $1", guild_id)
    key = rows[0][0] if rows else None
    return hmac.new(bytes.fromhex(key), str(user_id).encode(), "sha256").hexdigest() if key else ""
