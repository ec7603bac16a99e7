"""Giving a user their data, forgetting them, and deleting a server that the bot has left."""

import json
import logging
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial

from bot.club.history import PastGame
from bot.club.nights.refusals import NightRefusal
from bot.club.redaction import without_member
from bot.club.refusals import ClubRefusal
from bot.club.table_facts import night_facts, table_facts
from bot.club.wallets import DAY
from bot.locales.refusal import Refused
from bot.tables import snapshot
from bot.tables.service import TableService
from storage import Repository
from storage.errors import StillAtTable, StillInNight

log = logging.getLogger(__name__)

# docs/privacy.md promises these.
TOMBSTONE_DAYS = 30
PURGE_DAYS = 30


async def personal_facts(repository: Repository, user_id: int) -> AsyncIterator[str]:
    in_snapshots = table_facts(repository, user_id), night_facts(repository, user_id)
    for facts in (repository.personal.each_fact(user_id), *in_snapshots):
        async for fact in facts:
            # As text, since many JSON readers round a number as long as an id.
            ids = {name: str(value) for name, value in fact.items() if name.endswith("_id")}
            yield json.dumps(fact | ids, ensure_ascii=False) + "\n"


async def personal_hands(repository: Repository, user_id: int) -> AsyncIterator[str]:
    """The records of their games that are over, without anybody's name."""
    for guild_id in await repository.personal.servers(user_id):
        for played in await repository.history.games(guild_id, user_id):
            if played.is_open:
                continue
            table = snapshot.readable(await repository.tables.load(played.table_id))
            if table and table.was_dealt_in(user_id):
                async for line in PastGame(repository, played, table).lines():
                    yield line


async def check_forgettable(repository: Repository, user_id: int) -> None:
    with _explaining():
        await repository.personal.require_no_open_table(user_id)


async def forget(repository: Repository, user_id: int, now: float) -> None:
    with _explaining():
        redact = partial(without_member, user_id)
        await repository.personal.forget(user_id, redact, now, now + TOMBSTONE_DAYS * DAY)
    await repository.database.flush_erased()


async def delete_expired_data(tables: TableService, is_in: Callable[[int], bool | None]) -> None:
    """Note which servers have gone or come back, and delete what has been kept long enough.

    `is_in` says whether the bot is in a server, or None if this process cannot tell just now.
    """
    repository, now = tables.repository, tables.clock.now()
    await repository.personal.expire_tombstones(now)
    await repository.bans.expire(now)
    for guild_id in await repository.servers.being_purged():
        if is_in(guild_id) is not None:  # even if the bot is back: half a server is of no use
            await _purge(repository, guild_id, now)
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
            await _purge(repository, guild_id, limit)
    await repository.database.flush_erased()


async def _purge(repository: Repository, guild_id: int, removed_before: float) -> None:
    if await repository.purge(guild_id, removed_before):
        log.info("Deleted the data of server %d, which removed the bot", guild_id)


@contextmanager
def _explaining() -> Iterator[None]:
    try:
        yield
    except StillAtTable as error:
        reason = ClubRefusal.FORGET_SEATED if error.seated else ClubRefusal.FORGET_TABLE_OPEN
        raise Refused(reason) from None
    except StillInNight:
        raise Refused(NightRefusal.FORGET_IN_NIGHT) from None
