"""Two friends and computers play a game that counts, and a third can still get a seat."""

import json
from dataclasses import replace

import pytest

from bot.club.history import PastGame
from bot.club.played_hands import hands_to_review
from bot.club.privacy import personal_facts
from bot.club.statistics import statistics
from bot.games.verify import Verifier
from bot.tables import lobby
from storage.stores.boards import ALL
from storage.stores.rankings import Standing
from tests.cogs.club.looking import downloads, forge
from tests.wording import label, says


def fix_the_deals(draft, secret=2):
    players = tuple(replace(player, nonce="") for player in draft.table.players)
    draft.table = replace(draft.table, secret=f"{secret:064x}", players=players)


async def fill(room, members, game="poker-roulette", start=True, **options):
    await room.seat(members, game, start=False, **options)
    await room.tables.apply(room.table.id, lobby.add_computers, members[0].id)
    await room.tables.apply(room.table.id, lobby.choose_level, members[0].id, "casual")
    await room.tables.apply(room.table.id, fix_the_deals)
    await room.wait(1)
    if start:
        await room.tap(members[0], room.board, label("button-start"))
    return room.table.id


async def run_until(room, is_done):
    while room.table and not is_done(room.table.match):
        await room.wait_for_the_clock()


async def standing(room, member, practice=False):
    standings = await room.repo.rankings.standings(room.guild.id, member.id, practice)
    return standings.get(ALL, Standing())


async def test_the_better_of_two_members_wins_whatever_the_computers_did(room):
    loser, winner = members = room.members(2)
    table_id = await fill(room, members, betting=False, rounds=1)
    await run_until(room, lambda match: False)
    assert (await room.tables.get(table_id)).match.stacks == (75, 100, 125, 100, 100)

    podium = room.board
    assert f"{winner.name} wins!" in podium.text and f"🥈 **{loser.name}**" in podium.text
    assert says(podium, "podium-for-places") and "Spark" not in podium.alt
    assert says(room.panel(loser), "panel-game-over", place=2, players=2)
    for place, member in enumerate((winner, loser), 1):
        assert await room.wallet(member) == 1000
        assert await standing(room, member) == Standing(0, 1, int(place == 1))
        assert await standing(room, member, practice=True) == Standing()
        games = await room.slash(member, "history")
        assert says(games, "history-result", place=place) and says(games, "history-with-computers")
    stats = await statistics(room.repo, room.guild.id, winner.id, practice=False)
    figures = stats.figures["poker-roulette"]
    assert (figures["hands"], figures.get("best_pot", 0), stats.winnings[-1][1]) == (5, 0, 0)


@pytest.mark.parametrize("gives_up", [False, True])
async def test_leaving_denies_the_other_no_win_and_being_level_gives_none(room, gives_up):
    ana, bo = room.members(2)
    table_id = await fill(room, [ana, bo], start=False, betting=False, rounds=1)
    await room.tables.apply(table_id, fix_the_deals, 7)
    page = await room.settings(ana)
    await room.tap(ana, page, label("button-start"))
    assert room.panel(ana).id == page.id
    if gives_up:
        await forge(room, bo, f"leave-sure:{table_id}")
    await run_until(room, lambda match: False)
    match = (await room.tables.get(table_id)).match
    assert match.stacks[0] < 100 and (gives_up or match.stacks[0] == match.stacks[1])
    assert [(await standing(room, member)).wins for member in (ana, bo)] == [gives_up, 0]
    assert says(room.board, "podium-no-winner-among-members") != gives_up


async def test_a_game_that_counts_has_no_hints(room):
    members = room.members(2)
    table_id = await fill(room, members)
    player = await room.on_turn(members)
    await room.wait(1)
    assert room.panel(player).moves and not room.panel(player).has("hint")
    answer = await forge(room, player, f"hint:{table_id}:{room.table.turn}")
    assert says(answer, "refusal-hints-are-for-practice")


async def test_members_displace_computers_in_the_lobby_and_the_table_stays_free(room):
    *five, late = room.members(6)
    await fill(room, five[:2], start=False)
    for member in five[2:]:
        await room.tap(member, room.board, label("button-join"))
    assert [player.user_id for player in room.table.players] == [member.id for member in five]
    assert says(await room.tap(late, room.board, label("button-play-next")), "refusal-table-full")
    assert [await room.wallet(member) for member in five] == [1000] * 5


