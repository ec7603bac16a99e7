"""Moves stored with a full sync, against sqlite3 alone running the same statements."""

import asyncio
import random
import sqlite3
import time
from collections.abc import Sequence
from contextlib import AsyncExitStack, closing

from benchmarks.recordings import enrol_players, record_games, replayed
from benchmarks.report import Run
from storage import Repository, open_repository
from storage.drivers.database import Row, Transaction, Work
from storage.drivers.sqlite.thread import numbered
from storage.records import TableWrite

TOGETHER = 50

Statements = list[tuple[str, Sequence[Row]]]


class Listener:
    """Stands between the repository and its database, and notes each transaction's statements."""

    def __init__(self, repository: Repository) -> None:
        self.transactions: list[Statements] = []
        self._database = repository.database

    async def write(self, work: Work) -> object:
        async def noted(tx: Transaction) -> object:
            statements: Statements = []
            self.transactions.append(statements)
            run, run_many = tx.run, tx.run_many

            async def note_one(sql: str, *values: object) -> list[Row]:
                statements.append((sql, [values]))
                return await run(sql, *values)

            async def note_many(sql: str, rows: Sequence[Row]) -> None:
                statements.append((sql, rows))
                await run_many(sql, rows)

            # On the transaction itself, to hear what its `lock` and `announce` run too.
            tx.run, tx.run_many = note_one, note_many
            return await work(tx)

        return await self._database.write(noted)


async def durable(run: Run) -> None:
    """Durable moves a second."""
    recorded, rng = await record_games(run, "durable"), random.Random(1)
    games = [replayed(game, rng) for game in recorded * run.scale(15, 2)]
    async with AsyncExitStack() as stack:
        ours, noted, raw = [await _club(run, name, stack) for name in ("ours", "noted", "raw")]
        listener = Listener(noted)
        our_seconds = raw_seconds = 0.0
        with closing(_raw_connection(run)) as connection:
            for game in games:  # in turns, so that both meet the same disk
                await store(Repository(listener), game)
                our_seconds += await store(ours, game)
                raw_seconds += _store_raw(connection, listener.transactions[-len(game) :])
        if await ours.audit() != await raw.audit():
            raise AssertionError("the raw loop did not store what the repository stored")
        crowd = [replayed(game, rng) for game in recorded * (TOGETHER // len(recorded))]
        began = time.perf_counter()
        await asyncio.gather(*(store(ours, game) for game in crowd))
        together = sum(map(len, crowd)) / (time.perf_counter() - began)
    moves, ratio = sum(map(len, games)), raw_seconds / our_seconds
    run.note(f"{moves:,} moves of whole games; from {TOGETHER} tables at once, {together:,.0f}/s")
    figure = f"{ratio:.2f}× ({moves / our_seconds:,.0f}/s against {moves / raw_seconds:,.0f}/s)"
    run.judge("One at a time, at least 0.75× a raw sqlite3 loop", figure, ratio >= 0.75)


async def store(repository: Repository, game: list[TableWrite]) -> float:
    began = time.perf_counter()
    for write in game:
        await repository.tables.save(write)
    return time.perf_counter() - began


async def _club(run: Run, name: str, stack: AsyncExitStack) -> Repository:
    repository = await open_repository(run.database(name))
    stack.push_async_callback(repository.close)
    await enrol_players(repository)
    return repository


def _raw_connection(run: Run) -> sqlite3.Connection:
    connection = sqlite3.connect(run.folder / "raw.db", isolation_level=None)
    for setting in ("synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"):
        connection.execute(f"PRAGMA {setting}")
    return connection


def _store_raw(connection: sqlite3.Connection, transactions: list[Statements]) -> float:
    transactions = [[(numbered(sql), rows) for sql, rows in each] for each in transactions]
    began = time.perf_counter()
    for statements in transactions:
        connection.execute("BEGIN IMMEDIATE")
        for sql, rows in statements:
            if len(rows) == 1:
                connection.execute(sql, rows[0]).fetchall()
            else:
                connection.executemany(sql, rows)
        connection.commit()
    return time.perf_counter() - began
