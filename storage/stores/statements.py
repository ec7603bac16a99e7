"""Readings of the ledger: a member's statement, whom they dealt with, and a server's books."""

from array import array
from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from storage.drivers.database import Transaction
from storage.records import Cause
from storage.stores.base import Store
from storage.stores.pages import Page, nearest_page
from storage.stores.rankings import name_of
from storage.stores.tombstones import Gifts, noted_gifts

PAGE_SIZE = 8
_TRANSFERS_AT_ONCE = 500

# SQLite keeps the order of a CROSS JOIN, and would otherwise start from a whole server's rows.
_WALLET = """(SELECT id FROM accounts
              WHERE guild_id = $1 AND owner = $2 AND kind = 'wallet' AND table_id = '')"""
_SIDES = """entries side CROSS JOIN accounts other
            WHERE side.transfer_id = t.id AND other.id = side.account_id"""
_REASON = """COALESCE((SELECT reason FROM actions
                       WHERE guild_id = t.guild_id AND transfer_key = t.key), '')"""
# A stack that is lost whole moves nothing back to the wallet, so it has no entry there.
_LINES = f"""
    SELECT transfer_id, amount FROM entries WHERE account_id = {_WALLET}
    UNION ALL
    SELECT e.transfer_id, 0 FROM accounts a CROSS JOIN entries e CROSS JOIN transfers t
    WHERE a.guild_id = $1 AND a.owner = $2 AND a.kind = 'seat' AND e.account_id = a.id
      AND e.balance = 0 AND t.id = e.transfer_id AND t.cause IN ('hand', 'forfeit')"""
_STATEMENT = f"""
    SELECT t.at, CASE WHEN line.amount = 0 THEN 'cash_out' ELSE t.cause END, line.amount,
           (SELECT balance FROM entries WHERE account_id = {_WALLET} AND transfer_id <= t.id
            ORDER BY transfer_id DESC LIMIT 1),
           {_REASON},
           COALESCE((SELECT (SELECT game FROM tables WHERE id = other.table_id) FROM {_SIDES}
                     AND other.table_id <> '' LIMIT 1), ''),
           COALESCE((SELECT {name_of("other.owner")} FROM {_SIDES}
                     AND t.cause = 'gift' AND other.owner <> $2 LIMIT 1), ''),
           COALESCE((SELECT other.owner FROM {_SIDES}
                     AND t.cause = 'gift' AND other.owner <> $2 LIMIT 1), 0)
    FROM ({_LINES} ORDER BY 1 DESC LIMIT {PAGE_SIZE} OFFSET $3) line CROSS JOIN transfers t
    WHERE t.id = line.transfer_id ORDER BY t.id DESC"""
_BOOKS = f"""
    SELECT t.id, t.at, t.cause, a.kind, a.owner, {name_of("a.owner", "a.guild_id")}, a.table_id,
           e.amount, e.balance, {_REASON}
    FROM transfers t CROSS JOIN entries e CROSS JOIN accounts a
    WHERE t.id IN ({", ".join(f"${n + 1}" for n in range(_TRANSFERS_AT_ONCE))})
      AND e.transfer_id = t.id AND a.id = e.account_id
    ORDER BY t.id, a.id"""


@dataclass(frozen=True, slots=True)
class StatementLine:
    at: float
    cause: str
    amount: int
    balance: int
    reason: str  # the moderator's, for chips granted or taken
    game: str  # of the table that the chips went to or came from
    other_name: str  # who gave or received a gift
    other: int = 0


@dataclass(frozen=True, slots=True)
class BookLine:
    transfer: int
    at: float
    cause: str
    account: str
    owner: int  # 0 for the mint, and below 0 for a member who has been forgotten
    name: str
    table_id: str
    amount: int
    balance: int
    reason: str


@dataclass(frozen=True, slots=True)
class Dealings:
    """One member's transfers of one cause. Each maps everyone in it to their gain or loss."""

    transfers: list[dict[int, int]]
    names: dict[int, str]


async def recent_gifts(tx: Transaction, guild_id: int, user_id: int, since: float) -> Gifts:
    """Add up a member's gifts after `since`, even those from before they were forgotten."""
    [(given, last_at)] = await tx.run(
        f"""SELECT COALESCE(-SUM(e.amount), 0), MAX(t.at) FROM entries e CROSS JOIN transfers t
            WHERE e.account_id = {_WALLET} AND e.amount < 0
              AND t.id = e.transfer_id AND t.cause = 'gift' AND t.at > $3""",
        guild_id,
        user_id,
        since,
    )
    before = await noted_gifts(tx, guild_id, user_id, since)
    return Gifts(int(given) + before.chips, last_at or before.last_at)


class StatementStore(Store):
    async def page(self, guild_id: int, user_id: int, number: int = 0) -> Page[StatementLine]:
        """A wallet's entries, and a cash-out of nothing for each stack lost. The latest first."""

        async def work(tx: Transaction) -> Page[StatementLine]:
            [(total,)] = await tx.run(f"SELECT COUNT(*) FROM ({_LINES}) line", guild_id, user_id)
            shown, pages = nearest_page(number, total, PAGE_SIZE)
            rows = await tx.run(_STATEMENT, guild_id, user_id, shown * PAGE_SIZE)
            return Page(tuple(StatementLine(*row) for row in rows), shown, pages)

        return await self._database.read(work)

    async def dealings(self, guild_id: int, user_id: int, cause: Cause) -> Dealings:
        query = f"""
            SELECT t.id, a.owner, {name_of("a.owner")}, SUM(e.amount)
            FROM transfers t CROSS JOIN entries e CROSS JOIN accounts a
            WHERE t.id IN (SELECT transfer_id FROM entries WHERE account_id IN (
                               SELECT id FROM accounts WHERE guild_id = $1 AND owner = $2))
              AND t.cause = $3 AND e.transfer_id = t.id AND a.id = e.account_id
            GROUP BY t.id, a.owner ORDER BY t.id, a.owner"""

        async def work(tx: Transaction) -> Dealings:
            rows = await tx.run(query, guild_id, user_id, cause.value)
            transfers = [
                {owner: amount for _, owner, _, amount in sides}
                for _, sides in groupby(rows, key=lambda row: row[0])
            ]
            return Dealings(transfers, {owner: name for _, owner, name, _ in rows})

        return await self._database.read(work, slow=True)

    async def books(self, guild_id: int) -> AsyncIterator[list[BookLine]]:
        """A server's entries up to this moment, oldest first and some transfers at a time."""
        query = "SELECT id FROM transfers WHERE guild_id = $1 ORDER BY id"

        async def work(tx: Transaction) -> Sequence[int]:
            return array("q", (transfer for (transfer,) in await tx.run(query, guild_id)))

        found = await self._database.read(work, slow=True)
        for start in range(0, len(found), _TRANSFERS_AT_ONCE):
            ids = found[start : start + _TRANSFERS_AT_ONCE]
            padding = [0] * (_TRANSFERS_AT_ONCE - len(ids))
            yield [BookLine(*row) for row in await self._database.fetch(_BOOKS, *ids, *padding)]
