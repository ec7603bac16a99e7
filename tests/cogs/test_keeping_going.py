"""Silent players, leavers, lost messages and bugs: the table plays on."""

import re

import pytest

from bot.club.budget import ALLOWANCES, Allowance, Cost
from bot.tables import schedule
from cogs.interaction.registration import command_payloads
from tests.cogs.club.looking import forge
from tests.wording import label, says


async def test_a_slow_player_gets_one_mention_which_goes_when_they_act(room):
    players = room.members(2)
    await room.seat(players)
    dealer = await room.on_turn(players)
    assert f"<t:{round(room.clock.now() + 60)}:R>" in room.board.text
    await room.wait(19)
    assert room.reminders() == []
    await room.wait(30)
    [reminder] = room.reminders()
    assert [user.id for user in reminder.message.mentions] == [dealer.id]
    panel = await room.tap(dealer, reminder, label("button-my-cards"))
    await room.tap(dealer, panel, label("julepe-button-no-swap"))
    assert len(room.public()) == 1


async def test_two_misses_mark_a_player_away_until_they_are_back(room):
    players = room.members(2)
    await room.seat(players, rounds=5)
    host, guest = players
    while not says(room.board, "seat-away"):
        await room.move(await room.on_turn([guest]))
    assert room.table.players[0].misses == 2 and room.table.host_id == guest.id
    assert says(await room.tap(host, room.board, label("button-my-cards")), "panel-away")
    await room.tap(host, room.board, label("button-back"))
    assert not says(room.board, "seat-away")
    await room.play([guest], until=lambda: room.table.to_act == 0)
    await room.wait(5)
    assert says(room.panel(host), "panel-your-turn")


async def test_a_table_where_everyone_goes_silent_closes_and_pays_out(room):
    players = room.members(3)
    await room.seat(players, rounds=0)
    await room.on_turn([])
    assert says(room.board, "podium-winners") and len(room.public()) == 1
    assert sum([await room.wallet(player) for player in players]) == 3000


async def test_downtime_is_not_held_against_the_player_on_turn(room):
    players = room.members(2)
    await room.seat(players)
    await room.wait(50)
    turn = room.table.turn
    await room.restart(down_for=300)
    deadline = f"<t:{round(room.clock.now() + 60)}:R>"
    assert deadline in room.board.text and [deadline in r.text for r in room.reminders()] == [True]
    await room.wait(59)
    assert room.table.turn == turn
    await room.wait(2)
    assert room.table.turn == turn + 1


async def test_a_leaver_is_told_of_the_forfeit_and_cashed_out_after_the_hand(room):
    players = room.members(3)
    await room.seat(players)
    leaver = players[(room.table.match.dealer + 1) % 3]
    question = await room.slash(leaver, "leave")
    assert says(question, "leaving-forfeit", forfeit=10)
    await room.tap(leaver, question, label("button-leave-sure"))
    assert says(await room.slash(leaver, "leave"), "refusal-already-leaving")
    assert await room.wallet(leaver) == 900
    await room.play(players, until=lambda: room.table.match.number == 2)
    assert await room.wallet(leaver) == 990 and room.table.match.carried >= 10
    assert says(room.panel(leaver), "left-game", chips=90, net="−10")


async def test_the_last_human_leaving_closes_a_practice_table(room):
    [ana] = room.members(1)
    await room.face_computers(ana)
    await room.slash(ana, "leave")
    await room.wait(60)
    assert room.table is None and says(room.board, "podium-practice")


async def test_a_game_with_no_length_is_ended_with_the_round(room):
    players = room.members(2)
    await room.seat(players, "poker-roulette", rounds=0, betting=False)
    for player in players:
        question = await room.tap(player, room.board, custom_id=room.board.id_of("end"))
        await room.tap(player, question, label("button-end-sure"))
    assert (
        says(room.board, "hand-number-of", number=1, length=2)
        and label("button-end") not in room.board.labels
    )
    await room.play(players)
    assert says(room.board, "lobby-hands", hands=2)


async def test_a_deleted_buried_or_summoned_table_is_reposted_without_a_trail(room):
    ana, _ = players = room.members(2)
    await room.seat(players)
    seen_ids = {room.board.id}

    def assert_reposted():
        [only] = room.public()
        assert only.id not in seen_ids and label("button-my-cards") in only.labels
        seen_ids.add(only.id)

    room.env.backend.delete_message(room.channel.id, room.board.id)
    await room.env.settle()
    assert_reposted()
    await room.slash(ana, "table")
    assert_reposted()
    for _ in range(12):
        await ana.send(room.channel, "chatter")
    assert_reposted()


async def test_a_long_game_makes_no_ordinary_edits(room):
    players = room.members(2)
    await room.seat(players, turn_seconds=600, rounds=0, buy_in=1000)
    started = room.clock.now()
    while room.clock.now() < started + 2000:
        player = await room.on_turn(players)
        await room.wait(110)
        await room.move(player)
    ordinary = [r for r in room.env.http_requests if r.path.startswith("/channels/")]
    assert all(r.json["content"].startswith("<@") for r in ordinary if r.method != "DELETE")
    methods = [request.method for request in ordinary]
    assert "PATCH" not in methods and methods.count("DELETE") <= methods.count("POST") + 2
    assert len(room.public()) == 1


async def test_a_deleted_channel_still_has_its_hand_played_out(room):
    players = room.members(3)
    await room.seat(players, "poker-roulette", betting=False)
    room.env.backend.delete_channel(room.channel.id)
    await room.env.settle()
    assert not room.tables.live
    wallets = [await room.wallet(player) for player in players]
    assert sorted(wallets) == [995, 995, 1010]


