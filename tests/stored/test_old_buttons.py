"""Posted buttons live for ever. These ids are as the first release wrote them: never edit one."""

import discord
import pytest
from simcord.actors import _component_interaction

from bot.club.wallets import Member
from bot.games.julepe.public import Phase
from bot.games.moves import Move
from bot.tables.table import Presence
from tests.cogs.room import BUTTON, MENU
from tests.harness import Club
from tests.wording import label, says

SIT_DOWN = label("button-pay-sit", chips=100)


async def send(room, member, seen, custom_id, values=()):
    """simcord's own click would insist that today's message has the button."""
    data = {"custom_id": custom_id, "component_type": BUTTON}
    if values:
        data |= {"component_type": MENU, "values": list(values)}
    stored = room.env.backend.get_message(seen.message.channel.id, seen.id)
    result = await _component_interaction(member, stored, data)
    assert result.acknowledged, custom_id
    return result


async def tap(room, member, seen, custom_id, *values):
    """The private answer, or else the tapped message as it now stands."""
    answer = room._answer(await send(room, member, seen, custom_id, values))
    answer = answer or room.see(seen.message)
    assert not says(answer, "refusal-old-button"), custom_id
    return answer


async def move(room, players, custom_id, *values):
    """The player on turn taps their panel. Returns their seat and the answer."""
    player = await room.on_turn(players)
    table = room.table
    custom_id = custom_id.format(table=table.id, turn=table.turn)
    return table.to_act, await tap(room, player, room.panel(player), custom_id, *values)


async def test_an_id_that_was_never_posted_is_told_apart(room):
    [ana] = room.members(1)
    with pytest.raises(AssertionError, match="hall:first"):
        await tap(room, ana, await room.slash(ana, "help"), "hall:first")


async def test_the_lobby_and_the_public_table(room):
    ana, bo = room.members(2)
    await room.slash(ana, "julepe", rounds=3)
    table = room.table.id

    await room.tap(bo, await tap(room, bo, room.board, f"join:{table}"), SIT_DOWN)
    assert room.table.seat_of(bo.id) == 1
    await tap(room, bo, room.board, f"leave:{table}")
    assert room.table.seat_of(bo.id) is None
    await tap(room, ana, room.board, f"add-computer:{table}")
    assert len(room.table.players) == 2
    await tap(room, ana, room.board, f"fill:{table}")
    assert len(room.table.players) == 6
    for left in (5, 4):
        await tap(room, ana, room.board, f"remove-computer:{table}")
        assert len(room.table.players) == left
    for level in ("expert", "casual"):
        await tap(room, ana, room.board, f"level:{table}", level)
        assert {player.kind for player in room.table.players[1:]} == {level}
    await tap(room, bo, room.board, f"join:{table}")
    await tap(room, ana, room.board, f"start:{table}")
    assert room.table.match.length == 15

    before = room.panel(ana)
    assert (await tap(room, ana, room.board, f"cards:{table}")).id == room.panel(ana).id > before.id
    question = await tap(room, ana, room.board, f"end:{table}")
    assert says(question, "end-question", hand=5) and room.table.match.length == 15
    for member in (ana, bo):
        question = await tap(room, member, room.board, f"end:{table}")
        await tap(room, member, question, f"end-sure:{table}")
    assert room.table.match.length == 5


async def test_a_game_against_computers(room):
    [ana] = room.members(1)
    await room.slash(ana, "julepe", rounds=3)
    table = room.table.id
    for name in ("fill", "start"):
        await tap(room, ana, room.board, f"{name}:{table}")
    question = await tap(room, ana, room.board, f"end:{table}")
    assert says(question, "end-alone")

    _, hinted = await move(room, [ana], "hint:{table}:{turn}")
    assert says(hinted, "panel-hint")
    assert not room.see(question.message).moves
    assert (await tap(room, ana, question, f"refresh:{table}")).moves

    while room.table.players[0].presence is not Presence.AWAY:
        await room.wait_for_the_clock()
    await tap(room, ana, room.board, f"back:{table}")
    assert room.table.players[0].presence is Presence.HERE


async def test_a_julepe_panel(room):
    players = room.members(3)
    await room.seat(players)

    await move(room, players, "move:{table}:{turn}:swap::2")
    assert room.table.match.hand.swap_position == 2

    second = (room.table.to_act + 1) % 3
    for wanted, planned in ((1, True), (0, False)):
        panel = room.panel(players[second])
        await tap(room, players[second], panel, f"ahead:{room.table.id}:1:{wanted}")
        assert room.table.players[second].plans_safe_move is planned

    first, _ = await move(room, players, "move:{table}:{turn}:stay::0")
    assert room.table.match.hand.table.phase is Phase.DISCARD
    thrown = room.table.match.view(first).held[:2]
    await move(room, players, "pick:{table}:{turn}:discard", *thrown)
    assert set(room.table.match.view(first).discards) == set(thrown)
    await move(room, players, "move:{table}:{turn}:pass::0")
    assert room.table.match.hand.table.passed == (second,)
    await move(room, players, "move:{table}:{turn}:discard::0")
    assert room.table.match.hand.table.drawn == (2, 0)
    card = room.table.match.view(first).held[0]
    await move(room, players, f"move:{{table}}:{{turn}}:play:{card}:0")
    assert room.table.match.hand.table.trick_cards == (card,)


