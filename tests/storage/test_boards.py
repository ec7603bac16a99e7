from datetime import UTC, datetime

from storage.records import Board, BoardRow, Score
from tests.storage.club import (
    ANA,
    GUILD,
    NOW,
    enrol,
    save,
    sql,
    table,
)


async def test_ties_share_a_place_and_ones_own_is_always_given(repo):
    nets = {1: 50, 2: 20, 3: 20, 4: 20, 5: -110}
    for user in (1, 2, 3, 4):
        await repo.members.enrol(GUILD, user, f"P{user}", 1000, NOW)
    await repo.members.enrol(GUILD + 1, 5, "On another server", 1000, NOW)
    await save(repo, table(), scores=tuple(Score(user, net) for user, net in nets.items()))
    top = (BoardRow(1, 1, "P1", 50), BoardRow(2, 2, "P2", 20), BoardRow(2, 3, "P3", 20))
    for user, own in {4: BoardRow(2, 4, "P4", 20), 5: BoardRow(5, 5, "", -110), 6: None}.items():
        assert await repo.boards.winnings(GUILD, user, limit=3) == Board(top, own, 5)


async def test_grants_practice_and_other_servers_are_not_winnings(repo):
    await enrol(repo, ANA)
    await save(repo, table(practice=True), scores=(Score(ANA, 40),))
    await save(repo, table("t2", guild_id=2, channel_id=11), scores=(Score(ANA, 40),))
    assert await repo.boards.winnings(GUILD, ANA) == Board((), None, 0)


async def test_standings_add_up_by_game_and_iso_week(repo):
    monday = datetime(2027, 1, 4, tzinfo=UTC).timestamp()
    await save(repo, table(), at=monday - 1, scores=(Score(ANA, 10), Score(ANA, 0, 1, 1)))
    await save(repo, table("t2", channel_id=11, game="poker"), at=monday, scores=(Score(ANA, -3),))
    rows = await sql(
        repo, "SELECT game, period, net, games, wins FROM boards JOIN standings ON board_id = id"
    )
    assert sorted(rows) == [
        ("", "", 7, 1, 1),
        ("", "2026-W53", 10, 1, 1),
        ("", "2027-W01", -3, 0, 0),
        ("julepe", "", 10, 1, 1),
        ("julepe", "2026-W53", 10, 1, 1),
        ("poker", "", -3, 0, 0),
        ("poker", "2027-W01", -3, 0, 0),
    ]
