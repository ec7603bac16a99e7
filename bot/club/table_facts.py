"""What the snapshots of tables and nights, and tables' logs, say of a member, for their export."""

import json
from collections.abc import AsyncIterator, Iterator
from contextlib import suppress

from storage import Repository
from storage.records import TableRow
from storage.stores.personal import Fact

_MAY_NAME_CARDS = ("plan", "tapped")  # a player's fields that stay hidden during a game


async def table_facts(repository: Repository, user_id: int) -> AsyncIterator[Fact]:
    for table_id in await repository.personal.tables(user_id):
        if (row := await repository.tables.load(table_id)) is None:
            continue
        where: Fact = {"server_id": row.guild_id, "table": row.id}
        seats: dict[tuple[str | int, ...], int] = {}  # the first hand of each of their seats
        for path, held in _naming(_plain(row), user_id):
            about = {"kind": "at_table", **where, "as": ".".join(map(str, path))}
            left_out = {*about, *(_MAY_NAME_CARDS if row.is_open else ())}
            yield about | {name: value for name, value in held.items() if name not in left_out}
            if path[0] in ("players", "guests"):
                takeover = held.get("takeover")
                seats[path[:2]] = takeover["hand"] if isinstance(takeover, dict) else 0
        async for at, logged in repository.history.log(row):
            move = json.loads(logged)
            # At an open table a seat changes hands, and a guest's number does not.
            mover = ("guests", move["guest"]) if "guest" in move else ("players", move.get("seat"))
            if mover in seats and move.get("hand", 0) >= seats[mover]:
                if row.is_open:  # it may name a hidden card
                    move.pop("move", None)
                yield {"kind": "move", **where, "at": at, **move}


async def night_facts(repository: Repository, user_id: int) -> AsyncIterator[Fact]:
    for night_id, guild_id, stored in await repository.night_members.naming(user_id):
        about: Fact = {"kind": "at_night", "server_id": guild_id, "night": night_id}
        with suppress(ValueError, KeyError, TypeError):
            for path, held in _naming(json.loads(stored)["night"], user_id):
                yield held | about | {"as": ".".join(map(str, path))}


def _plain(row: TableRow) -> object:
    """Read a snapshot as plain JSON, less its match, so that no later release's field is lost."""
    try:
        return json.loads(row.snapshot)["table"] | {"match": None}
    except (ValueError, KeyError, TypeError):
        return None


def _naming(
    value: object, user_id: int, path: tuple[str | int, ...] = ()
) -> Iterator[tuple[tuple[str | int, ...], Fact]]:
    """Yield each path that holds the id, with the whole object if the id is its `user_id`."""
    if isinstance(value, dict) and value.get("user_id") == user_id:
        yield path, value
    elif value == user_id:
        yield path, {}
    elif path[-1:] == (str(user_id),):
        yield path, {"value": value}
    elif isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _naming(item, user_id, (*path, key))
