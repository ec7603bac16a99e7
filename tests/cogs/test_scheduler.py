import asyncio

import pytest

from bot.clock import Clock
from bot.tables import lobby
from bot.tables.schedule import next_due
from bot.tasks import BackgroundTasks
from cogs.live.live_panels import OFF_TURN_YIELD_SECONDS
from cogs.live.redraws import TABLE_YIELD_SECONDS
from cogs.messaging.scheduler import RedrawScheduler
from cogs.messaging.uplink import LEAST_BYTES, Uplink
from cogs.screens.panel import panel_screen


@pytest.fixture
def uplink():
    return Uplink()


@pytest.fixture
async def scheduler(uplink):
    scheduler = RedrawScheduler(BackgroundTasks(Clock()), uplink)
    yield scheduler
    await scheduler.tasks.close()


async def test_the_most_pressing_redraw_goes_first_and_a_cancelled_one_blocks_none(
    scheduler, uplink
):
    order = []

    async def redraw(name, patience):
        await scheduler.wait_for_slot(patience)
        order.append(name)

    wanted = [("onlooker", 300), ("table", 100), ("gone", 0), ("turn", 0), ("next table", 100)]
    with uplink.carrying(LEAST_BYTES, is_upload=False):
        tasks = {name: asyncio.create_task(redraw(name, patience)) for name, patience in wanted}
        await asyncio.sleep(0.01)
        assert order == []
        tasks.pop("gone").cancel()
    await asyncio.wait_for(asyncio.gather(*tasks.values()), 10)
    assert order == ["turn", "table", "next table", "onlooker"]


async def test_the_longest_wait_is_that_of_the_oldest_redraw_however_patient(scheduler, uplink):
    with uplink.carrying(LEAST_BYTES, is_upload=False):
        waiting = [asyncio.create_task(scheduler.wait_for_slot(300))]
        await asyncio.sleep(0.05)
        waiting.append(asyncio.create_task(scheduler.wait_for_slot(0)))
        await asyncio.sleep(0)
        assert scheduler.longest_wait > 0.04
    await asyncio.gather(*waiting)
    assert scheduler.longest_wait == 0


async def test_on_a_full_line_the_player_on_turn_goes_first_and_a_result_does_not_wait(
    room, monkeypatch
):
    players = room.members(3)
    await room.seat(players)
    scheduler, asked = room.env.bot.services.scheduler, []
    wait_for_slot = scheduler.wait_for_slot
    monkeypatch.setattr(scheduler, "wait_for_slot", lambda s: asked.append(s) or wait_for_slot(s))
    await room.move(await room.on_turn(players))
    assert sorted(set(asked)) == [0, TABLE_YIELD_SECONDS, OFF_TURN_YIELD_SECONDS]
    room.tables.listeners.changed.append(lambda _: asked.clear())
    while not room.table.match.settled:
        is_asked = next_due(room.table, room.tables.pace).chore.waits_for_people
        await (room.move(await room.on_turn(players)) if is_asked else room.wait_for_the_clock())
    assert asked.count(TABLE_YIELD_SECONDS) >= 4 and OFF_TURN_YIELD_SECONDS not in asked


async def test_unasked_moves_share_an_edit_and_no_trick_is_lost(room, monkeypatch):
    players = room.members(3)
    await room.seat(players, start=False)
    await room.tables.apply(room.table.id, lobby.add_computers, players[0].id)
    await room.env.settle()
    await room.tap(players[0], room.board, custom_id=room.board.id_of("start"))
    drawn, changes = {player.id: [] for player in players}, set()
    room.tables.listeners.changed.append(lambda change: changes.add(change.table.turn))

    def noting(table, reader, emoji):
        drawn[reader.user_id].append((table.turn, len(table.match.view(None).table.tricks)))
        return panel_screen(table, reader, emoji)

    for module in ("live_panels", "panels"):
        monkeypatch.setattr(f"cogs.live.{module}.panel_screen", noting)
    while not room.table.match.settled:
        is_asked = next_due(room.table, room.tables.pace).chore.waits_for_people
        await (room.move(await room.on_turn(players)) if is_asked else room.wait_for_the_clock())
    for seen in drawn.values():
        turns, tricks = zip(*seen, strict=True)
        assert len(turns) == len(set(turns)) < len(changes)
        assert set(tricks) == set(range(6))
