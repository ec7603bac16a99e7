"""A finished game's cards, and the secret that gives them, are for those who were dealt in."""

import json

import pytest

from bot.games.verify import Verifier
from tests.cogs.club.looking import downloads, forge
from tests.harness import tables_holding
from tests.storage.rows import sql
from tests.wording import label, says


async def test_fair_deal_gives_a_bystander_the_commitment_alone(room):
    ana, bo, cy = room.members(3)
    await room.seat([ana, bo], "poker-roulette", betting=False, rounds=1)
    played = room.table
    await room.play([ana, bo])
    for member in (ana, cy):
        seal = await room.tap(member, room.board, label("button-seal"))
        assert played.commitment in seal.text and (played.secret in seal.text) == (member is ana)


@pytest.mark.parametrize("stored_by_an_earlier_release", [False, True])
async def test_a_guest_who_was_never_dealt_in_sees_no_card(room, stored_by_an_earlier_release):
    ana, bo, cy = room.members(3)
    await room.slash(ana, "poker-roulette", open=True, betting=False)
    await room.tap(bo, room.board, label("button-deal-in"))
    while not (room.table.match and room.table.match.settled):
        await room.wait_for_the_clock()
    table = room.table
    await room.tap(cy, room.board, label("button-deal-in"))
    for member in (cy, ana, bo):
        await room.slash(member, "leave")
    assert says(await room.slash(cy, "history"), "history-empty")
    if stored_by_an_earlier_release:
        await sql(room.repo, "UPDATE seats SET seat = 2 WHERE user_id = $1", cy.id)

    for asked in ("every-card:{}:1:0", "records:{}", "review:{}", "replay:{}:1:0"):
        assert says(await forge(room, cy, asked.format(table.id)), "refusal-not-your-game")
    for member in (cy, ana):
        await room.slash(member, "privacy export")
        seal = await room.tap(member, room.board, label("button-seal"))
        files = b"".join(downloads(room, member).values()).decode()
        given = [table.secret in files, '"events"' in files, table.secret in seal.text]
        assert files and given == [member is ana] * 3


async def test_those_who_have_left_an_open_table_are_forgotten_while_it_plays_on(room):
    ana, bo = room.members(2)
    *played, never_dealt_in = gone = [
        room.member(name) for name in ("Zoraida", "Yolanda", "Ximena")
    ]
    await room.slash(played[0], "poker-roulette", open=True, betting=False)
    for member in (played[1], ana, bo):
        await room.tap(member, room.board, label("button-deal-in"))
    while not (room.table.match and room.table.match.settled):
        await room.wait_for_the_clock()
    table_id = room.table.id
    await room.tap(never_dealt_in, room.board, label("button-deal-in"))
    for member in gone:
        await room.slash(member, "leave")
        question = await room.slash(member, "privacy forget")
        await room.tap(member, question, label("button-forget-sure"))
        assert says(room.see(question.message), "privacy-forgotten")
    await room.wait(1)
    assert not any(member.name in room.board.text + room.board.alt for member in gone)

    while not (room.table.match.number == 3 and room.table.match.settled):
        await room.wait_for_the_clock()
    for member in (ana, bo):
        await room.slash(member, "leave")
    traces = [trace for member in gone for trace in (member.id, member.name)]
    assert room.table is None and await tables_holding(room.repo, *traces) == set()
    await forge(room, ana, f"records:{table_id}")
    [lines], verifier = downloads(room, ana).values(), Verifier()
    for line in lines.splitlines():
        verifier.check(json.loads(line))
    assert verifier.hands == 3