@pytest.mark.parametrize("way_in", ["table", "tables"])
async def test_a_latecomer_takes_a_seat_and_only_the_hands_since_are_theirs(room, way_in):
    ana, bo, cy = room.members(3)
    table_id = await fill(room, [ana, bo], betting=False, rounds=1)
    await run_until(room, lambda match: match.number == 2)
    offer = room.board if way_in == "table" else await room.slash(cy, "tables")
    assert says(await room.tap(cy, offer, label("button-take-seat")), "panel-latecomer")
    assert says(room.board, "open-coming", names="Cy")
    assert says(await room.slash(cy, "history"), "history-empty")
    await run_until(room, lambda match: match.settled)
    before, named = room.table.match.stacks, ("Ana", "Bo", "🤖 Spark", "🤖 Cog", "🤖 Pixel")
    await room.restart()
    await run_until(room, lambda match: match.number == 3)
    seat = room.table.seat_of(cy.id)
    assert room.table.match.stacks[seat] == before[seat] == max(before[2:])
    last = await room.tap(cy, room.board, label("button-last-hand"))
    assert "Cy" not in last.alt + last.text and not says(last, "panel-cards")
    await run_until(room, lambda match: False)

    net = (await room.tables.get(table_id)).match.stacks[seat] - before[seat]
    assert await standing(room, cy) == Standing()
    assert await standing(room, cy, practice=True) == Standing(net, 0, 0)
    assert "**Cy**" not in room.board.text and (await standing(room, ana)).games == 1
    assert says(await room.slash(cy, "history"), "history-took-over")
    stats = await statistics(room.repo, room.guild.id, cy.id, practice=True)
    assert (stats.figures["poker-roulette"]["hands"], stats.winnings[-1][1]) == (3, net)
    game = await PastGame.of(room.repo, room.guild.id, cy.id, table_id)
    assert [hand.record["hand"] for hand in await hands_to_review(game)] == [3, 4, 5]
    for hand, is_theirs in ((2, False), (3, True)):
        replay = await forge(room, cy, f"replay:{table_id}:{hand}:0")
        assert ("Cy" in replay.text) == says(replay, "panel-cards") == is_theirs

    await forge(room, cy, f"records:{table_id}")
    [lines] = downloads(room, cy).values()
    records, verifier = [json.loads(line) for line in lines.splitlines()], Verifier()
    for record in records:
        verifier.check(record)
    later = [*named[:seat], "Cy", *named[seat + 1 :]]
    assert [record["names"] for record in records] == [list(named)] * 2 + [later] * 3
    assert [record["players"][seat] for record in records] == ["casual"] * 2 + ["human"] * 3


async def test_a_latecomers_export_has_none_of_the_computers_moves(room):
    ana, cy = room.members(2)
    await fill(room, [ana], "julepe")
    await room.tap(cy, room.board, label("button-take-seat"))
    await run_until(room, lambda match: match.number == 2 and match.settled)
    facts = [json.loads(line) async for line in personal_facts(room.repo, cy.id)]
    assert {fact["hand"] for fact in facts if fact["kind"] == "move"} == {2}


async def test_no_seat_is_taken_by_one_who_was_removed_has_left_or_comes_too_late(room):
    ana, bo, cy, di, pest = room.members(5)
    table_id = await fill(room, [ana, bo, cy, pest], start=False, betting=False, rounds=1)
    await room.tables.apply(table_id, lobby.unseat, ana.id, pest.id)
    await room.tap(ana, room.board, label("button-start"))
    offer = await room.slash(di, "tables")
    take = label("button-take-seat")
    assert says(await room.tap(pest, room.board, take), "refusal-removed-by-host")
    await room.tap(di, room.board, take)
    assert take not in room.board.labels
    await room.slash(di, "leave")
    await room.slash(cy, "leave")
    await run_until(room, lambda match: match.number == 2)
    assert says(await room.tap(cy, room.board, take), "refusal-already-started")
    await run_until(room, lambda match: match.number == 4)
    assert says(await room.tap(di, offer, take), "refusal-already-started")
    assert room.table.member(di.id) is None
