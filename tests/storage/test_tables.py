import pytest

from storage.errors import ChannelTaken, InsufficientChips, VersionConflict
from storage.records import Funds, HandRow, Post, Score, SeatRow, Shards
from tests.storage.rows import (
    ANA,
    BEA,
    GUILD,
    NOW,
    enrol,
    outcomes,
    play_a_hand,
    save,
    seat,
    sql,
    table,
    transfer,
    wallet,
    wallets,
)


async def test_a_table_comes_back_as_it_was_saved(repo, other):
    row = table(practice=True, snapshot='{"name":"ñ 🃏 $1 ?2"}')
    await save(repo, row, hands=(HandRow(1, "record"),))
    assert await other.tables.load("t1") == row
    assert await other.tables.open_in(10) == row
    assert await other.tables.load("t2") is None
    assert await other.tables.open_in(11) is None
    assert await sql(repo, "SELECT version, at, move FROM moves") == [(1, NOW, "{}")]
    assert await sql(repo, "SELECT number, record FROM hands") == [(1, "record")]


async def test_only_the_next_version_is_stored(repo):
    await save(repo, table())
    await save(repo, table(version=2, due=None))
    for stale in (table(), table(version=2), table(version=4), table("unknown", version=2)):
        with pytest.raises(VersionConflict):
            await save(repo, stale)
    assert await repo.tables.load("t1") == table(version=2, due=None)


async def test_of_simultaneous_moves_one_is_stored(repo, other):
    await save(repo, table())
    moves = [save(each, table(version=2)) for each in (repo, other) * 3]
    assert await outcomes(moves) == ["VersionConflict"] * 5 + ["done"]


async def test_a_channel_has_one_open_table(repo, other):
    lobbies = [save(each, table(f"t{n}")) for n, each in enumerate((repo, other) * 2)]
    assert await outcomes(lobbies) == ["ChannelTaken"] * 3 + ["done"]
    first = (await repo.tables.open_in(10)).id
    await save(repo, table(first, version=2, is_open=False))
    await save(repo, table("next"))
    with pytest.raises(ChannelTaken):
        await save(repo, table(first, version=3))


async def test_a_refused_buy_in_leaves_nothing_of_its_move(repo):
    await enrol(repo, ANA, BEA)
    buy_ins = (
        transfer("a", wallet(ANA), seat(ANA), 9),
        transfer("b", wallet(BEA), seat(BEA), 1001),
    )
    with pytest.raises(InsufficientChips) as refusal:
        await save(
            repo, table(), transfers=buy_ins, seats=(SeatRow(ANA, 0, True),), scores=(Score(ANA),)
        )
    assert refusal.value.account == wallet(BEA)
    assert await wallets(repo, ANA, BEA) == [1000, 1000]
    for name in ("tables", "moves", "seats", "standings"):
        assert await sql(repo, f"SELECT * FROM {name}") == []


async def test_unfinished_tables_are_those_open_or_with_posts_on_our_shards(repo):
    await save(repo, table("open", guild_id=1 << 22), at=1)
    await save(repo, table("posted", guild_id=3 << 22, is_open=False), at=2)
    await save(repo, table("done", guild_id=1 << 22, is_open=False), at=3)
    await save(repo, table("theirs", guild_id=2 << 22, channel_id=11), at=4)
    await repo.posts.put("posted", Post("table", 10, 99))
    assert [row.id for row in await repo.tables.unfinished(Shards(2, (1,)))] == ["open", "posted"]
    assert [row.id for row in await repo.tables.open_on(1 << 22)] == ["open"]
    assert [await repo.tables.count_open(n << 22) for n in (1, 2, 3)] == [1, 1, 0]


async def test_seating_lists_open_tables_newest_first(repo):
    seated = (SeatRow(ANA, 0, True),)
    await save(repo, table("old"), at=1, seats=seated)
    await save(repo, table("new", guild_id=2, channel_id=11), at=2, seats=seated)
    await save(repo, table("closed", is_open=False), at=3, seats=seated)
    await save(repo, table("old", version=2), at=4)
    assert await repo.tables.seating(ANA) == ["new", "old"]
    await save(repo, table("old", version=3), seats=(SeatRow(ANA, 0, False, 2, -5),))
    assert await repo.tables.seating(ANA) == ["new"]


async def test_voiding_returns_seats_and_carried_chips_once(repo, other):
    await play_a_hand(repo)
    assert await repo.ledger.funds(GUILD, BEA) == Funds(900, 70)
    assert await repo.tables.void("t1", NOW, snapshot="voided")
    assert not await other.tables.void("t1", NOW)
    assert not await repo.tables.void("unknown", NOW)
    assert await wallets(repo, ANA, BEA) == [1030, 970]
    assert await repo.tables.load("t1") == table(
        version=3, is_open=False, due=None, snapshot="voided"
    )
    assert await sql(repo, "SELECT seated FROM seats") == [(0,), (0,)]
    assert (await repo.audit()).ok


async def test_voiding_keeps_the_snapshot_unless_given_another(repo):
    await save(repo, table())
    await repo.tables.void("t1", NOW)
    assert (await repo.tables.load("t1")).snapshot == table().snapshot


async def test_posts_are_kept_by_slot(repo):
    await save(repo, table())
    for post in (Post("table", 1, 2), Post("ping", 1, 3), Post("dm", 4, 5), Post("table", 1, 6, 7)):
        await repo.posts.put("t1", post)
    await repo.posts.drop("t1", "ping")
    assert await repo.posts.of("t1") == [Post("dm", 4, 5), Post("table", 1, 6, 7)]
    await repo.posts.drop("t1")
    assert await repo.posts.of("t1") == []
