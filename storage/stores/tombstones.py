"""What is kept of a forgotten member for a while, so that being forgotten resets no limit.

The SQL calls a tombstone a mark.
"""

import hmac
import secrets
from dataclasses import dataclass

from storage.drivers.database import Transaction
from storage.records import Claims

_THEIRS = "guild_id = $1 AND mark = $2"
_FIELDS = ("expires", "daily_at", "top_up_at", "struck", "given", "given_at")


@dataclass(frozen=True, slots=True)
class Gifts:
    """What a member has given lately, and when they last gave."""

    chips: int = 0
    last_at: float | None = None


async def leave_tombstone(
    tx: Transaction, guild_id: int, user_id: int, claims: Claims, gifts: Gifts, expires: float
) -> None:
    await tx.run(
        """INSERT INTO marks (guild_id, mark, expires, daily_at, top_up_at, given, given_at, struck)
           VALUES ($1, $2, $3, $4, $5, $6, $7,
                   (SELECT COUNT(*) FROM strikes WHERE guild_id = $1 AND user_id = $8))
           ON CONFLICT (guild_id, mark) DO UPDATE SET expires = $3, daily_at = $4, top_up_at = $5,
               given = $6, given_at = $7, struck = excluded.struck""",
        guild_id,
        await new_mark(tx, guild_id, user_id),
        expires,
        claims.daily_at,
        claims.top_up_at,
        gifts.chips,
        gifts.last_at,
        user_id,
    )


async def noted_gifts(tx: Transaction, guild_id: int, user_id: int, since: float) -> Gifts:
    """The gifts on a member's tombstone. They all count if the last was made after `since`."""
    query = f"SELECT given, given_at FROM marks WHERE {_THEIRS} AND given_at > $3"
    rows = await tx.run(query, guild_id, await _hashed(tx, guild_id, user_id), since)
    return Gifts(*rows[0]) if rows else Gifts()


async def restore_strike(tx: Transaction, guild_id: int, user_id: int) -> None:
    await tx.run(
        f"""INSERT INTO strikes (guild_id, user_id)
            SELECT guild_id, $3 FROM marks WHERE {_THEIRS} AND struck = 1 ON CONFLICT DO NOTHING""",
        guild_id,
        await _hashed(tx, guild_id, user_id),
        user_id,
    )


async def tombstone_facts(tx: Transaction, user_id: int) -> list[dict[str, object]]:
    query = f"SELECT {', '.join(_FIELDS)} FROM marks WHERE {_THEIRS}"
    return [
        {"kind": "forgotten", "server_id": guild_id, **dict(zip(_FIELDS, row, strict=True))}
        for (guild_id,) in await tx.run("SELECT DISTINCT guild_id FROM marks ORDER BY 1")
        for row in await tx.run(query, guild_id, await _hashed(tx, guild_id, user_id))
    ]


async def find_tombstone(tx: Transaction, guild_id: int, user_id: int, at: float) -> Claims | None:
    rows = await tx.run(
        "SELECT daily_at, top_up_at FROM marks WHERE guild_id = $1 AND mark = $2 AND expires > $3",
        guild_id,
        await _hashed(tx, guild_id, user_id),
        at,
    )
    return Claims(*rows[0]) if rows else None


async def new_mark(tx: Transaction, guild_id: int, user_id: int) -> str:
    """Hash an id for storing, after giving the server its key if it has none."""
    sql = "UPDATE servers SET mark_key = $2 WHERE guild_id = $1 AND mark_key IS NULL"
    await tx.run(sql, guild_id, secrets.token_hex(32))
    return await _hashed(tx, guild_id, user_id)


async def _hashed(tx: Transaction, guild_id: int, user_id: int) -> str:
    """Each server has its own key, so tombstones do not tell who was in two."""
    rows = await tx.run("SELECT mark_key FROM servers WHERE guild_id = $1", guild_id)
    key = rows[0][0] if rows else None
    return mark_of(key, user_id) if key else ""


def mark_of(key: str, user_id: int) -> str:
    return hmac.new(bytes.fromhex(key), str(user_id).encode(), "sha256").hexdigest()
