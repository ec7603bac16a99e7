import re

import pytest

from bot.games.cards import Deck
from tests.wording import label, says


async def to_the_tricks(room, players, **options):
    await room.seat(players, **options)
    for key in ["julepe-button-no-swap"] + ["julepe-button-stay"] * (len(players) - 1):
        player = await room.on_turn(players)
        await room.tap(player, room.panel(player), label(key))
    dealer = await room.on_turn(players)
    await room.tap(dealer, room.panel(dealer), label("julepe-button-keep"))
    return await room.on_turn(players)


async def test_a_panel_follows_the_game_and_says_what_is_at_risk(room):
    players = room.members(3)
    leader = await to_the_tricks(room, players)
    for player in players:
        panel = room.panel(player)
        assert says(panel, "julepe-stake-all", wanted=2) == (player is not leader)
        assert says(panel, "julepe-penalty", chips=15) == (player is not leader)
        [picture] = panel.pictures
        assert says(picture["description"], "picture-turn-up") == (player is leader)
        assert says(picture["description"], "picture-table", pot=15) == (player is leader)
        assert says(panel, "julepe-so-far", pot=15) == (player is not leader)
        assert len(panel.moves) == (5 if player is leader else 0)
        assert (says(panel, "panel-your-turn")) == (player is leader)
        assert (f"{leader.name} to lead" in panel.text) == (player is not leader)
        assert label("button-refresh") in [button["label"] for button in panel.enabled]
        assert len([seen for seen in room.private(player) if seen.has("refresh")]) == 1


async def test_only_legal_cards_are_enabled_and_the_panel_says_why(room):
    players = room.members(3)
    await to_the_tricks(room, players)
    restricted = 0
    while not room.table.match.settled and (player := await room.on_turn(players)):
        match, panel = room.table.match, room.panel(player)
        legal = match.game.rules.offer(match.view(match.to_act)).choices
        if legal[0].action != "play":
            break
        enabled = {button["custom_id"].split(":")[4] for button in panel.moves}
        assert enabled == {move.cards[0] for move in legal}
        if any(b.get("disabled") and b["custom_id"].startswith("move:") for b in panel.of(2)):
            restricted += 1
            assert re.search("Follow suit|you must trump", panel.text)
        await room.move(player)
    assert restricted


async def test_the_dealer_sees_no_card_before_the_swap(room):
    players = room.members(2)
    await room.seat(players)
    dealer = await room.on_turn(players)
    assert room.panel(dealer).alt.count("face down") == 5 and len(room.panel(dealer).moves) == 2
    await room.tap(dealer, room.panel(dealer), label("julepe-button-swap"))
    assert "face down" not in room.panel(dealer).alt
    assert says(room.board.alt, "picture-turn-up-taken")


async def test_picking_discards_plays_the_hand_in_the_same_step(room):
    players = room.members(2)
    await room.seat(players)
    dealer = await room.on_turn(players)
    await room.tap(dealer, room.panel(dealer), label("julepe-button-no-swap"))
    player = await room.on_turn(players)
    thrown = room.table.match.view(room.table.to_act).held[1:4]
    await room.change(player, thrown)
    match = room.table.match
    assert set(match.game.rules.events(match.hand)[-1]["discards"]) == set(thrown)
    assert says(room.board.alt, "julepe-status-drew", count=3)


async def test_the_result_says_who_paid_and_the_next_hand_follows(room):
    players = room.members(3)
    await to_the_tricks(room, players)
    while not room.table.match.settled:
        if room.table.match.step < 18 and (player := await room.on_turn(players)):
            await room.move(player)
        else:
            await room.wait_for_the_clock()
    assert says(room.board, "julepe-verdict-failed")
    assert says(room.panel(players[0]), "julepe-verdict-failed")
    await room.wait(16)
    assert "hand 2 of 6" in room.board.text
    last = await room.tap(players[0], room.panel(players[0]), label("button-last-hand"))
    assert re.search(r"\w+ −20\*\* · Short of 2 tricks: penalty\s−15, ante\s−5", last.text)


@pytest.mark.parametrize("typed", ["-5", "0", "-5a", "1e9", "NaN", str(2**53), "1,5", "4", "96"])
async def test_a_bad_amount_names_the_range_and_moves_nothing(room, typed):
    players = room.members(2)
    await room.seat(players, "poker-roulette")
    player = await room.on_turn(players)
    before = room.table
    await room.type_amount(player, typed)
    assert "from 5 to 95" in room.panel(player).text
    assert room.table == before and room.panel(player).moves


