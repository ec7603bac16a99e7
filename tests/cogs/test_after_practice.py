"""A practice game can be left, reviewed and played again from the panel alone."""

from tests.wording import label, says


async def to_a_result(room):
    [ana] = room.members(1)
    await room.face_computers(ana, "poker-roulette")
    while not room.table.match.settled:
        await (room.move(ana) if room.table.to_act == 0 else room.wait_for_the_clock())
    await room.wait(2)
    return ana


async def test_leave_asks_first_and_the_last_panel_has_the_podium_and_what_comes_next(room):
    ana = await to_a_result(room)
    panel = room.panel(ana)
    question = await room.tap(ana, panel, label("button-leave"))
    assert says(question, "leave-question") and room.table.is_active
    await room.tap(ana, question, label("button-leave-sure"))
    await room.wait(3)
    assert room.table is None
    [last] = room.private(ana)
    assert last.alt == room.board.alt
    assert says(await room.tap(ana, last, label("button-review")), "review-title")
    await room.tap(ana, last, label("button-again"))
    assert room.table.stakes.is_for_fun and room.table.seat_of(ana.id) is not None
