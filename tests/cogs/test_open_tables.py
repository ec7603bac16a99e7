"""An open table as its members see it."""

import pytest

from bot.tables import guests
from bot.tables.schedule import awaited_seat
from tests.wording import label, says


async def open_with(room, members, game="julepe", **options):
    await room.slash(members[0], game, open=True, **options)
    for member in members[1:]:
        await room.tap(member, room.board, label("button-deal-in"))


async def finish_hand(room, members, number):
    def is_settled():
        match = room.table.match
        return match and match.number == number and match.settled

    while not is_settled():
        table = room.table
        if awaited_seat(table) is None:
            await room.wait_for_the_clock()
        else:
            await room.move(await room.on_turn(members))
    await room.wait(2)


async def test_members_come_and_go_across_a_restart_and_can_look_back(room):
    ana, bo, cy = everyone = room.members(3)
    await open_with(room, [ana], ante=1)
    assert says(room.board, "open-waiting") and says(room.panel(ana), "open-waiting")
    await room.tap(bo, room.board, label("button-deal-in"))
    await room.wait_for_the_clock()
    await room.tap(cy, room.board, label("button-deal-in"))
    assert says(room.panel(cy), "open-you-are-next") and says(room.board, "open-coming", names="Cy")
    await finish_hand(room, everyone, 1)

    await room.restart()
    for member in everyone:
        await room.tap(member, room.board, label("button-my-cards"))
    await room.tap(ana, room.panel(ana), label("button-sit-out"))
    assert says(room.panel(ana), "open-you-rest") and says(room.board, "open-resting", names="Ana")
    await room.wait(16)
    assert room.table.players[room.table.match.dealer].user_id == cy.id
    last = await room.tap(cy, room.board, label("button-last-hand"))
    assert "Ana" in last.alt + last.text and "Cy" not in last.alt + last.text
    await room.tap(cy, last, label("button-close"))
    await finish_hand(room, everyone, 2)
    for member in everyone:
        assert says(await room.slash(member, "leave"), "open-over" if member is cy else "open-left")
    assert says(room.board, "open-closed") and sum([await room.wallet(m) for m in everyone]) == 3000

    table_id = (await room.repo.history.games(room.guild.id, cy.id))[0].table_id
    games = await room.slash(cy, "history")
    assert says(games, "history-open-table")
    await room.choose(cy, games, [table_id])
    replay = room.see(games.message)
    assert says(replay, "panel-cards") and "Cy" in replay.text and "Ana" not in replay.text
    for member in (ana, bo):
        await room.tap(
            member,
            room.board,
            custom_id=room.board.id_of("again" if member is ana else "deal-in"),
        )
    assert len(guests.dealt_next(room.table)) == 2


async def test_whoever_has_no_chips_left_is_offered_the_buy_in_again(room):
    members = room.members(2)
    await open_with(room, members, "poker-roulette", buy_in=5)
    while not (room.table.match and guests.lacks_players(room.table)):
        await room.wait_for_the_clock()
    loser = next(m for m in members if not guests.chips_of(room.table, room.table.guest(m.id)))
    await room.wait(2)
    await room.tap(loser, room.panel(loser), label("button-next"))
    assert says(room.panel(loser), "open-broke", buy_in=5)
    await room.tap(loser, room.panel(loser), label("button-buy-in-again", buy_in=5))
    assert await room.wallet(loser) == 990 and not guests.lacks_players(room.table)


async def test_a_short_stack_is_topped_up_to_the_buy_in(room):
    members = room.members(2)
    await open_with(room, members, "poker-roulette", betting=False)
    while not (room.table.match and 95 in room.table.match.stacks):
        await room.wait_for_the_clock()
    loser = next(m for m in members if guests.shortfall(room.table, room.table.guest(m.id)))
    await room.wait(1)
    await room.tap(loser, room.panel(loser), label("button-top-up"))
    assert says(room.panel(loser), "open-your-stack", chips=100) and await room.wallet(loser) == 895


async def test_a_full_table_has_a_queue_and_a_length_is_refused(room):
    members = room.members(7)
    answer = await room.slash(members[0], "poker-roulette", open=True, rounds=2)
    assert says(answer, "refusal-open-has-no-rounds")
    await open_with(room, members, "poker-roulette")
    assert says(room.panel(members[6]), "open-you-queue", place=2)
    await room.tap(members[0], room.panel(members[0]), label("button-leave"))
    assert says(room.panel(members[6]), "open-you-queue", place=1)
    assert says(room.board, "open-queue", names="Gus")


async def leave_as_the_winner(room):
    """Three play a hand at an ante of 20, which leaves one of them with 140."""
    members = room.members(3)
    await open_with(room, members, "poker-roulette", betting=False, ante=20)
    await finish_hand(room, members, 1)
    winner = members[room.table.match.stacks.index(140)]
    assert says(await room.slash(winner, "leave"), "open-return")
    assert await room.wallet(winner) == 1040
    return winner, [member for member in members if member is not winner]


@pytest.mark.parametrize("on_the_table", [True, False])
async def test_whoever_leaves_with_winnings_comes_back_with_them(room, on_the_table):
    winner, _ = await leave_as_the_winner(room)
    if on_the_table:
        question = await room.tap(winner, room.board, label("button-deal-in"))
        assert says(question, "open-return") and await room.wallet(winner) == 1040
        await room.tap(winner, question, label("button-pay-sit", chips=140))
    else:
        await room.tap(winner, room.panel(winner), label("button-buy-in-again", buy_in=140))
    await room.wait_for_the_clock()
    assert await room.wallet(winner) == 900
    assert room.table.match.stacks[room.table.seat_of(winner.id)] == 140


async def test_winnings_put_elsewhere_bar_the_way_back_for_half_an_hour(room):
    winner, (waiting, other) = await leave_as_the_winner(room)
    await room.tap(waiting, room.board, label("button-sit-out"))
    await room.slash(winner, "julepe", room.guild.create_text_channel("other"), buy_in=920)
    refused = room.panel(winner)
    await room.tap(winner, refused, label("button-buy-in-again", buy_in=140))
    assert says(room.see(refused.message), "refusal-cannot-afford", buy_in=140, wallet=120)
    for seconds, comes_back in ((850, False), (850, False), (101, True)):
        await room.wait(seconds)
        for button in ("button-deal-in", "button-sit-out"):  # which keeps the table open
            await room.tap(waiting, room.board, label(button))
        await room.tap(winner, room.board, label("button-deal-in"))
        assert room.table.is_present(winner.id) == comes_back
    assert guests.chips_of(room.table, room.table.guest(winner.id)) == 100
    assert room.table.is_present(other.id)


async def test_newcomers_to_poker_act_first_in_the_order_they_asked(room):
    ana, bo, cy, di = members = room.members(4)
    await open_with(room, [ana, bo], "poker-roulette", ante=1, buy_in=1000)
    await finish_hand(room, members, 1)
    for member in (di, cy):
        await room.tap(member, room.board, label("button-deal-in"))
    for newcomer in (di, cy):
        assert await room.on_turn(members) is newcomer
        await room.move(newcomer)
