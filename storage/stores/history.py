"""The games that a member has played, and their finished hands."""

from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass, field, replace

from storage.drivers.database import Row, Transaction
from storage.records import NOT_DEALT_IN, TableRow
from storage.stores.base import Store
from storage.stores.challenges import daily_key
from storage.stores.duels import Duel, read_duel
from storage.stores.pages import Page, read_page

PAGE_SIZE = 8
_LOG_AT_ONCE = 500

# SQLite keeps the order of a CROSS JOIN, and would otherwise start from a whole server's tables.
_GAMES = f"""
    FROM seats s CROSS JOIN tables t
    WHERE s.user_id = $2 AND t.id = s.table_id AND t.guild_id = $1 AND s.seat <> {NOT_DEALT_IN}
      AND EXISTS (SELECT 1 FROM hands WHERE table_id = t.id)"""
_COLUMNS = """
    t.practice, t.is_open, t.id, t.game, t.opened_at, t.changed_at,
    (SELECT COALESCE(MAX(number), 0) FROM hands WHERE table_id = t.id),
    s.seat, s.place, s.net, s.tally, s.counts,
    EXISTS (SELECT 1 FROM night_tables WHERE table_id = t.id)"""
_PLAYED = f"SELECT {_COLUMNS} {_GAMES}"
_UNTALLIED = f"""
    FROM seats s CROSS JOIN tables t
    WHERE s.tally IS NULL AND t.id = s.table_id AND t.is_open = 0 AND s.seat <> {NOT_DEALT_IN}"""
_TABLES_AT_ONCE = 20
_ATTEMPTS = """
    SELECT 'day' AS source, a.day, '' AS game, c.dealt_at, c.ends_at, a.hands, a.score
    FROM attempts a CROSS JOIN challenges c
    WHERE a.user_id = $2 AND a.guild_id = $1 AND a.hands > 0 AND c.guild_id = $1 AND c.day = a.day
    UNION ALL
    SELECT 'set', d.id, d.game, d.dealt_at, d.ends_at, a.hands, a.score
    FROM set_attempts a CROSS JOIN deal_sets d
    WHERE a.user_id = $2 AND a.hands > 0 AND d.id = a.set_id AND d.guild_id = $1"""


@dataclass(frozen=True, slots=True)
class Played:
    """A member's part in a game with at least one finished hand."""

    practice: bool
    is_open: bool
    table_id: str
    game: str
    opened_at: float
    changed_at: float
    hands: int
    seat: int
    place: int | None  # None while it is open, and if it was voided
    net: int | None
    tally: str | None = field(repr=False)
    counts: bool = False  # it is ranked, though its stacks were free as in practice
    at_night: bool = False  # part of a card night, and for free stacks like practice


def _played(*row: object) -> Played:
    columns: Row = row
    played = Played(bool(columns[0]), bool(columns[1]), *columns[2:-2])
    return replace(played, counts=bool(columns[-2]), at_night=bool(columns[-1]))


@dataclass(frozen=True, slots=True)
class Attempted:
    """A member's attempt at some deals played alone, with at least one finished hand."""

    key: str
    game: str  # empty for the daily deals
    opened_at: float
    ends_at: float | None
    hands: int
    score: int | None
    duel: Duel | None


async def _entry(tx: Transaction, guild_id: int, user_id: int, row: Row) -> Played | Attempted:
    source, key, game, *figures = row
    if source == "table":
        [found] = await tx.run(f"{_PLAYED} AND s.table_id = $3", guild_id, user_id, key)
        return _played(*found)
    columns: Row = (_key(guild_id, row), game, *figures, await read_duel(tx, key))
    return Attempted(*columns)


def _key(guild_id: int, row: Row) -> str:
    return daily_key(guild_id, row[1]) if row[0] == "day" else str(row[1])


class HistoryStore(Store):
    async def page(self, guild_id: int, user_id: int, number: int = 0) -> Page[Played | Attempted]:
        """Games at a table and attempts, the latest first."""
        tables = f"SELECT 'table', t.id, t.game, t.opened_at, NULL, 0, NULL {_GAMES}"
        every = f"{_ATTEMPTS} UNION ALL {tables}"
        count, query = f"SELECT COUNT(*) FROM ({every}) each_one", f"{every} ORDER BY 4 DESC, 2"

        async def work(tx: Transaction) -> Page[Played | Attempted]:
            values = guild_id, user_id
            page = await read_page(tx, count, query, values, number, PAGE_SIZE, lambda *row: row)
            rows = [await _entry(tx, guild_id, user_id, row) for row in page.rows]
            return Page(tuple(rows), page.number, page.pages)

        return await self._database.read(work)

    async def attempts(self, guild_id: int, user_id: int) -> list[str]:
        """The keys of the member's attempts that have a finished hand, the earliest first."""
        rows = await self._database.fetch(f"{_ATTEMPTS} ORDER BY 4, 2", guild_id, user_id)
        return [_key(guild_id, row) for row in rows]

    async def games(self, guild_id: int, user_id: int) -> list[Played]:
        """All the member's games at tables, in the order in which they ended or last moved."""
        query = f"{_PLAYED} ORDER BY t.changed_at, t.id"
        return await self._all(_played, query, guild_id, user_id)

    async def game(self, guild_id: int, user_id: int, table_id: str) -> Played | None:
        """Returns None unless the member played at this table, on this server."""
        query = f"{_PLAYED} AND s.table_id = $3"
        return await self._first(_played, query, guild_id, user_id, table_id)

    async def log(self, table: TableRow) -> AsyncIterator[tuple[float, str]]:
        """A table's log: when each change was made, and what it was."""
        query = """SELECT at, move FROM moves WHERE table_id = $1 AND version > $2 AND version <= $3
                   ORDER BY version"""
        for start in range(0, table.version, _LOG_AT_ONCE):
            for at, move in await self._database.fetch(
                query, table.id, start, start + _LOG_AT_ONCE
            ):
                yield at, move

    async def records(self, table_id: str, first: int, last: int) -> list[str]:
        query = "SELECT record FROM hands WHERE table_id = $1 AND number BETWEEN $2 AND $3"
        return await self._all(str, f"{query} ORDER BY number", table_id, first, last)

    async def untallied_tables(self, after: str) -> list[Row]:
        """The next few closed tables with a seat that has no tally, each with its server."""
        return await self._database.fetch(
            f"""SELECT s.table_id, MIN(t.guild_id) {_UNTALLIED} AND s.table_id > $1
                GROUP BY s.table_id ORDER BY s.table_id LIMIT {_TABLES_AT_ONCE}""",
            after,
        )

    async def untallied_seats(self, table_id: str) -> list[tuple[int, Played]]:
        query = f"SELECT s.user_id, {_COLUMNS} {_UNTALLIED} AND s.table_id = $1"
        rows = await self._database.fetch(query, table_id)
        return [(user_id, _played(*row)) for user_id, *row in rows]

    async def keep_tallies(self, user_id: int, tallies: Sequence[tuple[str, str]]) -> None:
        """Each pair is a table's id and the member's tally there, as JSON."""
        sql = "UPDATE seats SET tally = $3 WHERE user_id = $1 AND table_id = $2"
        await self._write_many(sql, [(user_id, *pair) for pair in sorted(tallies)])
