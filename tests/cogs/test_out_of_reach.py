"""Tables and panels that their players cannot see: buried, frozen, hidden or gone."""

import pytest

from bot.tables.schedule import next_due
from bot.tables.table import Abandonment
from cogs.live.panels import PanelMessages
from cogs.messaging.messenger import Messenger
from tests.wording import label, says


def close_the_channel_routes(room):
    for method in ("POST", "PATCH"):
        room.env.inject_error(method, "/channels/*", status=403, code=50001, times=None)


async def seated_pair(room, **options):
    players = room.members(2)
    await room.seat(players, **options)
    first = await room.on_turn(players)
    return first, next(player for player in players if player is not first)


async def dropped(*_, **__):
    raise ConnectionResetError


async def chat(room, member, lines=4):
    for _ in range(lines):
        await member.send(room.channel, "chatter")


async def test_a_buried_panel_comes_to_the_bottom_when_its_turn_starts(room):
    first, second = await seated_pair(room)
    buried, kept = room.panel(second), room.panel(first)
    await chat(room, first)
    assert (room.panel(second).id, room.panel(first).id) == (buried.id, kept.id)
    await room.move(first)
    [panel] = room.private(second)
    assert panel.moves and panel.id == room.channel.history(viewer=second)[-1].id != buried.id
    await room.wait(5)
    assert room.reminders() == []


async def test_a_panel_under_a_little_chat_stays_where_it_is(room):
    first, second = await seated_pair(room)
    before = room.panel(second)
    await chat(room, first, lines=3)
    await room.move(first)
    assert room.panel(second).id == before.id and room.panel(second).moves


async def test_a_reposted_table_buries_a_panel(room):
    first, second = await seated_pair(room)
    await room.slash(first, "table")
    await room.move(first)
    assert room.panel(second).id > room.board.id


@pytest.mark.parametrize("cause", ["chat", "an old token"])
async def test_the_table_is_reposted_only_once_a_result_has_been_read(room, cause):
    players = first, _ = await seated_pair(room, turn_seconds=600, rounds=3)
    if cause == "an old token":
        for _ in range(2):
            await room.wait(350)
            await room.move(await room.on_turn(players))
    board = room.board
    while not room.table.match.settled:
        is_asked = next_due(room.table, room.tables.pace).chore.waits_for_people
        await (room.move(await room.on_turn(players)) if is_asked else room.wait_for_the_clock())
    if cause == "chat":
        await chat(room, first, lines=12)
    await room.wait(2)
    await room.tap(first, room.panel(first), custom_id=f"next-hand:{room.table.id}:1")
    assert room.board.id == board.id
    on_turn = await room.on_turn(players)
    await room.wait(1)
    assert board.id < room.board.id < room.panel(on_turn).id and room.panel(on_turn).moves
    assert len(room.public()) == 1


async def test_a_buried_panel_that_cannot_be_moved_brings_the_reminder_at_once(room):
    first, second = await seated_pair(room)
    await chat(room, first)
    room.env.inject_error("POST", "/webhooks/*", status=400, code=40094, times=None)
    await room.move(first)
    await room.wait(3)
    [reminder] = room.reminders()
    assert [user.id for user in reminder.message.mentions] == [second.id]
    assert room.panel(second).moves


async def test_after_a_restart_the_table_says_that_panels_need_a_tap(room):
    players = first, _ = await seated_pair(room)
    assert not says(room.board, "notice-restarted")
    await room.restart()
    await room.wait(3)
    assert says(room.board, "notice-restarted")
    assert [[user.id for user in r.message.mentions] for r in room.reminders()] == [[first.id]]
    for player in players:
        await room.tap(player, room.board, label("button-my-cards"))
    await room.play(players, until=lambda: room.table.match.number == 2)
    assert not says(room.board, "notice-restarted")


async def test_nobody_reached_for_fifteen_minutes_ends_the_game_and_each_is_told_once(room):
    first, second = await seated_pair(room)
    table = room.table
    close_the_channel_routes(room)
    await room.restart()
    await room.wait(14 * 60)
    assert room.table.turn == table.turn and not room.table.abandoned
    await room.wait(2 * 60)
    closed = await room.tables.get(table.id)
    assert not closed.is_active and closed.abandoned_for is Abandonment.NOBODY_REACHED

    told = await room.slash(first, "chips")
    chips = closed.match.final_chips(closed.seat_of(first.id))
    assert says(told, "abandoned-unreached") and says(told, "abandoned-paid", chips=chips)
    await room.restart()
    await room.wait(1)
    assert not says(await room.slash(first, "chips"), "abandoned-unreached")
    assert says(await room.slash(second, "chips"), "abandoned-unreached")


async def test_the_players_of_a_deleted_channel_are_told_elsewhere(room):
    first, _ = await seated_pair(room)
    elsewhere = room.guild.create_text_channel("other")
    room.env.backend.delete_channel(room.channel.id)
    await room.wait(1)
    assert says(await room.slash(first, "chips", elsewhere), "abandoned-gone")


async def test_a_channel_deleted_while_the_bot_was_down_ends_its_game_at_once(room):
    await seated_pair(room)
    await room.env.bot.services.close()
    room.env.backend.delete_channel(room.channel.id)
    await room.restart()
    await room.wait(5)
    assert not room.tables.live


async def test_a_channel_that_one_request_calls_unknown_is_not_given_up(room):
    await seated_pair(room)
    room.env.inject_error("*", "/channels/*", status=404, code=10003, times=4)
    await room.restart()
    await room.wait(30)
    assert not room.table.abandoned and says(room.board, "notice-restarted")


async def test_a_player_whose_cards_are_refused_gets_their_turn_afresh(room):
    first, _ = await seated_pair(room)
    turn = room.table.turn
    await room.wait(50)
    room.env.inject_error("PATCH", "/webhooks/*", status=400, code=987654, times=None)
    room.env.inject_error("POST", "/interactions/*", status=400, code=987654, times=4)
    await first.click(room.board.message, label=label("button-my-cards"))
    await room.wait(50)
    assert room.table.turn == turn
    await room.wait(30)
    assert room.table.turn > turn


async def test_an_early_reminder_that_fails_does_not_cancel_the_usual_one(room, monkeypatch):
    first, second = await seated_pair(room)
    await chat(room, first)
    with monkeypatch.context() as meanwhile:
        meanwhile.setattr(Messenger, "_post", dropped)
        await room.move(first)
        await room.wait(15)
    assert not room.reminders()
    await room.wait(10)
    [reminder] = room.reminders()
    assert [user.id for user in reminder.message.mentions] == [second.id]


async def test_a_move_whose_answer_fails_leaves_the_next_players_clock_alone(room, monkeypatch):
    first, second = await seated_pair(room)

    async def dropped_after_a_second(*_):
        await room.clock.sleep(1)
        await dropped()

    monkeypatch.setattr(PanelMessages, "answer", dropped_after_a_second)
    await room.move(first)
    table = room.table
    assert table.players[table.to_act].user_id == second.id
    await room.wait(30)
    assert room.table.deadline == table.deadline


async def test_a_lobbys_players_are_told_that_its_channel_was_deleted(room):
    ana, bo = room.members(2)
    elsewhere = room.guild.create_text_channel("elsewhere")
    await room.seat([ana, bo], start=False)
    room.env.backend.delete_channel(room.channel.id)
    await room.wait(1)
    told = await room.slash(bo, "chips", elsewhere)
    assert says(told, "abandoned-gone") and says(told, "abandoned-lobby")
    assert await room.wallet(bo) == 1000
    assert not says(await room.slash(bo, "chips", elsewhere), "abandoned-gone")