async def test_an_unexpected_error_gets_an_apology_with_a_logged_reference(room, monkeypatch):
    players = room.members(2)
    await room.seat(players)
    dealer, before = await room.on_turn(players), room.table
    monkeypatch.setattr("bot.tables.play.play_one", lambda *_: 1 / 0)
    apology = await room.tap(dealer, room.panel(dealer), label("julepe-button-no-swap"))
    [reference] = re.findall(r"`(\w{8})`", apology.text)
    [logged] = room.incidents.take()
    assert reference in logged and "ZeroDivisionError" in logged and room.table == before


async def test_a_table_that_keeps_failing_is_voided_without_harming_others(room, monkeypatch):
    ana, bo, cy, di = room.members(4)
    await room.seat([ana, bo], "poker-roulette")
    broken, first_channel = room.table.id, room.channel
    real = schedule.do_chore

    def do_chore(draft, *args):
        assert draft.table.id != broken
        real(draft, *args)

    monkeypatch.setattr("bot.tables.timekeeper.do_chore", do_chore)
    room.channel = room.guild.create_text_channel("other")
    await room.seat([cy, di], "poker-roulette")
    await room.wait(15)
    assert says(room.public(first_channel)[-1], "closed-voided")
    assert [await room.wallet(ana), await room.wallet(bo)] == [1000, 1000]
    assert len(room.incidents.take()) == 4
    assert room.panel(await room.on_turn([cy, di])).moves


async def test_a_member_who_floods_the_bot_is_refused_for_a_while(room, monkeypatch):
    monkeypatch.setitem(ALLOWANCES, Cost.TAP, Allowance(2, 5))
    ana, bo = room.members(2)
    answers = [(await room.slash(ana, "chips")).text for _ in range(3)]
    assert [says(answer, "spent-tap") for answer in answers] == [False, False, True]
    assert "1,000" in (await room.slash(bo, "chips")).text
    await room.wait(10)
    assert "1,000" in (await room.slash(ana, "chips")).text


@pytest.mark.parametrize("language", ["en", "es"])
async def test_help_and_every_page_of_the_rules(room, language):
    [ana] = room.members(1)
    await room.slash(ana, "preferences", language=language)
    commands = await command_payloads(room.env.bot.tree)
    names = {c.get("name_localizations", {}).get(f"{language}-ES", c["name"]) for c in commands}
    first = await room.slash(ana, "help")
    rest = await room.tap(ana, first, custom_id="help-more")
    assert set(re.findall(r"`/([\w-]+)", first.text + rest.text)) >= names - {"help", "ayuda"}
    for button in first.labels[:2]:
        assert (await room.tap(ana, first, button)).has("challenge-move")
    for game in ("julepe", "poker-roulette"):
        pages = [await room.slash(ana, "rules", game=game)]
        while forward := [b for b in pages[-1].enabled if b.get("label", "").endswith("›")]:
            pages.append(await room.tap(ana, pages[-1], forward[0]["label"]))
        assert len({page.text for page in pages}) == len(pages) >= 4
        assert any(page.pictures for page in pages) and any("†" in page.text for page in pages)
    other = await room.choose(ana, pages[-1], ["julepe"])
    assert says(other, "julepe-name")


async def test_leaving_between_hands_explains_its_forfeit(room):
    players = room.members(3)
    await room.seat(players)
    leaver = players[(room.table.match.dealer + 1) % 3]
    for button in (
        label("julepe-button-no-swap"),
        label("julepe-button-pass"),
        label("julepe-button-pass"),
    ):
        player = await room.on_turn(players)
        await room.tap(player, room.panel(player), button)
    question = await room.slash(leaver, "leave")
    await room.tap(leaver, question, label("button-leave-sure"))
    farewell = room.see(question.message)
    assert says(farewell, "left-game", chips=90, net="−10")
    assert says(farewell, "left-forfeit", forfeit=10)


async def test_commands_are_registered_again_only_if_discord_has_lost_them(room):
    def registrations():
        return sum(r.method == "PUT" and "/commands" in r.path for r in room.env.http_requests)

    await room.restart()
    assert registrations() == 1
    room.env.bot.tree.clear_commands(guild=None)
    await room.env.bot.tree.sync()
    await room.restart()
    assert registrations() == 3
    assert "1,000" in (await room.slash(*room.members(1), "chips")).text


async def test_the_table_plays_on_when_its_host_leaves_the_server(room):
    host, *others = players = room.members(3)
    await room.seat(players, rounds=3)
    room.guild.remove_member(host)
    await room.play(others, until=lambda: not room.table.players[0].is_seated_human)
    assert room.table.host_id == others[0].id and says(room.board, "seat-away-too-long")
    assert (await room.repo.ledger.funds(room.guild.id, host.id)).wallet > 900


async def test_a_button_that_this_release_does_not_know_explains_itself(room):
    [ana] = room.members(1)
    assert says(await forge(room, ana, "shuffle:abc"), "refusal-old-button")
    for end in ("play:AS", "play:1Z:0", "play:AS:x"):
        assert says(await forge(room, ana, f"move:abc:1:{end}"), "refusal-old-button")
    assert says(await forge(room, ana, "choose:abc:1:1Z"), "refusal-old-button")
    assert says(await forge(room, ana, "cards:abc"), "refusal-table-closed")


async def test_the_rules_of_a_game_that_has_been_taken_out_are_an_old_button(room):
    [ana] = room.members(1)
    for old in ("rules:tute", "rules-page:tute:1"):
        assert says(await forge(room, ana, old), "refusal-old-button")
