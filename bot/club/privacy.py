"""Giving a user their data, forgetting them, and deleting a server that the bot has left."""

import json
import logging
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial

from bot.club.history import PastGame, stored_table
from bot.club.refusals import ClubRefusal
from bot.club.wallets import DAY
from bot.locales.refusal import Refused
from bot.tables import snapshot
from bot.tables.service import TableService
from bot.tables.table import Player
from storage import Repository
from storage.errors import StillAtTable
from storage.records import FORGOTTEN, TableRow

log = logging.getLogger(__name__)

# docs/privacy.md promises these.
TOMBSTONE_DAYS = 30
PURGE_DAYS = 30


async def personal_facts(repository: Repository, user_id: int) -> AsyncIterator[str]:
    for fact in await repository.personal.facts(user_id):
        # As text, since many JSON readers round a number as long as an id.
        ids = {name: str(value) for name, value in fact.items() if name.endswith("_id")}
        yield json.dumps(fact | ids, ensure_ascii=False) + "\n"


async def personal_hands(repository: Repository, user_id: int) -> AsyncIterator[str]:
    """The records of their games that are over, without anybody's name."""
    for guild_id in await repository.personal.servers(user_id):
        for played in await repository.history.games(guild_id, user_id):
            if not played.is_open and (table := await stored_table(repository, played.table_id)):
                async for line in PastGame(repository, played, table).lines():
                    yield line


async def check_forgettable(repository: Repository, user_id: int) -> None:
    with _explaining():
        await repository.personal.require_no_open_table(user_id)


async def forget(repository: Repository, user_id: int, now: float) -> None:
    with _explaining():
        redact = partial(_without, user_id)
        await repository.personal.forget(user_id, redact, now, now + TOMBSTONE_DAYS * DAY)


async def tidy_up(tables: TableService, is_in: Callable[[int], bool | None]) -> None:
    """Note which servers have gone or come back, and delete what has been kept long enough.

    `is_in` says whether the bot is in a server, or None if this process cannot tell just now.
    """
    repository, now = tables.repository, tables.clock.now()
    await repository.personal.expire_tombstones(now)
    removals = await repository.servers.removals()
    await repository.servers.note_present(
        g for g, at in removals.items() if at is not None and is_in(g)
    )
    gone = {guild_id: at for guild_id, at in removals.items() if is_in(guild_id) is False}
    await repository.servers.note_removed((g for g, at in gone.items() if at is None), now)
    limit = now - PURGE_DAYS * DAY
    for guild_id, removed_at in gone.items():
        if removed_at is not None and removed_at <= limit and is_in(guild_id) is False:
            for row in await repository.tables.open_on(guild_id):
                with suppress(Refused, snapshot.NewerSnapshot):
                    await tables.void(row.id)
            if await repository.purge(guild_id, limit):
                log.info("Deleted the data of server %d, which removed the bot", guild_id)


@contextmanager
def _explaining() -> Iterator[None]:
    try:
        yield
    except StillAtTable as error:
        reason = ClubRefusal.FORGET_SEATED if error.seated else ClubRefusal.FORGET_TABLE_OPEN
        raise Refused(reason) from None


def _without(user_id: int, row: TableRow) -> tuple[str, list[str]]:
    """The seat stays, so that the others keep their game, and its nonce, so that it verifies."""
    try:
        table = snapshot.load(row)
    except snapshot.DamagedSnapshot:
        return "{}", []
    except snapshot.NewerSnapshot:
        return _without_in_unread(user_id, row.snapshot)
    names = [player.name for player in table.players if player.user_id == user_id]
    players = tuple(
        Player(FORGOTTEN, nonce=p.nonce, presence=p.presence) if p.user_id == user_id else p
        for p in table.players
    )
    host_id = FORGOTTEN if table.host_id == user_id else table.host_id
    return snapshot.dump(replace(table, players=players, host_id=host_id)), names


def _without_in_unread(user_id: int, stored: str) -> tuple[str, list[str]]:
    """A snapshot that a later release can read stays whole, but for the user's id and name."""
    names = []

    def redacted(fields: dict[str, object]) -> dict[str, object]:
        if fields.get("user_id") == user_id and "name" in fields:
            names.append(str(fields["name"]))
            fields = fields | {"name": ""}
        return {key: FORGOTTEN if value == user_id else value for key, value in fields.items()}

    return json.dumps(json.loads(stored, object_hook=redacted)), names
