"""Moving a whole club to another database."""

from collections.abc import Callable
from contextlib import AsyncExitStack
from graphlib import TopologicalSorter

from storage import schema
from storage.drivers.database import Maintenance
from storage.drivers.sqlite.driver import SQLite
from storage.drivers.sqlite.files import club_marker
from storage.errors import StorageError
from storage.records import Audit, Shards
from storage.repository import Repository, database_at, opened_as_it_is

Progress = Callable[[str, int, int], None]  # a table's name, rows copied, rows in all


async def copy(from_url: str, to_url: str, progress: Progress) -> Audit:
    """Copy everything into an empty database in one transaction, and audit the copy."""
    async with AsyncExitStack() as stack:
        source = await stack.enter_async_context(opened_as_it_is(from_url))
        await source.claim(Shards())  # a running bot's next moves would be left behind
        await source.database.check_integrity(thorough=True)
        target = database_at(to_url, create=True)
        stack.push_async_callback(target.close)
        async with target.maintenance(write=False) as look:
            await _require_empty(look)
        async with (
            source.database.maintenance(write=False) as old,
            target.maintenance(write=True) as new,
        ):
            await _require_empty(new)
            # Rows go into the schema they were written for, and are then migrated like any others.
            version = await schema.stored_version(old)
            if await schema.stored_version(new) > version:
                raise StorageError("the target has a later schema; copy into a brand-new database")
            await schema.upgrade(new, target.dialect, version)
            await _copy_rows(old, new, progress)
            await schema.upgrade(new, target.dialect, schema.latest_version())
        if (restored := await source.database.was_restored()) != await target.was_restored():
            await target.note_restored(restored)
        if isinstance(target, SQLite):
            club_marker(target.path).unlink(missing_ok=True)
        return await Repository(target).audit()


async def _data_tables(session: Maintenance) -> list[str]:
    """List the tables to copy, each after those that it refers to."""
    parents = {name: refs - {name} for name, refs in sorted((await session.tables()).items())}
    return [name for name in TopologicalSorter(parents).static_order() if name != "migrations"]


async def _require_empty(session: Maintenance) -> None:
    for table in await _data_tables(session):
        if await session.run(f'SELECT 1 FROM "{table}" LIMIT 1'):
            raise StorageError(f"the target database is not empty: it has rows in {table}")


async def _copy_rows(old: Maintenance, new: Maintenance, progress: Progress) -> None:
    ours = await new.tables()
    for table in await _data_tables(old):
        if table not in ours:  # another program's table, in the same database
            continue
        [(total,)] = await old.run(f'SELECT COUNT(*) FROM "{table}"')
        done = 0
        progress(table, done, total)
        async for columns, rows in old.batches(table):
            await new.load(table, columns, rows)
            done += len(rows)
            progress(table, done, total)