async def test_a_poker_roulette_panel(room):
    players = room.members(3)
    await room.seat(players, "poker-roulette")

    seat, _ = await move(room, players, "move:{table}:{turn}:check::0")
    assert room.table.players[seat].tapped.move == Move("check")

    player = await room.on_turn(players)
    table, turn, seat = room.table.id, room.table.turn, room.table.to_act
    asked = await send(room, player, room.panel(player), f"amount:{table}:{turn}")
    assert asked.modal["custom_id"] == f"typed:{table}:{turn}"
    await player.submit_modal(asked, {"amount": "12"})
    assert room.table.players[seat].tapped.move == Move("raise", number=12)

    seat, _ = await move(room, players, "move:{table}:{turn}:call::0")
    assert room.table.players[seat].tapped.move == Move("call")

    seat, question = await move(room, players, "move:{table}:{turn}:raise::95")
    assert says(question, "panel-all-in") and room.table.to_act == seat
    await move(room, players, "sure:{table}:{turn}:raise::95")
    assert room.table.players[seat].tapped.move == Move("raise", number=95)

    seat, _ = await move(room, players, "move:{table}:{turn}:fold::0")
    assert room.table.players[seat].tapped.move == Move("fold")


async def test_a_finished_game(room):
    ana, bo = room.members(2)
    members = [Member(player.id, player.name) for player in (ana, bo)]
    played = await Club(room.repo, room.clock).play(members, guild=room.guild.id)
    table, seen = played.id, await room.slash(ana, "help")

    assert says(await tap(room, ana, seen, "history:0"), "history-title")
    for custom_id, values, hand, step in (
        ("history-pick", [table], 1, 1),
        (f"replay-pick:{table}", ["2"], 2, 1),
        (f"replay:{table}:1:1", [], 1, 2),
    ):
        replay = await tap(room, ana, seen, custom_id, *values)
        assert says(replay, "hand-number-of", number=hand), custom_id
        assert says(replay, "history-step", step=step), custom_id
    story = await tap(room, ana, seen, f"every-card:{table}:2:0")
    assert says(story, "hand-number-of", number=2) and label("button-replay") in story.labels
    [download] = (await tap(room, ana, seen, f"records:{table}")).message.attachments
    assert download.filename == f"julepe-{table}.jsonl"

    ranked = await tap(room, ana, seen, f"stats:{bo.id}:ranked")
    assert "Bo" in ranked.text and says(ranked, "stats-record", games=1)
    assert says(await tap(room, ana, seen, f"stats:{bo.id}:practice"), "stats-empty")

    for custom_id, values, keys in (
        ("leaderboard", [], ["board-by-net", "board-season", "board-own"]),
        ("board:wins:julepe:week:practice:0", [], ["board-by-wins", "board-tables-practice"]),
        ("board:chips:all:season:ranked:own", [], ["board-by-chips", "board-own"]),
        ("board-pick:net:all:season:ranked:by", ["wins"], ["board-by-wins"]),
        ("board-pick:net:all:season:ranked:period", ["ever"], ["board-period-ever"]),
        ("board-pick:net:all:week:ranked:game", ["poker-roulette"], ["poker-roulette-name"]),
        ("hall:0", [], ["hall-title"]),
    ):
        board = await tap(room, ana, seen, custom_id, *values)
        assert all(says(board, key) for key in keys), custom_id

    await room.tap(
        bo, await tap(room, bo, await room.slash(bo, "help"), f"again:{table}"), SIT_DOWN
    )
    assert room.table.host_id == bo.id and room.table.settings.terms == played.settings.terms


async def test_the_rules_the_wallet_and_privacy(room):
    permissions = discord.Permissions(manage_guild=True)
    ana = room.member("Ana", roles=[room.guild.create_role("Moderators", permissions=permissions)])
    seen = await room.slash(ana, "chips")

    for custom_id, values, game, page in (
        ("rules:julepe", [], "julepe", 1),
        ("rules-page:julepe:1", [], "julepe", 2),
        ("rules-game", ["poker-roulette"], "poker-roulette", 1),
    ):
        rules = await tap(room, ana, seen, custom_id, *values)
        assert says(rules, f"{game}-name") and says(rules, "page-of", page=page), custom_id

    before = await room.wallet(ana)
    await tap(room, ana, seen, "daily")
    assert await room.wallet(ana) > before
    assert says(await tap(room, ana, seen, "statement:0"), "statement-title")
    assert says(await tap(room, ana, seen, "admin-log:0"), "log-title")

    assert says(await tap(room, ana, seen, "forget-cancel"), "privacy-kept")
    assert await room.repo.members.name(room.guild.id, ana.id) == "Ana"
    assert says(await tap(room, ana, seen, f"forget-sure:{ana.id}"), "privacy-forgotten")
    assert await room.repo.members.name(room.guild.id, ana.id) is None
