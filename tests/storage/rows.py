"""Short ways to put members, tables and chips into a repository."""

import asyncio
from dataclasses import replace

from storage.records import (
    Account,
    AccountKind,
    Cause,
    Score,
    SeatRow,
    TableRow,
    TableWrite,
    Transfer,
)

GUILD = 1_100_000_000_000_000_001
ANA, BEA, CAI = (1_200_000_000_000_000_000 + n for n in (1, 2, 3))
NOW = 1_800_000_000.25


def wallet(user):
    return Account(AccountKind.WALLET, user)


def seat(user, table="t1"):
    return Account(AccountKind.SEAT, user, table)


def carried(user, table="t1"):
    return Account(AccountKind.CARRIED, user, table)


def transfer(key, source, target, chips, cause=Cause.BUY_IN):
    return Transfer(key, cause, {source: -chips, target: chips})


def table(table_id="t1", **changes):
    row = TableRow(table_id, GUILD, 10, "julepe", 1, True, False, NOW + 60, '{"turn":0}')
    return replace(row, **changes)


async def save(repo, row, at=NOW, **parts):
    await repo.tables.save(TableWrite(row, at, "{}", **parts))


async def enrol(repo, *users):
    for user in users:
        await repo.members.enrol(GUILD, user, f"Member {user % 100}", 1000, NOW)


async def wallets(repo, *users):
    return [(await repo.ledger.funds(GUILD, user)).wallet for user in users]


async def play_a_hand(repo):
    """Ana and Bea buy in for 100. Ana wins 30 from Bea, who has 5 more in a carried pot."""
    await enrol(repo, ANA, BEA)
    buy_ins = tuple(transfer(f"in{n}", wallet(u), seat(u), 100) for n, u in enumerate((ANA, BEA)))
    seats = (SeatRow(ANA, 0, True), SeatRow(BEA, 1, True))
    await save(repo, table(), transfers=buy_ins, seats=seats)
    hand = Transfer("hand1", Cause.HAND, {seat(ANA): 30, seat(BEA): -35, carried(BEA): 5})
    await save(repo, table(version=2), transfers=(hand,), scores=(Score(ANA, 30), Score(BEA, -30)))


async def sql(repo, statement, *values):
    return await repo.database.write(lambda tx: tx.run(statement, *values))


async def outcomes(calls):
    """Run the calls at once. The type of what each returned or raised, by name, sorted."""
    results = await asyncio.gather(*calls, return_exceptions=True)
    return sorted("done" if result is None else type(result).__name__ for result in results)


async def until(condition):
    async with asyncio.timeout(20):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.01)
