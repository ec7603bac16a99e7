"""PostgreSQL being far off, or going away: in a restart, or in the middle of a commit."""

import asyncio
from urllib.parse import urlsplit

import pytest

from bot.club import privacy
from bot.club.wallets import Member
from storage.drivers.postgres import driver as postgres
from storage.errors import AlreadyRunning, OutcomeUnknown, Unavailable
from storage.records import Shards
from tests.harness import GUILD, OTHER_GUILD, Club, outcome, tables_holding
from tests.storage.rows import (
    ANA,
    outcomes,
    play_a_hand,
    save,
    seat,
    table,
    transfer,
    until,
    wallet,
    wallets,
)

on_postgres = pytest.mark.parametrize("database_url", ["postgres"], indirect=True)


class Wire:
    """A loopback relay to the database that can be slow, or break at the next COMMIT."""

    def __init__(self, url):
        self._database = urlsplit(url)
        self.at_commit = None
        self.down = False
        self.delay = 0
        self.breaks = 0

    async def open(self):
        self.server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        login = self._database.netloc.rpartition("@")[0]
        netloc = f"{login}@127.0.0.1:{self.server.sockets[0].getsockname()[1]}"
        self.url = self._database._replace(netloc=netloc, query="sslmode=disable").geturl()

    async def _serve(self, from_client, to_client):
        address = self._database.hostname, self._database.port or 5432
        from_server, to_server = await asyncio.open_connection(*address)

        async def answer():
            while data := await from_server.read(65536):
                to_client.write(data)
            to_client.close()

        answering = asyncio.create_task(answer())
        try:
            while not self.down and (data := await from_client.read(65536)):
                if self.at_commit and b"COMMIT\0" in data:
                    fault, self.at_commit = self.at_commit, None
                    self.breaks += 1
                    answering.cancel()
                    to_client.close()
                    await fault(self, lambda data=data: to_server.write(data))
                    break
                await asyncio.sleep(self.delay)
                to_server.write(data)
        finally:
            answering.cancel()
            to_client.close()
            to_server.close()


async def answer_lost(wire, deliver):
    deliver()


async def arrives_late(wire, deliver):
    await asyncio.sleep(0.3)
    deliver()


async def never_arrives(wire, deliver):
    pass


async def stays_down(wire, deliver):
    wire.down = True
    deliver()


@pytest.fixture
async def wire(database_url):
    relay = Wire(database_url)
    await relay.open()
    yield relay
    relay.server.close()


def buy_more(repo):
    return save(repo, table(version=3), transfers=(transfer("k", wallet(ANA), seat(ANA), 50),))


@on_postgres
@pytest.mark.parametrize("fault", [answer_lost, arrives_late])
async def test_a_commit_that_got_through_is_a_success(wire, opened, fault):
    repo = await opened(wire.url)
    await play_a_hand(repo)
    wire.at_commit = fault
    await buy_more(repo)
    assert wire.breaks == 1
    assert await wallets(repo, ANA) == [850]


@on_postgres
async def test_a_commit_that_was_lost_is_refused_and_can_be_sent_again(wire, opened):
    repo = await opened(wire.url)
    await play_a_hand(repo)
    wire.at_commit = never_arrives
    assert await outcomes([buy_more(repo)]) == ["Unavailable"]
    assert await wallets(repo, ANA) == [900]
    await buy_more(repo)
    assert await wallets(repo, ANA) == [850]


@on_postgres
async def test_a_commit_that_cannot_be_settled_says_so_and_never_applies_twice(
    wire, opened, monkeypatch
):
    monkeypatch.setattr(postgres, "SETTLE_SECONDS", 0.3)
    repo = await opened(wire.url)
    await play_a_hand(repo)
    wire.at_commit = stays_down
    with pytest.raises(OutcomeUnknown):
        await buy_more(repo)
    wire.down = False
    assert await outcomes([buy_more(repo)]) == ["VersionConflict"]
    assert await wallets(repo, ANA) == [850]


@on_postgres
async def test_a_long_transaction_with_a_distant_database_is_not_cut_off(wire, opened, repo):
    member, club = Member(ANA, "Ana"), Club(repo)
    for guild_id in (1, 2, 3):
        await club.enrol(member, guild=guild_id)
    distant = await opened(wire.url)
    wire.delay = 0.015
    await privacy.forget(distant, ANA, club.clock.now())
    assert await tables_holding(repo, member.name) == set()


@on_postgres
async def test_a_transaction_that_keeps_failing_halfway_is_given_up(repo, monkeypatch):
    async def fills_the_disk(tx):
        await tx.run("SELECT 1")
        await tx.run("DO $$ BEGIN RAISE disk_full; END $$")

    monkeypatch.setattr(postgres, "WAIT_SECONDS", 0.2)
    assert await outcomes([repo.database.write(fills_the_disk)]) == ["Unavailable"]


@on_postgres
async def test_a_refusal_costs_no_connection(repo):
    member, club = Member(ANA, "Ana"), Club(repo)
    await club.enrol(member)
    claims = [await outcome(club.wallets.claim(GUILD, ANA)) for _ in range(2)]
    assert claims == ["done", "daily_claimed"]
    await club.enrol(member, guild=OTHER_GUILD)
    assert await repo.database.fetch("SELECT COUNT(*) FROM receipts") == [(1,)]  # one a connection


async def test_after_a_crash_it_reconnects_listens_and_claims_again(cluster, opened):
    repo, other = await opened(cluster.url), await opened(cluster.url)
    heard = []
    await repo.claim(Shards())
    await repo.listen(heard.append)
    await play_a_hand(repo)

    await asyncio.to_thread(cluster.kill)
    with pytest.raises(Unavailable):
        await buy_more(repo)
    await asyncio.to_thread(cluster.start)

    await until(lambda: heard == [None])
    await buy_more(repo)
    await save(other, table(version=4))
    await until(lambda: heard == [None, "t1"])
    with pytest.raises(AlreadyRunning):
        await other.claim(Shards())
    assert await wallets(repo, ANA) == [850]
    assert (await repo.audit()).ok
