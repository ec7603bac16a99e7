"""Everything that is stored about one user: giving it to them, and erasing it."""

import re
from collections.abc import Callable, Collection
from functools import partial

from storage.drivers.database import Database, Transaction
from storage.errors import StillAtTable
from storage.records import FORGOTTEN, Cause, TableRow, Transfer, minted
from storage.stores.ledger import read_funds, write_transfer
from storage.stores.members import read_claims
from storage.stores.servers import add_server
from storage.stores.tables import SELECT_TABLES, table_row
from storage.stores.tombstones import leave_tombstone

# Given a closed table: its snapshot without the user, and the names they had in it.
Redact = Callable[[TableRow], tuple[str, Collection[str]]]

_TABLES_AT_ONCE = 50
_ERASED = "…"

_SERVERS = """
    SELECT guild_id FROM members WHERE user_id = $1
    UNION SELECT t.guild_id FROM seats s JOIN tables t ON t.id = s.table_id WHERE s.user_id = $1"""

# A kind of fact, its fields, and the query that gives them. No snapshot, move or record is read.
_FACTS = {
    ("preferences", "user_id hands_by_dm pictures language auto_play lessons"): """
        SELECT user_id, hands_by_dm, pictures, language, auto_play, lessons
        FROM preferences WHERE user_id = $1""",
    ("member", "server_id user_id name joined_at chips daily_at top_up_at struck"): """
        SELECT guild_id, user_id, name, joined_at, chips, daily_at, top_up_at,
               (SELECT COUNT(*) FROM strikes WHERE guild_id = m.guild_id AND user_id = $1)
        FROM members m WHERE user_id = $1 ORDER BY guild_id""",
    ("game", "server_id table game practice open opened_at seat place net statistics"): """
        SELECT t.guild_id, t.id, t.game, t.practice, t.is_open, t.opened_at,
               s.seat, s.place, s.net, s.tally
        FROM seats s JOIN tables t ON t.id = s.table_id
        WHERE s.user_id = $1 ORDER BY t.opened_at, t.id""",
    ("standing", "server_id practice game period net games wins"): f"""
        SELECT b.guild_id, b.practice, b.game, b.period, s.net, s.games, s.wins
        FROM boards b CROSS JOIN standings s
        WHERE b.guild_id IN ({_SERVERS}) AND s.board_id = b.id AND s.user_id = $1 ORDER BY b.id""",
    ("hall_of_fame", "server_id season place net"): f"""
        SELECT guild_id, season, place, net FROM laurels
        WHERE guild_id IN ({_SERVERS}) AND user_id = $1 ORDER BY guild_id, season""",
    ("moderated", "server_id at action details reason"): f"""
        SELECT guild_id, at, kind, details, reason FROM actions
        WHERE guild_id IN ({_SERVERS}) AND subject = $1 ORDER BY id""",
    ("moderating", "server_id at action details reason"): f"""
        SELECT guild_id, at, kind, details, reason FROM actions
        WHERE guild_id IN ({_SERVERS}) AND moderator = $1 ORDER BY id""",
    ("ledger", "server_id at cause account table amount balance"): f"""
        SELECT a.guild_id, t.at, t.cause, a.kind, a.table_id, e.amount, e.balance
        FROM accounts a CROSS JOIN entries e CROSS JOIN transfers t
        WHERE a.guild_id IN ({_SERVERS}) AND a.owner = $1
          AND e.account_id = a.id AND t.id = e.transfer_id ORDER BY t.id, a.id""",
}

_ERASURES = (
    """DELETE FROM standings
       WHERE board_id IN (SELECT id FROM boards WHERE guild_id = $1) AND user_id = $2""",
    "DELETE FROM strikes WHERE guild_id = $1 AND user_id = $2",
    "DELETE FROM members WHERE guild_id = $1 AND user_id = $2",
    f"UPDATE laurels SET user_id = {FORGOTTEN} WHERE guild_id = $1 AND user_id = $2",
    f"UPDATE actions SET moderator = {FORGOTTEN} WHERE guild_id = $1 AND moderator = $2",
    f"UPDATE actions SET subject = {FORGOTTEN}, reason = '' WHERE guild_id = $1 AND subject = $2",
)


class PersonalStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def facts(self, user_id: int) -> list[dict[str, object]]:
        """Each has a `kind`. They come from every server."""

        async def work(tx: Transaction) -> list[dict[str, object]]:
            return [
                {"kind": kind, **dict(zip(fields.split(), row, strict=True))}
                for (kind, fields), query in _FACTS.items()
                for row in await tx.run(query, user_id)
            ]

        return await self._database.read(work, slow=True)

    async def servers(self, user_id: int) -> list[int]:
        return sorted(guild_id for (guild_id,) in await self._database.fetch(_SERVERS, user_id))

    async def require_no_open_table(self, user_id: int) -> None:
        await self._database.read(lambda tx: _require_no_open_table(tx, user_id))

    async def forget(self, user_id: int, redact: Redact, at: float, marked_until: float) -> None:
        """Raises StillAtTable. Old tables go first, a few at a time, so play is not held up.

        If it is cut short, the member is still there, with some of their history gone, and it
        can be run again.
        """
        await self.require_no_open_table(user_id)
        # A lobby's snapshot names its last host even when they have no seat.
        query = f"""SELECT id FROM tables WHERE guild_id IN ({_SERVERS}) AND is_open = 0
                    AND (snapshot LIKE $2 OR id IN (SELECT table_id FROM seats WHERE user_id = $1))
                    ORDER BY id"""
        found = await self._database.read(
            lambda tx: tx.run(query, user_id, f"%{user_id}%"), slow=True
        )
        names: set[str] = set()
        for start in range(0, len(found), _TABLES_AT_ONCE):
            tables = [table_id for (table_id,) in found[start : start + _TABLES_AT_ONCE]]
            names |= await self._database.write(partial(_leave_tables, user_id, tables, redact))
        await self._database.write(partial(_erase, user_id, names, at, marked_until))

    async def expire_tombstones(self, at: float) -> None:
        if await self._database.fetch("SELECT 1 FROM marks WHERE expires <= $1 LIMIT 1", at):
            sql = "DELETE FROM marks WHERE expires <= $1"
            await self._database.write(lambda tx: tx.run(sql, at))


async def _require_no_open_table(tx: Transaction, user_id: int) -> None:
    [(seated,)] = await tx.run(
        """SELECT MAX(s.seated) FROM seats s CROSS JOIN tables t
           WHERE s.user_id = $1 AND t.id = s.table_id AND t.is_open = 1""",
        user_id,
    )
    if seated is not None:
        raise StillAtTable(bool(seated))


async def _leave_tables(
    user_id: int, tables: list[str], redact: Redact, tx: Transaction
) -> set[str]:
    names: set[str] = set()
    for table_id in tables:
        # Takes the row's lock, or two players forgotten at once could each restore the other.
        await tx.run("UPDATE tables SET due = NULL WHERE id = $1", table_id)
        for row in await tx.run(f"{SELECT_TABLES} WHERE id = $1", table_id):
            snapshot, known_as = redact(table_row(row))
            names.update(known_as)
            await tx.run("UPDATE tables SET snapshot = $2 WHERE id = $1", table_id, snapshot)
        await tx.run("DELETE FROM seats WHERE table_id = $1 AND user_id = $2", table_id, user_id)
    return names


async def _erase(
    user_id: int, old_names: set[str], at: float, marked_until: float, tx: Transaction
) -> None:
    servers = sorted(guild_id for (guild_id,) in await tx.run(_SERVERS, user_id))
    for guild_id in servers:  # in one order, so that two of these cannot deadlock
        await tx.lock(guild_id)
    if await tx.run("SELECT 1 FROM seats WHERE user_id = $1 LIMIT 1", user_id):
        raise StillAtTable(seated=True)  # they have sat down since this began
    names = await tx.run("SELECT name FROM members WHERE user_id = $1", user_id)
    for guild_id in servers:
        if claims := await read_claims(tx, guild_id, user_id):
            await add_server(tx, guild_id)
            await leave_tombstone(tx, guild_id, user_id, claims, marked_until)
        await _close_accounts(tx, guild_id, user_id, at)
        for erasure in _ERASURES:
            await tx.run(erasure, guild_id, user_id)
    await _erase_from_reasons(tx, user_id, servers, old_names | {name for (name,) in names})
    await tx.run("DELETE FROM posts WHERE slot LIKE $1", f"%:{user_id}")
    await tx.run("DELETE FROM preferences WHERE user_id = $1", user_id)


async def _close_accounts(tx: Transaction, guild_id: int, user_id: int, at: float) -> None:
    """The chips go back to the mint. The entries stay, under a number that is nobody's id."""
    theirs = "WHERE guild_id = $1 AND owner = $2"
    [(first,)] = await tx.run(f"SELECT MIN(id) FROM accounts {theirs}", guild_id, user_id)
    if first is None:
        return
    if chips := (await read_funds(tx, guild_id, user_id)).wallet:
        closing = Transfer(f"closed:{first}", Cause.CLOSED, minted(user_id, -chips))
        await write_transfer(tx, guild_id, closing, at)
    await tx.run(f"UPDATE accounts SET owner = $3 {theirs}", guild_id, user_id, -first)


async def _erase_from_reasons(
    tx: Transaction, user_id: int, servers: list[int], names: set[str]
) -> None:
    """Moderators write what they like, about anybody."""
    words = [rf"(?<!\w){re.escape(name)}(?!\w)" for name in sorted(names, key=len)[::-1] if name]
    naming = re.compile("|".join([rf"(<@!?)?{user_id}>?", *words]), re.IGNORECASE)
    reasons = "SELECT id, reason FROM actions WHERE"
    rows = set(await tx.run(f"{reasons} reason LIKE $1", f"%{user_id}%"))
    for guild_id in servers:
        rows.update(await tx.run(f"{reasons} guild_id = $1", guild_id))
    await tx.run_many(
        "UPDATE actions SET reason = $2 WHERE id = $1",
        [(row, naming.sub(_ERASED, text)) for row, text in sorted(rows) if naming.search(text)],
    )
