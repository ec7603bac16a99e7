"""Card nights: the snapshot, and the rows that say who entered and which tables were theirs."""

from collections.abc import Collection
from dataclasses import astuple, dataclass, field

from storage.drivers.database import Row, Transaction
from storage.records import Score, Shards
from storage.stores.base import Store, reading
from storage.stores.boards import add_night_scores
from storage.stores.ledger import refund_held

_COLUMNS = "id, guild_id, channel_id, game, version, is_open, wrapped_up, starts_at, snapshot"
_SELECT = f"SELECT {_COLUMNS} FROM nights"


@dataclass(frozen=True, slots=True)
class NightRow:
    id: str
    guild_id: int
    channel_id: int
    game: str
    version: int
    is_open: bool
    wrapped_up: bool
    starts_at: float
    snapshot: str = field(repr=False)


@dataclass(frozen=True, slots=True, order=True)
class EntrantRow:
    """`place`, `points` and `prize` are known once the night has finished.

    Someone who never tapped at a table has a place, and None for `points`.
    """

    number: int
    user_id: int
    fee: int
    place: int | None = None
    points: float | None = None
    prize: int | None = None


@dataclass(frozen=True, slots=True, order=True)
class NightTableRow:
    table_id: str
    round: int


@dataclass(frozen=True, slots=True)
class NightPost:
    """The message that a night keeps up to date, and a digest of what it shows."""

    message_id: int
    shown: str
    replaced_id: int | None = None  # the previous message, which may have yet to be deleted


def _night_row(row: Row) -> NightRow:
    night_id, guild_id, channel_id, game, version, is_open, wrapped_up, *rest = row
    flags = bool(is_open), bool(wrapped_up)
    return NightRow(night_id, guild_id, channel_id, game, version, *flags, *rest)


async def read_night(tx: Transaction, night_id: str) -> NightRow | None:
    return next(map(_night_row, await tx.run(f"{_SELECT} WHERE id = $1", night_id)), None)


async def read_open_nights(tx: Transaction, guild_id: int) -> list[NightRow]:
    query = f"{_SELECT} WHERE guild_id = $1 AND is_open = 1 ORDER BY starts_at, id"
    return [_night_row(row) for row in await tx.run(query, guild_id)]


async def write_night(tx: Transaction, row: NightRow) -> None:
    """The server's lock must have been held since the night was read."""
    await tx.run(
        f"""INSERT INTO nights ({_COLUMNS}) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)
            ON CONFLICT (id) DO UPDATE
            SET version = $5, is_open = $6, wrapped_up = $7, starts_at = $8, snapshot = $9""",
        *(int(value) if isinstance(value, bool) else value for value in astuple(row)),
    )


async def replace_entrants(
    tx: Transaction, night_id: str, old: Collection[EntrantRow], new: Collection[EntrantRow]
) -> None:
    await tx.run_many(
        "DELETE FROM night_entrants WHERE night_id = $1 AND number = $2",
        [(night_id, row.number) for row in sorted(old)],
    )
    await tx.run_many(
        """INSERT INTO night_entrants (night_id, number, user_id, fee, place, points, prize)
           VALUES ($1, $2, $3, $4, $5, $6, $7)""",
        [(night_id, *astuple(row)) for row in sorted(new)],
    )


async def add_tables(tx: Transaction, night_id: str, tables: Collection[NightTableRow]) -> None:
    await tx.run_many(
        "INSERT INTO night_tables (night_id, table_id, round) VALUES ($1, $2, $3)",
        [(night_id, *astuple(row)) for row in sorted(tables)],
    )


async def add_to_boards(
    tx: Transaction, night: NightRow, entrants: Collection[EntrantRow], at: float
) -> None:
    scores = [Score(row.user_id, games=1, wins=int(row.place == 1)) for row in sorted(entrants)]
    await add_night_scores(tx, night.guild_id, night.game, scores, at)


class NightStore(Store):
    load = reading(read_night)
    open_on = reading(read_open_nights)

    async def unfinished(self, shards: Shards) -> list[str]:
        """The ids of active nights, and of ended ones that have a chore or a card to finish."""
        rows = await self._database.fetch(
            """SELECT id, guild_id FROM nights WHERE wrapped_up = 0 OR message_id IS NOT NULL
               ORDER BY starts_at, id"""
        )
        return [night_id for night_id, guild_id in rows if shards.own(guild_id)]

    async def open_tables(self, night_id: str) -> list[str]:
        query = """SELECT t.id FROM night_tables n CROSS JOIN tables t
                   WHERE n.night_id = $1 AND t.id = n.table_id AND t.is_open = 1 ORDER BY t.id"""
        return await self._all(str, query, night_id)

    async def card(self, night_id: str) -> NightPost | None:
        query = """SELECT message_id, shown, replaced_id FROM nights
                   WHERE id = $1 AND message_id IS NOT NULL"""
        return await self._first(NightPost, query, night_id)

    async def set_card(self, night_id: str, card: NightPost | None) -> None:
        sql = "UPDATE nights SET message_id = $2, shown = $3, replaced_id = $4 WHERE id = $1"
        values = astuple(card) if card else (None, None, None)
        await self._write(sql, night_id, *values)

    async def role_holders(self, guild_id: int) -> list[tuple[int, int]]:
        """Pairs of a member and the champion's role that they were given."""
        query = "SELECT user_id, role_id FROM night_champions WHERE guild_id = $1 ORDER BY 1, 2"
        return await self._database.fetch(query, guild_id)

    async def note_role(self, guild_id: int, user_id: int, role_id: int, held: bool) -> None:
        add = """INSERT INTO night_champions (guild_id, user_id, role_id) VALUES ($1, $2, $3)
                 ON CONFLICT DO NOTHING"""
        drop = "DELETE FROM night_champions WHERE guild_id = $1 AND user_id = $2 AND role_id = $3"
        await self._write(add if held else drop, guild_id, user_id, role_id)

    async def void(self, night: NightRow, at: float) -> bool:
        """Close a night and refund it from the ledger alone. False if it was over already."""

        async def work(tx: Transaction) -> bool:
            await tx.lock(night.guild_id)
            close = """UPDATE nights SET is_open = 0, wrapped_up = 1, message_id = NULL
                       WHERE id = $1 AND (wrapped_up = 0 OR message_id IS NOT NULL) RETURNING 1"""
            if not await tx.run(close, night.id):
                return False
            await refund_held(tx, night.guild_id, night.id, f"night:{night.id}:void", at)
            return True

        return await self._database.write(work)
