"""A table to and from the JSON that is stored."""

from dataclasses import dataclass, replace

from bot.games.catalog import GAMES
from bot.games.codec import from_json, from_plain, to_json
from bot.tables.table import Table
from storage.records import TableRow

FORMAT = 3


class UnreadableSnapshot(Exception):
    pass


class NewerSnapshot(UnreadableSnapshot):
    """In a later format, or of a game that this release lacks. It must be left alone."""


class DamagedSnapshot(UnreadableSnapshot):
    pass


@dataclass(frozen=True, slots=True)
class _Header:
    format: int


@dataclass(frozen=True, slots=True)
class _Snapshot:
    format: int
    table: Table


def require_known(name: str, stored: str, game: str, latest_format: int) -> None:
    if from_json(stored, _Header).format > latest_format:
        raise NewerSnapshot(f"{name} was stored by a newer release of Tapete")
    if game not in GAMES:
        raise NewerSnapshot(f"{name} plays {game}, which this release lacks")


def dump(table: Table) -> str:
    return to_json(_Snapshot(FORMAT, table))


def load(row: TableRow) -> Table:
    try:
        require_known(f"table {row.id}", row.snapshot, row.game, FORMAT)
        table = from_json(row.snapshot, _Snapshot).table
        state_type = table.game.state_type
        if match := table.match:
            table = replace(table, match=replace(match, hand=from_plain(match.hand, state_type)))
    except (ValueError, KeyError) as error:
        raise DamagedSnapshot(f"table {row.id} cannot be read") from error
    return replace(table, version=row.version)


def readable(row: TableRow | None) -> Table | None:
    """None if it cannot be read. Unlike the table service, this never wakes or voids it."""
    try:
        return load(row) if row else None
    except UnreadableSnapshot:
        return None