async def test_a_typed_bet_and_an_all_in_that_asks_once_more(room):
    players = room.members(2)
    await room.seat(players, "poker-roulette", buy_in=1000)
    first = await room.on_turn(players)
    assert says(room.panel(first).alt, "poker-roulette-collecting")
    await room.type_amount(first, " 0.1k ")
    assert "bets 100" in room.board.text
    second, before = await room.on_turn(players), room.table
    await room.type_amount(second, "todo")
    assert says(room.panel(second), "panel-all-in") and room.table == before
    await room.tap(second, room.panel(second), label("button-cancel"))
    [all_in] = [b for b in room.panel(second).labels if says(b, "poker-roulette-button-all-in")]
    await room.tap(second, room.panel(second), all_in)
    assert room.table == before
    await room.tap(second, room.panel(second), label("button-all-in-sure"))
    await room.tap(first, room.panel(first), label("poker-roulette-button-fold"))
    assert sorted(room.table.match.stacks) == [895, 1105]


async def test_a_fresh_panel_replaces_the_old_one(room):
    ana, _, stranger = members = room.members(3)
    await room.seat(members[:2])
    await room.slash(ana, "hand")
    fresh = await room.tap(ana, room.board, label("button-my-cards"))
    assert [seen.id for seen in room.private(ana)] == [fresh.id]
    assert says(
        await room.tap(stranger, room.board, label("button-my-cards")), "refusal-not-seated"
    )
    elsewhere = room.guild.create_text_channel("other")
    assert (await room.slash(ana, "hand", elsewhere)).has("refresh")
    for member, command in ((stranger, "hand"), (ana, "table")):
        assert says(await room.slash(member, command, elsewhere), "refusal-no-table-here")


async def test_a_panel_left_for_sixteen_minutes_comes_alive_with_one_tap(room):
    players = room.members(3)
    await room.seat(players, turn_seconds=600)
    dealer = await room.on_turn(players)
    await room.tap(dealer, room.panel(dealer), label("julepe-button-no-swap"))
    for _ in range(2):
        await room.wait(480)
        slow = await room.on_turn(players)
        await room.tap(slow, room.panel(slow), label("julepe-button-stay"))
    assert not says(room.panel(dealer), "panel-your-turn")
    await room.tap(dealer, room.panel(dealer), label("button-refresh"))
    await room.tap(dealer, room.panel(dealer), label("julepe-button-keep"))
    while (player := await room.on_turn(players)) is not dealer:
        await room.move(player)
    assert says(room.panel(dealer), "panel-your-turn")


async def test_old_buttons_explain_themselves(room):
    players = room.members(2)
    await room.seat(players, rounds=1)
    dealer = await room.on_turn(players)
    await room.restart()
    await room.wait(3 + 61)  # the turn runs from its reminder, since the panel is frozen
    before = room.table
    await room.tap(dealer, room.panel(dealer), label("julepe-button-swap"))
    assert says(room.panel(dealer), "refusal-turn-has-passed") and room.table == before

    other = await room.on_turn(players)
    await room.tap(other, room.panel(other), label("button-refresh"))
    await room.restart()
    await room.on_turn([])
    await room.tap(other, room.panel(other), label("julepe-button-pass"))
    assert says(room.panel(other), "refusal-table-closed")


async def test_closed_dms_fall_back_to_the_channel(room):
    [ana] = room.members(1)
    await room.slash(ana, "preferences", hands="dm")
    dms = f"/channels/{ana.user.dm_channel.id}/messages"
    room.env.inject_error("POST", dms, status=403, code=50007, times=None)
    panel = await room.slash(ana, "julepe")
    assert panel.message.flags.ephemeral and says(panel, "panel-dms-closed")
    await room.arrange(ana, "fill")
    await room.tap(ana, room.board, label("button-start"))
    await room.on_turn([ana])
    assert room.panel(ana).moves


async def test_choosing_dms_at_the_table_moves_the_panel_and_hand_works_there(room):
    ana, _ = players = room.members(2)
    await room.seat(players)
    await room.slash(ana, "preferences", hands="dm")
    [first] = room.dms(ana)
    await ana.user.slash("hand")
    [second] = room.dms(ana)
    assert second.id != first.id and second.has("refresh")
    assert not any(seen.has("refresh") for seen in room.private(ana))


