"""Chips are staked only when asked for, leaving says what it costs, and tables find room."""

import discord
import pytest

from tests.cogs.club.looking import forge
from tests.wording import label, says


async def finished_practice(room, member):
    await room.face_computers(member, "poker-roulette")
    await room.slash(member, "leave")
    await room.wait(120)
    assert room.table is None
    return room.board


async def test_play_again_after_practice_never_joins_a_table_for_chips(room):
    ana, bo = room.members(2)
    podium = await finished_practice(room, ana)
    await room.slash(bo, "poker-roulette")
    await room.tap(ana, podium, label("button-again"))
    [thread] = room.channel.threads
    assert await room.wallet(ana) == 1000 and len(room.table.players) == 1
    assert (await room.tables.in_channel(thread.id)).stakes.is_for_fun


async def test_a_host_who_sat_down_free_is_asked_before_buying_in(room):
    [ana] = room.members(1)
    await room.tap(ana, await finished_practice(room, ana), label("button-again"))
    for _ in range(4):
        question = await room.arrange(ana, "remove-computer")
    assert says(question, "price-for-chips")
    assert room.table.stakes.is_for_fun and await room.wallet(ana) == 1000
    await room.tap(ana, question, label("button-pay-for-chips", chips=100))
    assert not room.table.stakes.is_for_fun and await room.wallet(ana) == 900


async def test_a_join_meant_for_practice_stakes_nothing_and_the_notice_goes(room):
    ana, bo, cy = room.members(3)
    await room.slash(ana, "julepe", deck="french")
    assert "French deck" in room.board.text
    await room.arrange(ana, "add-computer")
    [join] = [part for part in room.board.enabled if part.get("label") == label("button-join")]
    for member in (bo, cy):
        await room.tap(member, room.board, label("button-join"))
    await room.arrange(ana, "buy-in")
    assert says(await forge(room, bo, join["custom_id"]), "stakes-have-changed")
    for member in (bo, cy):
        assert says(room.board, "lobby-rejoin") and await room.wallet(member) == 1000
        await room.tap(member, room.board, label("button-join"))
    assert not says(room.board, "lobby-rejoin")


async def test_the_leader_is_told_what_leaving_costs_and_may_stay(room):
    players = room.members(2)
    await room.seat(players, "poker-roulette", betting=False, rounds=5)
    while not room.table.match.leaders():
        await room.wait_for_the_clock()
    leader, before = players[room.table.match.leaders()[0]], room.table
    question = await room.slash(leader, "leave")
    assert says(question, "leaving-lead", chips=105)
    await room.tap(leader, question, label("button-stay"))
    assert room.table == before and says(room.see(question.message), "staying")
    await room.tap(leader, await room.slash(leader, "leave"), label("button-leave-sure"))
    assert await room.wallet(leader) == 1005


@pytest.mark.parametrize("by_button", [False, True])
@pytest.mark.parametrize("farewell", ["left-lobby", "left-game", "open-left"])
async def test_the_farewell_is_said_once(room, farewell, by_button):
    ana, bo, cy = members = room.members(3)
    await room.slash(ana, "poker-roulette", betting=False, open=farewell == "open-left")
    for member in (bo, cy):
        await room.tap(member, room.board, "Deal me in" if farewell == "open-left" else "Join")
    if farewell == "left-game":
        await room.tap(ana, room.board, "Start")
        while not room.table.match.settled:
            await room.wait_for_the_clock()
    leaver = members[room.table.match.stacks.index(95)] if room.table.match else bo
    if by_button:
        await forge(room, leaver, f"leave-sure:{room.table.id}")
    else:
        await room.slash(leaver, "leave")
    await room.wait(2)
    [only] = room.private(leaver)
    assert says(only, farewell)


async def test_commands_mean_your_own_table_beside_somebody_elses(room):
    ana, bo = room.members(2)
    await room.slash(bo, "julepe")
    assert says(await room.slash(ana, "hand"), "refusal-not-seated")
    await room.slash(ana, "poker-roulette", room.guild.create_text_channel("other"))
    assert says(await room.slash(ana, "hand"), "poker-roulette-name")
    assert says(await room.slash(ana, "leave"), "left-lobby")
    assert await room.wallet(ana) == 1000 and room.table.is_lobby


async def test_a_table_goes_to_a_thread_from_a_taken_channel_or_thread(room):
    ana, bo, cy = room.members(3)
    command, options = "poker-roulette", {"thread": True}
    await room.slash(ana, "julepe")
    assert (await room.slash(bo, command, **options)).has("refresh")
    [thread] = room.channel.threads
    assert (await room.slash(cy, command, thread, **options)).has("refresh")
    hosts = [(await room.tables.in_channel(each.id)).host_id for each in room.channel.threads]
    assert hosts == [bo.id, cy.id]


async def test_where_no_thread_can_be_made_the_advice_is_another_channel(room):
    ana, bo = room.members(2)
    denied = {room.guild.default_role: discord.PermissionOverwrite(create_public_threads=False)}
    channel = room.guild.create_text_channel("plain", overwrites=denied)
    await room.slash(ana, "julepe", channel)
    assert says(await room.slash(bo, "julepe", channel), "refusal-no-room-here")


async def test_playing_for_ones_last_chip_is_asked_about(room):
    players = room.members(2)
    await room.seat(players, buy_in=5)
    dealer = await room.on_turn(players)
    await room.tap(dealer, room.panel(dealer), label("julepe-button-no-swap"))
    other, turn = await room.on_turn(players), room.table.turn
    await room.tap(other, room.panel(other), label("julepe-button-stay"))
    assert says(room.panel(other), "panel-all-in", chips=5) and room.table.turn == turn


async def test_a_typed_bet_reads_the_pot_and_asks_what_half_means(room):
    players = room.members(3)
    await room.seat(players, "poker-roulette")
    player = await room.on_turn(players)
    await room.wait(2)
    for typed, reason in (
        ("half", "share-of-what"),
        ("lots", "unreadable"),
        ("1m", "out-of-range"),
    ):
        await room.type_amount(player, typed)
        assert says(room.panel(player), f"refusal-amount-{reason}", least=5, most=95)
    await room.type_amount(player, "pot")
    assert sorted(seat.stack for seat in room.table.match.scene.seats) == [80, 95, 95]
