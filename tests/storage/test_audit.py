import asyncio

import pytest

from tests.storage.rows import (
    ANA,
    BEA,
    carried,
    play_a_hand,
    save,
    seat,
    sql,
    table,
    transfer,
    wallet,
)


async def test_clean_books_give_totals_and_what_each_open_table_holds(repo):
    await play_a_hand(repo)
    audit = await repo.audit()
    assert audit.ok
    totals = (audit.open_tables, audit.granted, audit.in_wallets, audit.at_tables)
    assert totals == (1, 2000, 1800, 200)
    assert {type(total) for total in totals} == {int}
    assert audit.tables == ((table(version=2), {seat(ANA): 130, seat(BEA): 65, carried(BEA): 5}),)


@pytest.mark.parametrize(
    ("damage", "complaints"),
    [
        ("UPDATE accounts SET balance = balance + 1 WHERE id = 2", ["its entries sum to"]),
        ("INSERT INTO entries VALUES (1, 5, 9, 0)", ["sums to 9, not to zero", "running balance"]),
        ("UPDATE accounts SET guild_id = 7 WHERE id = 2", ["outside its server"]),
        ("UPDATE tables SET is_open = 0", ["not open, but holds 200"]),
        ("UPDATE standings SET net = 31 WHERE net = 30", ["at 31 on the leaderboard, but won 30"]),
        ("DELETE FROM standings", ["at 0 on the leaderboard"]),
    ],
)
async def test_damage_is_named(repo, damage, complaints):
    await play_a_hand(repo)
    await sql(repo, damage)
    audit = await repo.audit()
    assert not audit.ok
    for complaint in complaints:
        assert complaint in "\n".join(audit.problems)


async def test_an_audit_during_play_sees_one_instant(repo, other):
    await play_a_hand(repo)

    async def play():
        for version in range(3, 60):
            buy_in = transfer(f"k{version}", wallet(ANA), seat(ANA), 1)
            await save(repo, table(version=version), transfers=(buy_in,))

    playing = asyncio.create_task(play())
    while not playing.done():
        audit = await other.audit()
        [(row, held)] = audit.tables
        assert audit.ok
        assert sum(held.values()) == audit.at_tables == 198 + row.version
    await playing
