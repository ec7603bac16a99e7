"""Everything that is stored about one user: giving it to them, and erasing it."""

import re
from collections.abc import AsyncIterator, Callable
from functools import partial

from storage.drivers.database import Database, Row, Transaction
from storage.errors import StillAtTable
from storage.records import AccountKind, Cause, TableRow, Transfer, minted
from storage.stores.bans import ban_facts
from storage.stores.base import Store
from storage.stores.inventory import HAS_THEIR_ID, INVENTORY, THEIR_SERVERS, FactQuery
from storage.stores.ledger import read_funds, write_transfer
from storage.stores.members import read_claims
from storage.stores.night_members import erase_from_nights, require_no_open_night
from storage.stores.preference_cache import PreferenceCache
from storage.stores.servers import add_server
from storage.stores.statements import recent_gifts
from storage.stores.tables import log_change, read_table
from storage.stores.tombstones import leave_tombstone, tombstone_facts

# Returns a table's snapshot without the user, who must not be seated there.
Redact = Callable[[TableRow], str]
Fact = dict[str, object]

_TABLES_AT_ONCE = 50
_ROWS_AT_ONCE = 500
_ERASED = "…"
_DAY = 24 * 3600


class PersonalStore(Store):
    def __init__(self, database: Database, cache: PreferenceCache) -> None:
        super().__init__(database)
        self._cache = cache

    async def facts(self, user_id: int) -> list[Fact]:
        return [fact async for fact in self.each_fact(user_id)]

    async def each_fact(self, user_id: int) -> AsyncIterator[Fact]:
        """Yield the user's facts from every server, but none from snapshots, moves or records."""
        wanted = [facts for table in reversed(INVENTORY) for facts in table.export]

        async def work(tx: Transaction) -> tuple[list[Fact], list[list[Row]]]:
            found = [await tx.run(facts.keys or facts.query, user_id) for facts in wanted]
            return await tombstone_facts(tx, user_id) + await ban_facts(tx, user_id), found

        tombstones, found = await self._database.read(work, slow=True)
        for facts, rows in zip(wanted, found, strict=True):
            async for row in self._rows(facts, user_id, rows):
                yield {"kind": facts.kind, **dict(zip(facts.fields.split(), row, strict=True))}
        for fact in tombstones:
            yield fact

    async def _rows(self, facts: FactQuery, user_id: int, found: list[Row]) -> AsyncIterator[Row]:
        for start in range(0, len(found), _ROWS_AT_ONCE):
            rows = found[start : start + _ROWS_AT_ONCE]
            if facts.keys:
                rows = await self._database.fetch(facts.query, user_id, *rows[0], *rows[-1])
            for row in rows:
                yield row

    async def tables(self, user_id: int) -> list[str]:
        """List the tables where the user has a seat, or whose snapshot holds their id."""
        query = f"""
            SELECT id FROM tables WHERE guild_id IN ({THEIR_SERVERS})
              AND (id IN (SELECT table_id FROM seats WHERE user_id = $1) OR snapshot {HAS_THEIR_ID})
            ORDER BY opened_at, id"""
        found = await self._database.read(lambda tx: tx.run(query, user_id), slow=True)
        return [table_id for (table_id,) in found]

    async def servers(self, user_id: int) -> list[int]:
        return sorted(await self._all(int, THEIR_SERVERS, user_id))

    async def require_no_open_table(self, user_id: int) -> None:
        await self._database.read(lambda tx: _require_no_open_table(tx, user_id))

    async def forget(self, user_id: int, redact: Redact, at: float, marked_until: float) -> None:
        """Erase a user, or raise StillAtTable or StillInNight. Their tables go first, in batches.

        If it is cut short, the member is still there, with some of their history gone, and it
        can be run again.
        """
        await self.require_no_open_table(user_id)
        found = await self.tables(user_id)
        for start in range(0, len(found), _TABLES_AT_ONCE):
            tables = found[start : start + _TABLES_AT_ONCE]
            await self._database.write(partial(_leave_tables, user_id, tables, redact, at))
        with self._cache.changing(user_id):
            await self._database.write(partial(_erase, user_id, at, marked_until))

    async def expire_tombstones(self, at: float) -> None:
        if await self._database.fetch("SELECT 1 FROM marks WHERE expires <= $1 LIMIT 1", at):
            await self._write("DELETE FROM marks WHERE expires <= $1", at)