async def test_pictures_off_is_a_complete_text_game(room):
    ana, bo = players = room.members(2)
    await room.slash(ana, "preferences", pictures="off")
    await to_the_tricks(room, players)
    assert not room.panel(ana).pictures and not room.panel(ana).message.attachments
    assert room.panel(ana).text.split("Your cards\n")[1].splitlines()[0].count("<:") == 5
    assert room.panel(bo).pictures[0]["description"] and room.board.pictures[0]["description"]


async def test_a_picture_is_uploaded_again_only_when_the_cards_change(room):
    players = room.members(3)
    leader = await to_the_tricks(room, players)
    last = players[(players.index(leader) + 2) % 3]

    def uploads():
        return [attachment.id for attachment in room.panel(last).message.attachments]

    before = uploads()
    await room.tap(last, room.panel(last), label("button-refresh"))
    assert uploads() == before
    await room.move(leader)
    assert uploads() == before and says(room.panel(last), "julepe-so-far-winning")
    await room.move(await room.on_turn(players))
    assert uploads() != before


async def test_without_emoji_cards_are_spelt_out(room):
    room.env.bot.services.suit_emoji._by_deck.clear()
    leader = await to_the_tricks(room, room.members(2))
    assert room.table.settings.deck is Deck.SPANISH
    panel = room.panel(leader)
    assert "<:" not in panel.text
    assert all(re.search("of (coins|cups|swords|clubs)$", b["label"]) for b in panel.moves)


async def test_guidance_is_shown_until_that_kind_of_decision_has_been_made(room):
    players = room.members(2)
    leader = await to_the_tricks(room, players)
    assert "💡 The highest trump" in room.panel(leader).text
    await room.move(leader)
    while await room.on_turn(players) is not leader:
        await room.move(await room.on_turn(players))
    assert "💡 The highest trump" not in room.panel(leader).text


async def test_a_pass_can_be_chosen_ahead_in_secret(room):
    players = room.members(3)
    await room.seat(players)
    dealer = await room.on_turn(players)
    eager = players[(players.index(dealer) + 1) % 3]
    shown = room.board.text
    await room.tap(eager, room.panel(eager), label("julepe-pass-ahead"))
    assert "✓ Pass" in room.panel(eager).labels and room.board.text == shown
    await room.tap(dealer, room.panel(dealer), label("julepe-button-no-swap"))
    await room.wait(1)
    assert says(room.panel(eager), "julepe-stake-passed")


async def test_the_only_legal_card_is_played_for_those_who_ask(room):
    players = room.members(3)
    for player in players:
        await room.slash(player, "preferences", auto_play="on")
    await to_the_tricks(room, players)
    asked = 0
    while (player := await room.on_turn(players)) and room.table.match.number == 1:
        assert len(room.panel(player).moves) > 1
        asked += 1
        await room.move(player)
    assert asked < 12


async def test_hints_are_for_practice_tables_alone(room):
    ana, bo, cy = room.members(3)
    await room.face_computers(ana, "poker-roulette")
    await room.on_turn([ana])
    before = room.table
    await room.tap(ana, room.panel(ana), label("button-hint"))
    assert re.match(r"> 💡 .*\d", room.panel(ana).text.splitlines()[-1]) and room.table == before
    assert await room.wallet(ana) == 1000

    room.channel = room.guild.create_text_channel("ranked")
    await room.seat([bo, cy], "poker-roulette")
    assert label("button-hint") not in room.panel(await room.on_turn([bo, cy])).labels


async def test_each_reader_has_their_own_language(room, monkeypatch):
    ana, bo, cy = players = room.members(3)
    room.speak(monkeypatch, {ana.id: "es-419", cy.id: "es-ES"})
    await room.slash(cy, "preferences", language="en")
    await room.seat(players)
    assert "Mis cartas" in room.board.labels and "Pinta" in room.board.alt
    assert "Actualizar" in room.panel(ana).labels
    assert (
        label("button-refresh") in room.panel(bo).labels
        and label("button-refresh") in room.panel(cy).labels
    )


async def test_if_discord_will_not_keep_pictures_the_bot_stops_asking(room, monkeypatch):
    monkeypatch.setattr(
        "cogs.messaging.discord_internals.KeptAttachment.to_dict", lambda upload: {"id": "77"}
    )
    players = room.members(4)
    await to_the_tricks(room, players)
    for player in players * 3:
        await room.tap(player, room.panel(player), label("button-refresh"))
    bodies = [request.json or {} for request in room.env.http_requests]
    refused = [body for body in bodies if "'attachments': [{'id': '77'}]" in str(body)]
    assert 5 <= len(refused) <= 8
    assert all(room.panel(player).pictures for player in players)
