"""PostgreSQL: moves against asyncpg alone, and boards against SQLite's."""

import random
import time
from contextlib import AsyncExitStack
from importlib.util import find_spec
from pathlib import Path
from statistics import median
from typing import TYPE_CHECKING

from benchmarks.durable import Listener, Statements, store
from benchmarks.economy import enrol_members, rank, time_board
from benchmarks.recordings import enrol_players, record_games, replayed
from benchmarks.report import Missing, Run, milliseconds
from storage import Repository, open_repository
from storage.copies import copy
from tests.storage.cluster import Cluster, find_binaries

if TYPE_CHECKING:
    import asyncpg

# On a real disk, unlike /tmp, and open to the user that PostgreSQL runs as, unlike root's home.
DISK = Path("/var/tmp")


async def postgres(run: Run) -> None:
    """Durable moves and leaderboards on a throw-away PostgreSQL, with fsync on."""
    if find_binaries() is None or find_spec("asyncpg") is None:
        raise Missing(
            "this needs PostgreSQL's server (initdb) and asyncpg, and one is not installed"
        )
    import asyncpg

    with Cluster(fsync=True, within=DISK) as cluster:
        async with AsyncExitStack() as stack:

            async def connect(url: str) -> asyncpg.Connection:
                connection = await asyncpg.connect(url)
                stack.push_async_callback(connection.close)
                return connection

            server, urls = await connect(cluster.url), {}
            run.note(f"PostgreSQL {await server.fetchval('SHOW server_version')}, on loopback")
            for name in ("ours", "noted", "raw", "boards"):
                await server.execute(f"CREATE DATABASE {name}")
                urls[name] = f"{cluster.url.rpartition('/')[0]}/{name}"
            await _moves(run, urls, await connect(urls["raw"]))
            await _boards(run, urls["boards"], await connect(urls["boards"]))


async def _moves(run: Run, urls: dict[str, str], connection: "asyncpg.Connection") -> None:
    recorded, rng = await record_games(run, "postgres"), random.Random(1)
    games = [replayed(game, rng) for game in recorded * run.scale(15, 2)]
    async with AsyncExitStack() as stack:
        ours, noted, raw = [await _open(urls[name], stack) for name in ("ours", "noted", "raw")]
        for repository in (ours, noted, raw):
            await enrol_players(repository)
        listener = Listener(noted)
        our_seconds = raw_seconds = 0.0
        for game in games:  # in turns, so that both meet the same disk
            await store(Repository(listener), game)
            our_seconds += await store(ours, game)
            raw_seconds += await _store_raw(connection, listener.transactions[-len(game) :])
        if await ours.audit() != await raw.audit():
            raise AssertionError("the raw loop did not store what the repository stored")
    moves, ratio = sum(map(len, games)), raw_seconds / our_seconds
    figure = f"{ratio:.2f}× ({moves / our_seconds:,.0f}/s against {moves / raw_seconds:,.0f}/s)"
    run.judge("Moves one at a time, at least 0.6× a raw asyncpg loop", figure, ratio >= 0.6)


async def _store_raw(connection: "asyncpg.Connection", transactions: list[Statements]) -> float:
    began = time.perf_counter()
    for statements in transactions:
        await connection.execute("BEGIN")
        for sql, rows in statements:
            if len(rows) == 1:
                await connection.fetch(sql, *rows[0])
            else:
                await connection.executemany(sql, rows)
        await connection.execute("COMMIT")
    return time.perf_counter() - began


async def _boards(run: Run, url: str, connection: "asyncpg.Connection") -> None:
    size, rng, file = run.scale(100_000, 5_000), random.Random(1), run.database("boards")
    async with AsyncExitStack() as stack:
        source = await _open(file, stack)
        members = await enrol_members(source, size, grant=0)
        await rank(source, members, rng)
    await copy(file, url, progress=lambda *_: None)
    await connection.execute("VACUUM ANALYZE")  # as autovacuum would within a minute or two
    async with AsyncExitStack() as stack:
        seconds = {await _open(each, stack): [] for each in (url, file)}
        for user_id in rng.sample(members, 100):
            for repository, times in seconds.items():
                times.append(await time_board(repository, user_id, size))
    ours, sqlite = map(median, seconds.values())
    figure = f"{ours / sqlite:.2f}× ({milliseconds(ours)} against {milliseconds(sqlite)})"
    target = f"A leaderboard of {size:,} at most 2× slower than SQLite's"
    run.judge(target, figure, ours <= 2 * sqlite)


async def _open(url: str, stack: AsyncExitStack) -> Repository:
    repository = await open_repository(url)
    stack.push_async_callback(repository.close)
    return repository
