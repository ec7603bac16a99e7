"""No button takes chips at other stakes than were shown beside it."""

import pytest

from bot.tables.prices import Price
from tests.cogs.club.looking import fill_in, forge
from tests.wording import label, says


async def join_button(room, ana, bo):
    return room.board


async def row_of_tables(room, ana, bo):
    return await room.slash(bo, "tables")


async def join_card(room, ana, bo):
    return next(seen for seen in room.public(room.home) if seen.has("sit"))


async def mention(room, ana, bo):
    await room.tap(bo, await room.slash(bo, "tables"), label("button-notify"))
    await room.wait(31)
    await room.wait(4)
    return next(seen for seen in room.public(room.home) if seen.has("sit") and seen.is_reminder)


@pytest.mark.parametrize("raised", [{"buy-in": "900"}, {"ante": "100"}])
@pytest.mark.parametrize("drawn", [join_button, row_of_tables, join_card, mention])
async def test_a_way_in_drawn_before_a_raise_shows_the_new_stakes_and_asks(room, drawn, raised):
    ana, bo = room.members(2)
    await room.slash(ana, "julepe", ante=10, thread=True)
    room.home, [room.channel] = room.channel, room.channel.threads
    old = (await drawn(room, ana, bo)).id_of("join" if drawn is join_button else "sit")
    await fill_in(room, ana, **{"ante": "10"} | raised)
    terms = room.table.settings.terms

    question = await forge(room, bo, old)
    assert says(question, "stakes-have-changed") and says(question, "price-stakes", ante=terms.ante)
    assert await room.wallet(bo) == 1000 and not room.table.is_present(bo.id)
    await room.tap(bo, question, label("button-pay-sit", chips=terms.buy_in))
    assert await room.wallet(bo) == 1000 - terms.buy_in and room.table.is_present(bo.id)


async def test_play_for_chips_and_second_table_drawn_before_a_raise_take_nothing(room):
    ana, bo = room.members(2)
    await room.slash(ana, "julepe")
    second = (await forge(room, bo, f"play-next:{room.table.id}")).id_of("second")
    for_chips = (await room.arrange(ana, "add-computer")).id_of("buy-in")
    await fill_in(room, ana, ante="100")
    question = await forge(room, ana, for_chips)
    assert says(question, "price-stakes", ante=100) and await room.wallet(ana) == 1000
    await room.tap(ana, question, label("button-pay-for-chips", chips=100))
    assert says(await forge(room, bo, second), "no-room", ante=100, buy_in=100)
    assert [await room.wallet(ana), await room.wallet(bo)] == [900, 1000]


@pytest.mark.parametrize(
    "posted",
    [
        *("join:{}", "join-free:{}", "sit:{}:100", "sit:{}:0", "second:{}:100", "again:{}"),
        *("deal-in:{}", "open:poker-roulette"),
    ],
)
async def test_a_button_of_an_earlier_release_shows_the_stakes_and_asks(room, posted):
    ana, bo = room.members(2)
    await room.slash(ana, "julepe", open=posted.startswith("deal-in"))
    table_id = room.table.id
    if posted.startswith("again"):
        await room.slash(ana, "leave")
    question = await forge(room, bo, posted.format(table_id))
    assert "nte 5" in question.text and "100" in question.text
    assert await room.repo.tables.seating(bo.id) == []
    [agree] = [
        b["custom_id"] for b in question.enabled if b["custom_id"].endswith(str(Price(100, 5)))
    ]
    await room.tap(bo, question, custom_id=agree)
    assert await room.wallet(bo) == 900


async def test_an_earlier_releases_top_up_and_play_for_chips_ask(room):
    ana, bo = members = room.members(2)
    await room.slash(ana, "julepe")
    await room.arrange(ana, "add-computer")
    assert says(await forge(room, ana, f"buy-in:{room.table.id}"), "price-for-chips")
    assert await room.wallet(ana) == 1000
    await room.slash(ana, "leave")

    await room.slash(ana, "poker-roulette", open=True, betting=False)
    await room.tap(bo, room.board, label("button-deal-in"))
    while not (room.table.match and 95 in room.table.match.stacks):
        await room.wait_for_the_clock()
    loser = members[room.table.match.stacks.index(95)]
    question = await forge(room, loser, f"top-up:{room.table.id}")
    assert await room.wallet(loser) == 900
    await room.tap(loser, question, label("button-pay-top-up", chips=100))
    assert await room.wallet(loser) == 895


async def test_deal_me_in_drawn_for_chips_at_the_table_does_not_buy_in(room):
    ana, bo = room.members(2)
    await room.slash(ana, "julepe", open=True)
    await room.tap(bo, room.board, label("button-deal-in"))
    await room.tap(bo, room.panel(bo), label("button-sit-out"))
    back_in = room.panel(bo).id_of("deal-in")
    await room.slash(bo, "leave")
    assert says(await forge(room, bo, back_in), "price-sit") and await room.wallet(bo) == 1000
