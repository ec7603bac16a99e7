"""Several processes on one database."""

import asyncio
import sys

import pytest

from storage.errors import AlreadyRunning
from storage.records import Shards
from tests.storage.rows import (
    ANA,
    NOW,
    enrol,
    outcomes,
    save,
    seat,
    table,
    transfer,
    until,
    wallet,
)

HOLDER = """
import asyncio, sys, storage, storage.records
async def main():
    repo = await storage.open_repository(sys.argv[1])
    await repo.claim(storage.records.Shards())
    print("claimed", flush=True)
    await asyncio.sleep(60)
asyncio.run(main())
"""


async def test_overlapping_shards_are_refused_and_a_refusal_holds_nothing(
    repo, other, database_url, opened
):
    await repo.claim(Shards(4, (1, 2)))
    for overlapping in (Shards(4, (0, 2)), Shards(), Shards(8, (3,))):
        with pytest.raises(AlreadyRunning, match="of 4"):
            await other.claim(overlapping)
    await (await opened(database_url)).claim(Shards(4, (0, 3)))
    await repo.close()
    await other.claim(Shards(4, (1, 2)))


async def test_of_simultaneous_claims_one_wins(repo, other):
    claims = [repo.claim(Shards(2, (0,))), other.claim(Shards(3, (0,)))]
    assert await outcomes(claims) == ["AlreadyRunning", "done"]


async def test_a_claim_dies_with_its_process(repo, database_url):
    holder = await asyncio.create_subprocess_exec(
        sys.executable, "-c", HOLDER, database_url, stdout=asyncio.subprocess.PIPE
    )
    try:
        assert (await holder.stdout.readline()).strip() == b"claimed"
        with pytest.raises(AlreadyRunning):
            await repo.claim(Shards())
    finally:
        holder.kill()
        await holder.wait()
    for _ in range(500):  # PostgreSQL takes a moment to notice
        if (outcome := await outcomes([repo.claim(Shards())])) == ["done"]:
            break
        await asyncio.sleep(0.01)
    assert outcome == ["done"]


async def test_once_runs_one_process_for_each_new_fingerprint(repo, other):
    runs = []

    async def action():
        await asyncio.sleep(0.05)
        await enrol(other, ANA)  # no transaction is held meanwhile
        runs.append(1)

    ran = await asyncio.gather(*(each.once("commands", "a", action) for each in (repo, other)))
    assert sorted(ran) == [False, True]
    assert await repo.once("commands", "b", action)
    assert await repo.once("emoji", "b", action)
    assert len(runs) == 3


async def test_once_tries_again_after_a_failure(repo):
    async def failing():
        raise ConnectionError("Discord is down")

    with pytest.raises(ConnectionError):
        await repo.once("commands", "a", failing)
    assert await repo.once("commands", "a", lambda: asyncio.sleep(0))


@pytest.mark.parametrize("database_url", ["postgres"], indirect=True)
async def test_a_process_hears_of_others_stored_changes_only(repo, other):
    heard = []
    await repo.listen(heard.append)
    await save(repo, table("ours"))
    overdraft = transfer("k", wallet(ANA), seat(ANA), 1)
    refused = save(other, table("refused", channel_id=11), transfers=(overdraft,))
    assert await outcomes([refused]) == ["InsufficientChips"]
    await save(other, table("theirs", channel_id=12))
    await other.tables.void("ours", NOW)
    await until(lambda: len(heard) >= 2)
    assert heard == ["theirs", "ours"]
