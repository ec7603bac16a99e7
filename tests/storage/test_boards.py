import random
from datetime import UTC, datetime

import pytest

from storage.records import Score
from storage.stores.boards import SEASON, add_night_scores
from storage.stores.rankings import BoardRow, Measure, Ranking, set_struck
from storage.stores.ratings import Meeting, StoredRating, write_rating
from storage.stores.seasons import close_season
from tests.storage.rows import ANA, GUILD, NOW, enrol, save, sql, table


async def strike(repo, user, struck=True):
    return await repo.change(GUILD, lambda tx: set_struck(tx, GUILD, user, struck))


async def set_ratings(repo, points):
    async def work(tx):
        for user, own in points.items():
            gains = [own - 1000, 0, 0, 0, 0]
            games = [
                Meeting(user, n, 0, f"g{n}", NOW, 0, 0, 0, gain, own, 0, 0, 0)
                for n, gain in enumerate(gains, 1)
            ]
            await write_rating(tx, GUILD, StoredRating(own, 3, len(games), 3, NOW + 1), games)

    await repo.change(GUILD, work)


async def end_season(repo):
    return await repo.change(GUILD, lambda tx: close_season(tx, GUILD, NOW))


async def test_ties_share_a_place_and_ones_own_is_always_given(repo):
    nets = {1: 50, 2: 20, 3: 20, 4: 20, 5: -110}
    for user in (1, 2, 3, 4):
        await repo.members.enrol(GUILD, user, f"P{user}", 1000, NOW)
    await repo.members.enrol(GUILD + 1, 5, "On another server", 1000, NOW)
    await save(repo, table(), scores=tuple(Score(user, net) for user, net in nets.items()))
    for user, own in {4: BoardRow(2, 4, "P4", 20), 5: BoardRow(5, 5, "", -110), 6: None}.items():
        board = await repo.rankings.board(Ranking(GUILD), user)
        assert [row.place for row in board.page.rows] == [1, 2, 2, 2, 5]
        assert (board.own, board.size) == (own, 5)


@pytest.mark.parametrize("by", [by for by in Measure if by is not Measure.DAILIES])
async def test_every_page_agrees_with_sorting_everybody(repo, by):
    rng = random.Random(by.value)
    values = {user: rng.choice([0, 0, 0, 1, 1, 2, 5, 9]) for user in range(1, 46)}
    struck = set(rng.sample(sorted(values), 8))
    for user, value in values.items():
        await repo.members.enrol(GUILD, user, f"P{user}", value * (by is Measure.CHIPS), NOW)
    scores = (
        Score(user, net=value * (by is Measure.NET), games=9, wins=value * (by is Measure.WINS))
        for user, value in values.items()
    )
    await save(repo, table(), scores=tuple(scores))
    if by is Measure.RATING:
        await set_ratings(repo, values)
    if by is Measure.NIGHTS:
        won = [Score(user, games=9, wins=value) for user, value in values.items()]
        await repo.change(GUILD, lambda tx: add_night_scores(tx, GUILD, "julepe", won, NOW))
    for user in (*struck, 999):
        await strike(repo, user)
    shown = sorted(set(values) - struck, key=lambda user: (-values[user], user))
    rows = [
        BoardRow(1 + sum(values[other] > values[u] for other in shown), u, f"P{u}", values[u])
        for u in shown
    ]

    for user in values:
        board = await repo.rankings.board(Ranking(GUILD, by), user, page=None)
        line = 0 if user in struck else shown.index(user)
        assert list(board.page.rows) == rows[line // 10 * 10 :][:10]
        assert board.own == (None if user in struck else rows[line])
        assert (board.size, board.page.pages, board.struck) == (37, 4, user in struck)
    for asked, given in ((-1, 0), (2**62, 3)):
        assert (await repo.rankings.board(Ranking(GUILD, by), 1, asked)).page.number == given


async def test_grants_practice_and_other_servers_are_not_winnings(repo):
    await enrol(repo, ANA)
    await save(repo, table(practice=True), scores=(Score(ANA, 40),))
    await save(repo, table("t2", guild_id=2, channel_id=11), scores=(Score(ANA, 40),))
    board = await repo.rankings.board(Ranking(GUILD), ANA)
    assert (board.page.rows, board.own, board.size) == ((), None, 0)
    assert (await repo.rankings.board(Ranking(GUILD, practice=True), ANA)).own.value == 40


async def test_standings_add_up_by_game_season_and_iso_week(repo):
    monday = datetime(2027, 1, 4, tzinfo=UTC).timestamp()
    await save(repo, table(), at=monday - 1, scores=(Score(ANA, 10), Score(ANA, 0, 1, 1)))
    await end_season(repo)
    await save(repo, table("t2", channel_id=11, game="poker"), at=monday, scores=(Score(ANA, -3),))
    rows = await sql(
        repo, "SELECT game, period, net, games, wins FROM boards JOIN standings ON board_id = id"
    )
    assert sorted(rows) == [
        ("", "", 7, 1, 1),
        ("", "2026-W53", 10, 1, 1),
        ("", "2027-W01", -3, 0, 0),
        ("", "season", -3, 0, 0),
        ("", "season-1", 10, 1, 1),
        ("julepe", "", 10, 1, 1),
        ("julepe", "2026-W53", 10, 1, 1),
        ("julepe", "season-1", 10, 1, 1),
        ("poker", "", -3, 0, 0),
        ("poker", "2027-W01", -3, 0, 0),
        ("poker", "season", -3, 0, 0),
    ]


async def test_a_podium_keeps_its_ties_and_never_shows_a_struck_member(repo):
    nets = {1: 90, 2: 50, 3: 20, 4: 10, 5: 10, 6: -180}
    await set_ratings(repo, {user: 1000 + net for user, net in nets.items()})
    await save(repo, table(), scores=tuple(Score(user, net) for user, net in nets.items()))
    await strike(repo, 1)
    await end_season(repo)

    async def podium():
        [season] = (await repo.seasons.hall_of_fame(GUILD)).rows
        return [(row.place, row.user_id) for row in season.podium]

    assert await podium() == [(1, 2), (2, 3), (3, 4), (3, 5)]
    await strike(repo, 2)
    assert await podium() == [(2, 3), (3, 4), (3, 5)]
    await strike(repo, 2, struck=False)
    assert (await podium())[0] == (1, 2)
    assert (await repo.rankings.board(Ranking(GUILD, period=SEASON), 2)).size == 0
    assert await end_season(repo) is None
    assert await repo.seasons.current(GUILD) == 2
