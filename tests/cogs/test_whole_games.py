import re

import pytest

from tests.cogs.club.alone import play_duel
from tests.cogs.club.looking import press
from tests.cogs.room import card_room
from tests.games import toy
from tests.wording import label, says


def podium_chips(text):
    rows = re.findall(r"\*\*(\w+)\*\* · (\d+) chips?", text.replace(",", ""))
    return {name: int(chips) for name, chips in rows}


@pytest.mark.parametrize(("game", "seats"), [("julepe", 6), ("poker-roulette", 5)])
async def test_a_full_table_plays_to_the_podium_across_a_restart(room, game, seats):
    players = room.members(seats)
    by_dm = players[2]
    await room.slash(by_dm, "preferences", hands="dm")
    await room.seat(players, game, buy_in=400)
    assert [await room.wallet(player) for player in players] == [600] * seats

    await room.play(
        players, until=lambda: (room.table.match.number, room.table.match.step) > (2, 5)
    )
    before = room.table.match
    await room.restart(down_for=600)
    assert room.table.match == before
    for player in players:
        if player is not by_dm:
            await room.tap(player, room.panel(player), label("button-refresh"))
    await room.play(players)

    [podium] = room.public()
    chips = podium_chips(podium.text)
    assert sum(chips.values()) == 400 * seats and len(set(chips.values())) > 1
    assert re.search(r"wins!|share the win", podium.text)
    [dm] = room.dms(by_dm)
    assert says(dm, "panel-game-over") and label("button-review") not in dm.labels
    assert not any(seen.has("refresh") for seen in room.private(by_dm))
    for player in players:
        assert await room.wallet(player) == 600 + chips[player.name]
        assert f"{600 + chips[player.name]:,}" in (await room.slash(player, "chips")).text
    board = (await room.slash(players[0], "leaderboard", by="net")).text
    rows = re.findall(r"\*\*(\w+)\*\* · ([+−±]\d+)", board.replace(",", ""))
    listed = [(name, int(net.replace("−", "-").replace("±", ""))) for name, net in rows]
    assert dict(listed) == {name: stack - 400 for name, stack in chips.items()}
    assert [net for _, net in listed] == sorted((net for _, net in listed), reverse=True)


async def test_a_third_game_needs_nothing_from_the_cogs(tmp_path):
    options = {"lowball": True, "felt": "dark_red", "lamps": 3}
    with toy.installed():
        async with card_room(f"sqlite:///{tmp_path}/toy.db") as room:
            players = room.members(3)
            await room.seat(players, "two-up", start=False, rounds=1, **options)
            assert "Dark red felt · Lamps: 3" in room.board.text
            await room.tap(players[0], room.board, custom_id=f"start:{room.table.id}")
            assert room.table.match.options == options
            await room.play(players)
            assert sum(podium_chips(room.board.text).values()) == 300

            ana, bo, _ = players
            asked = await room.tap(
                ana, await room.slash(ana, "stats", member=bo), label("button-duel")
            )
            await room.tap(ana, asked, label("toy-name"))
            await play_duel(room, ana)
            result = await play_duel(room, bo)
            assert says(result, "duel-drawn")
            assert says(await press(room, bo, result, label("button-compare")), "compare-alike")
            rival = label("button-compare-with", rival="expert")
            assert says(await press(room, bo, room.see(result.message), rival), "compare-expert")