async def _require_no_open_table(tx: Transaction, user_id: int) -> None:
    """Refuse a user who is seated, has a share in a carried pot, or is in an unfinished night."""
    seated = """SELECT 1 FROM seats s CROSS JOIN tables t
                WHERE s.user_id = $1 AND s.seated = 1 AND t.id = s.table_id AND t.is_open = 1"""
    if await tx.run(seated, user_id):
        raise StillAtTable(seated=True)
    owed = f"""SELECT 1 FROM accounts WHERE guild_id IN ({THEIR_SERVERS}) AND owner = $1
               AND kind = '{AccountKind.CARRIED}' AND balance > 0"""
    if await tx.run(owed, user_id):
        raise StillAtTable(seated=False)
    await require_no_open_night(tx, user_id)


async def _leave_tables(
    user_id: int, tables: list[str], redact: Redact, at: float, tx: Transaction
) -> None:
    for table_id in tables:
        # Takes the row's lock, or two players forgotten at once could each restore the other.
        await tx.run("UPDATE tables SET due = due WHERE id = $1", table_id)
        if table := await read_table(tx, table_id):
            # A table in play gets a new version, or its process would write their name back.
            version = table.version + table.is_open
            if table.is_open:
                await _require_no_open_table(tx, user_id)
                await log_change(tx, table_id, version, at, '{"step":"forget"}')
            change = "UPDATE tables SET snapshot = $2, version = $3 WHERE id = $1"
            await tx.run(change, table_id, redact(table), version)
        await tx.run("DELETE FROM seats WHERE table_id = $1 AND user_id = $2", table_id, user_id)


async def _erase(user_id: int, at: float, marked_until: float, tx: Transaction) -> None:
    servers = sorted(guild_id for (guild_id,) in await tx.run(THEIR_SERVERS, user_id))
    for guild_id in servers:  # in one order, so that two erasures cannot deadlock
        await tx.lock(guild_id)
    if await tx.run("SELECT 1 FROM seats WHERE user_id = $1 LIMIT 1", user_id):
        raise StillAtTable(seated=True)  # they have sat down since this began
    await erase_from_nights(tx, user_id)
    for guild_id in servers:
        if claims := await read_claims(tx, guild_id, user_id):
            await add_server(tx, guild_id)
            gifts = await recent_gifts(tx, guild_id, user_id, at - _DAY)
            await leave_tombstone(tx, guild_id, user_id, claims, gifts, marked_until)
        await _close_accounts(tx, guild_id, user_id, at)
    for table in INVENTORY:
        for erasure in table.erase:
            await tx.run(erasure, user_id)
    await _erase_from_reasons(tx, user_id)


async def _close_accounts(tx: Transaction, guild_id: int, user_id: int, at: float) -> None:
    """Return the user's chips to the mint. Their entries stay, under a number that is no id."""
    theirs = "WHERE guild_id = $1 AND owner = $2"
    [(first,)] = await tx.run(f"SELECT MIN(id) FROM accounts {theirs}", guild_id, user_id)
    if first is None:
        return
    if chips := (await read_funds(tx, guild_id, user_id)).wallet:
        closing = Transfer(f"closed:{first}", Cause.CLOSED, minted(user_id, -chips))
        await write_transfer(tx, guild_id, closing, at)
    await tx.run(f"UPDATE accounts SET owner = $3 {theirs}", guild_id, user_id, -first)


async def _erase_from_reasons(tx: Transaction, user_id: int) -> None:
    """Erase the id from moderators' reasons. Names stay, since a name can be any word."""
    naming = re.compile(rf"<@!?{user_id}>|(?<!\d){user_id}(?!\d)")
    # Setting a column to itself locks the row, which may be in a server that is not locked.
    lock = f"UPDATE actions SET reason = reason WHERE reason {HAS_THEIR_ID} RETURNING id, reason"
    await tx.run_many(
        "UPDATE actions SET reason = $2 WHERE id = $1",
        [(row, naming.sub(_ERASED, text)) for row, text in await tx.run(lock, user_id)],
    )
