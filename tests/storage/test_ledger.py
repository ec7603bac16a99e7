import asyncio

import pytest

from storage.errors import InsufficientChips, StorageError
from storage.records import Cause, Funds, Preferences, Transfer
from storage.stores.ledger import read_funds, write_transfer
from tests.storage.rows import (
    ANA,
    BEA,
    GUILD,
    NOW,
    enrol,
    outcomes,
    sql,
    transfer,
    wallet,
    wallets,
)


async def test_fifty_first_commands_at_once_grant_once(repo, other):
    assert await outcomes(enrol(each, ANA) for each in (repo, other) * 25) == ["done"] * 50
    assert await repo.ledger.funds(GUILD, ANA) == Funds(1000, 0)
    assert await repo.ledger.funds(GUILD + 1, ANA) == Funds(0, 0)
    [(key,)] = await sql(repo, "SELECT key FROM transfers")
    assert str(ANA) not in key


async def test_a_new_name_is_kept_and_grants_nothing(repo):
    await enrol(repo, ANA)
    await repo.members.enrol(GUILD, ANA, "'; --\0🃏\ud83c", 1000, NOW)
    assert await sql(repo, "SELECT name FROM members") == [("'; --🃏?",)]
    assert await wallets(repo, ANA) == [1000]


async def test_preferences_come_back(repo):
    assert await repo.members.preferences(ANA) == Preferences()
    for chosen in (Preferences(True, False, "es", True, frozenset({"a,b", "bet"})), Preferences()):
        await repo.members.set_preferences(ANA, chosen)
        assert await repo.members.preferences(ANA) == chosen


async def test_of_twenty_payments_of_100_from_1000_ten_succeed(repo, other):
    await enrol(repo, ANA)
    payments = [
        each.ledger.post(GUILD, [transfer(f"k{n}", wallet(ANA), wallet(BEA), 100)], NOW)
        for n, each in enumerate((repo, other) * 10)
    ]
    assert await outcomes(payments) == ["InsufficientChips"] * 10 + ["done"] * 10
    assert await wallets(repo, ANA, BEA) == [0, 1000]
    assert (await repo.audit()).ok


async def test_opposite_payments_do_not_deadlock(repo, other):
    await enrol(repo, ANA, BEA)
    pairs = [(repo, ANA, BEA), (other, BEA, ANA)] * 15
    payments = [
        each.ledger.post(GUILD, [transfer(f"k{n}", wallet(giver), wallet(taker), 7)], NOW)
        for n, (each, giver, taker) in enumerate(pairs)
    ]
    assert await outcomes(payments) == ["done"] * 30
    assert await wallets(repo, ANA, BEA) == [1000, 1000]


async def test_what_is_read_under_a_servers_lock_stays_true(repo, other):
    await enrol(repo, ANA)

    async def top_up(tx):
        await tx.lock(GUILD)
        held = (await read_funds(tx, GUILD, BEA)).wallet
        [(count,)] = await tx.run("SELECT COUNT(*) FROM transfers")
        if held < 50:
            await write_transfer(tx, GUILD, transfer(f"k{count}", wallet(ANA), wallet(BEA), 50), 0)
        return held < 50

    paid = await asyncio.gather(*(each.database.write(top_up) for each in (repo, other) * 10))
    assert paid.count(True) == 1
    assert await wallets(repo, BEA) == [50]


async def test_a_key_applies_once_in_each_server(repo):
    payment = transfer("k", wallet(ANA), wallet(BEA), 10)
    for guild in (1, 2):
        await repo.members.enrol(guild, ANA, "Ana", 1000, NOW)
        await repo.ledger.post(guild, [payment, payment], NOW)
        await repo.ledger.post(guild, [payment], NOW)
        assert await repo.ledger.funds(guild, BEA) == Funds(10, 0)


async def test_an_account_never_used_has_nothing_to_give(repo):
    with pytest.raises(InsufficientChips):
        await repo.ledger.post(GUILD, [transfer("k", wallet(ANA), wallet(BEA), 1)], NOW)


async def test_a_transfer_is_whole_chips_that_sum_to_zero(repo):
    await enrol(repo, ANA)
    for entries in ({wallet(ANA): 5}, {wallet(ANA): -0.5, wallet(BEA): 0.5}):
        with pytest.raises(ValueError, match="sum to zero"):
            await repo.ledger.post(GUILD, [Transfer("k", Cause.HAND, entries)], NOW)
    for chips in (2**53, 2**70):
        with pytest.raises(StorageError):
            await repo.members.enrol(GUILD, BEA, "Bea", chips, NOW)
    assert await wallets(repo, ANA, BEA) == [1000, 0]


async def test_the_database_itself_guards_the_books(repo):
    await enrol(repo, ANA)
    for statement, reason in {
        "UPDATE accounts SET balance = -1 WHERE kind = 'wallet'": "no_debt",
        "UPDATE entries SET amount = 0": "append-only",
        "DELETE FROM entries": "append-only",
        "UPDATE transfers SET cause = 'hand'": "append-only",
        "DELETE FROM transfers": "append-only",
    }.items():
        with pytest.raises(StorageError, match=reason):
            await sql(repo, statement)
