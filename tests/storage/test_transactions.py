"""What each driver promises: whole transactions, whatever the tasks and the machine do."""

import asyncio
import gc

import pytest

from storage.errors import StorageError, Unavailable
from storage.stores.ledger import write_transfer
from tests.storage.rows import (
    ANA,
    BEA,
    GUILD,
    NOW,
    enrol,
    outcomes,
    play_a_hand,
    save,
    sql,
    table,
    transfer,
    wallet,
    wallets,
)


def pay(repo, key):
    return repo.ledger.post(GUILD, [transfer(key, wallet(ANA), wallet(BEA), 1)], NOW)


def locked(repo):
    """A transaction, standing for another program's, to block writers with."""
    return repo.database.maintenance(write=True)


async def block(session):
    await session.run("UPDATE accounts SET balance = balance")


async def test_values_bind_by_number_and_sums_are_ints(repo):
    query = "SELECT CAST($2 AS TEXT), CAST($1 AS TEXT), SUM(CAST(3 AS BIGINT))"
    [row] = await repo.database.fetch(query, "one", "two")
    assert row == ("two", "one", 3)
    assert type(row[2]) is int


async def test_tasks_never_commit_each_others_half_done_work(repo):
    await enrol(repo, ANA)

    async def half(tx):
        await tx.run("UPDATE accounts SET balance = balance - 10 WHERE owner = $1", ANA)
        raise KeyError

    calls = [pay(repo, f"k{n}") if n % 2 else repo.database.write(half) for n in range(20)]
    assert await outcomes(calls) == ["KeyError"] * 10 + ["done"] * 10
    assert await wallets(repo, ANA, BEA) == [990, 10]


async def test_cancelling_at_any_moment_stores_all_or_nothing(repo):
    await enrol(repo, ANA)
    for step in range(25):
        payment = asyncio.create_task(pay(repo, f"k{step}"))
        await asyncio.sleep(step * step / 50_000)
        payment.cancel()
        await asyncio.wait([payment])
    await pay(repo, "afterwards")
    assert sum(await wallets(repo, ANA, BEA)) == 1000
    assert (await repo.audit()).ok
    # Cancelled while it connects, asyncpg leaves a future that logs an error once it is collected.
    # That must not happen during a later test, which would take the error for its own.
    gc.collect()


async def test_a_write_cancelled_while_it_waits_to_begin_never_happens(repo, other):
    await enrol(repo, ANA)
    async with locked(other) as session:
        await block(session)
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(pay(repo, "cancelled"), 0.1)
    await pay(repo, "ours")
    await pay(other, "theirs")
    assert await wallets(repo, BEA) == [2]


async def test_a_locked_database_refuses_queued_writers_together_and_still_reads(repo, other):
    await enrol(repo, ANA)
    async with locked(other) as session:
        await block(session)
        payments = [asyncio.create_task(pay(repo, f"k{n}")) for n in range(30)]
        await asyncio.sleep(0.05)
        await enrol(repo, ANA)  # nothing has changed, so it needs no writer
        assert await wallets(repo, ANA) == [1000]
        assert not any(payment.done() for payment in payments)
        # Were each to wait for its own turn and then its own time, this would take a minute.
        assert await asyncio.wait_for(outcomes(payments), 10) == ["Unavailable"] * 30
    await pay(repo, "afterwards")
    assert await wallets(repo, BEA) == [1]


async def test_a_full_disk_refuses_the_move_and_loses_nothing(tmp_path, opened):
    repo = await opened(f"sqlite:///{tmp_path}/full.db")
    await play_a_hand(repo)
    move = table(version=3, snapshot="x" * 100_000)
    await sql(repo, "PRAGMA max_page_count = 1")
    with pytest.raises(Unavailable, match="full"):
        await save(repo, move)
    assert await repo.tables.load("t1") == table(version=2)
    await sql(repo, "PRAGMA max_page_count = 100000")
    await save(repo, move)
    assert (await repo.audit()).ok


async def test_writes_queued_with_one_that_fills_the_disk_are_answered_truly(tmp_path, opened):
    repo, other = [await opened(f"sqlite:///{tmp_path}/full.db") for _ in range(2)]
    await enrol(repo, ANA)
    await sql(repo, "PRAGMA max_page_count = 1")
    async with locked(other):
        payments = [asyncio.create_task(pay(repo, f"k{n}")) for n in range(3)]
        too_big = asyncio.create_task(save(repo, table(snapshot="x" * 100_000)))
        payments += [asyncio.create_task(pay(repo, f"k{n}")) for n in range(3, 6)]
        await asyncio.sleep(0.05)
    assert await outcomes([too_big]) == ["Unavailable"]
    paid = (await outcomes(payments)).count("done")
    assert paid >= 3
    assert await wallets(repo, BEA) == [paid]
    assert (await repo.audit()).ok


async def test_sqlite_commits_are_durable(tmp_path, opened):
    repo = await opened(f"sqlite:///{tmp_path}/a.db")
    assert await sql(repo, "PRAGMA journal_mode") == [("wal",)]
    assert await sql(repo, "PRAGMA synchronous") == [(2,)]


async def test_sqlite_rolls_back_work_that_waits_for_something_else(tmp_path, opened):
    repo = await opened(f"sqlite:///{tmp_path}/a.db")
    await enrol(repo, ANA)

    async def work(tx):
        await write_transfer(tx, GUILD, transfer("k", wallet(ANA), wallet(BEA), 1), NOW)
        await asyncio.sleep(0)

    with pytest.raises(RuntimeError, match="await nothing"):
        await repo.database.write(work)
    assert await wallets(repo, ANA) == [1000]


async def test_errors_do_not_quote_the_row(repo):
    with pytest.raises(StorageError) as refusal:
        await save(repo, table(game=None, snapshot="ace of coins"))
    assert "game" in str(refusal.value)
    assert "ace of coins" not in str(refusal.value)


async def test_a_closed_repository_says_so(repo):
    await repo.close()
    with pytest.raises(Unavailable, match="closed"):
        await repo.tables.load("t1")
    with pytest.raises(Unavailable, match="closed"):
        await save(repo, table())
