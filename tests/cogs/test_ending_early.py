"""Ending a game early takes more than half of the members still in it."""

from tests.cogs.club.looking import forge, press
from tests.wording import label, says


async def begin(room, count):
    members = room.members(count)
    await room.seat(members, "poker-roulette", betting=False, rounds=3)
    return members


async def vote(room, member):
    question = await room.tap(member, room.board, custom_id=room.board.id_of("end"))
    return await press(room, member, question, label("button-end-sure"))


async def run_to_the_end_of(room, hand):
    while not (room.table.match.number == hand and room.table.match.settled):
        await room.wait_for_the_clock()
    await room.wait(1)


async def test_the_host_alone_cannot_end_it_and_two_of_two_can(room):
    ana, bo = await begin(room, 2)
    await run_to_the_end_of(room, 1)
    assert says(await vote(room, ana), "end-waiting") and room.table.match.length == 6
    assert says(room.board, "end-proposed", hand=2, needed=2)
    assert "End game (1/2)" in room.panel(bo).labels
    assert says(await vote(room, bo), "end-agreed", hand=2)
    await room.play([ana, bo])
    assert says(room.board, "lobby-hands", hands=2) and says(room.board, "podium-by-agreement")


async def test_half_is_not_enough_until_one_who_was_against_leaves(room):
    ana, bo, cy, _ = await begin(room, 4)
    stranger = room.member("Stranger")
    assert says(await forge(room, stranger, f"end-sure:{room.table.id}"), "refusal-no-vote")
    for member in (bo, cy):
        await vote(room, member)
    assert room.table.match.length == 12
    await room.slash(ana, "leave")
    assert room.table.match.length == 4


async def test_a_vote_can_be_withdrawn_and_lapses_with_its_round(room):
    ana, bo = await begin(room, 2)
    await press(room, ana, await vote(room, ana), label("button-play-on"))
    old_question = await room.tap(ana, room.board, "End game")
    await vote(room, bo)
    await run_to_the_end_of(room, 3)
    assert not says(room.board, "end-proposed")
    again = await press(room, ana, old_question, label("button-end-sure"))
    assert says(again, "end-question", hand=4)
    await press(room, ana, again, label("button-end-sure"))
    assert room.table.match.length == 6


async def test_one_member_among_computers_can_only_leave(room):
    [ana] = room.members(1)
    await room.slash(ana, "poker-roulette", betting=False, rounds=3)
    await room.arrange(ana, "add-computer")
    await room.tap(ana, room.board, label("button-start"))
    assert not room.board.has("end")
    answer = await forge(room, ana, f"end-sure:{room.table.id}")
    assert says(answer, "end-alone") and room.table.match.length == 6
    await run_to_the_end_of(room, 1)
    if (question := await room.tap(ana, answer, label("button-leave-now"))) and question.has(
        "leave-sure"
    ):
        await room.tap(ana, question, label("button-leave-sure"))
    assert room.table is None
