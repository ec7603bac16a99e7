"""What the log and `tapete table` tell the operator."""

import logging
from argparse import Namespace

import pytest

from bot.app.commands import table as table_command
from tests.cogs.nights.evening import Evening


@pytest.fixture
def lines(caplog):
    """What was logged about one table or night, without its ids."""
    caplog.set_level(logging.INFO, "bot")
    return lambda id: [m.partition(") ")[2] for m in caplog.messages if f" {id} (server" in m]


async def test_a_time_out_can_be_explained(room, lines, capsys, monkeypatch):
    await room.seat(players := room.members(2))
    silent, table_id = await room.on_turn(players), room.table.id
    seat = room.table.to_act
    await room.restart(down_for=30)
    await room.wait(2)
    while not room.table.timed_out(seat):
        await room.wait_for_the_clock()
    with room.env._bot_scope():
        await room.tables.void(table_id)
    assert lines(table_id) == [
        "opened for julepe, with wallet stakes",
        "started with 2 players",
        "resumed",
        f"began seat {seat}'s turn afresh, as they could not have moved",
        f"timed out seat {seat} in hand 1: reminded, and no move in 60 s",
        "was voided",
    ]
    monkeypatch.setenv("DATABASE_URL", f"sqlite:///{room.repo.database.path}")
    monkeypatch.chdir(room.repo.database.path.parent)
    assert await table_command.run(Namespace(table=table_id)) == 0
    story = capsys.readouterr().out
    told = [
        f"seat {seat}: {silent.name}",
        "began afresh",
        "reminder",
        f"seat {seat} ran out of time",
    ]
    assert sorted(told, key=story.index) == told


async def test_a_table_that_cannot_be_shown_waits_and_resumes(room, lines):
    await room.seat(players := room.members(2))
    await room.on_turn(players)
    with room.env._bot_scope():
        room.env.bot.services.timekeeper.note_unreachable(room.table.id)
    await room.tap(players[0], room.board, custom_id=f"cards:{room.table.id}")
    assert lines(room.table.id)[2:4] == [
        "waits with its clock stopped, as it cannot be shown",
        "resumed",
    ]


async def test_a_night_from_its_opening_to_its_end(room, lines):
    players, evening = room.members(2), Evening(room)
    await evening.open(players[0], players, rounds=2)
    await evening.press(players[0], "start")
    await room.restart()
    await room.wait(2)
    await evening.play_round()
    await room.wait(room.tables.pace.between_rounds)
    await evening.play_round()
    assert [line.partition(":")[0] for line in lines(evening.id)] == [
        *("opened", "started round 1", "resumed", "waits after round 1", "started round 2", "ended")
    ]


async def test_an_open_table_waits_when_it_lacks_players(room, lines):
    ana, bo = room.members(2)
    await room.slash(ana, "julepe", open=True)
    [deal_in] = [p["custom_id"] for p in room.board.enabled if p["custom_id"].startswith("deal-in")]
    await room.tap(bo, room.board, custom_id=deal_in)
    await room.on_turn([ana, bo])
    await room.slash(bo, "leave")
    while "waits for players" not in lines(table_id := room.table.id):
        await room.wait_for_the_clock()
    assert lines(table_id)[1] == "started with 2 players"
    assert room.table.match.settled
