"""Results that wait to be read, choices made ahead, and taps that come twice."""

import pytest

from tests.cogs.test_panels import to_the_tricks
from tests.wording import label, says


async def tap(room, player, key):
    return await room.tap(player, room.panel(player), label(key))


async def tap_stale(room, player, custom_id):
    """Tap a button that the player's device still shows on their panel."""
    panel = room.panel(player)
    button = {"type": 2, "style": 1, "label": "stale", "custom_id": custom_id}
    stored = room.env.backend.messages[room.channel.id][panel.id]
    stored.components[:] = [{"type": 1, "components": [button]}]
    await room.tap(player, panel, custom_id=custom_id)


async def to_a_result(room, players, **options):
    """Returns the player whose check ended the hand."""
    await room.seat(players, "poker-roulette", **options)
    for _ in players:
        await tap(room, last := await room.on_turn(players), "poker-roulette-button-check")
    return last


async def test_the_next_hand_is_dealt_when_all_have_asked_for_it(room):
    ana, bo = players = room.members(2)
    await to_a_result(room, players)
    await room.wait(2)
    await tap(room, ana, "button-deal-on")
    await room.wait(5)
    assert room.table.match.settled and says(room.board, "hand-waits-for", players="Bo")
    await tap(room, bo, "button-deal-on")
    await room.wait(1.2)
    assert room.table.match.number == 2


async def test_one_silent_player_holds_the_others_only_for_a_while(room):
    await to_a_result(room, room.members(2))
    await room.wait(14)
    assert room.table.match.number == 1
    await room.wait(2)
    assert room.table.match.number == 2


async def test_a_second_tap_on_the_last_move_does_not_skip_the_result(room):
    last = await to_a_result(room, room.members(2))
    await room.wait(0.5)
    await tap(room, last, "button-deal-on")
    assert [player.ready_after for player in room.table.players] == [0, 0]


async def test_a_lone_member_is_waited_for_until_they_seem_to_have_gone(room):
    [ana] = room.members(1)
    await room.slash(ana, "poker-roulette", betting=False, rounds=3)
    await room.arrange(ana, "add-computer")
    await room.tap(ana, room.board, label("button-start"))
    waits = []
    while room.table.match.number < 4:
        settled, before = room.table.match.settled, room.clock.now()
        await room.wait_for_the_clock()
        waits += [round(room.clock.now() - before)] * settled
    assert waits == [300, 15, 15]


async def test_the_last_hand_outlasts_the_podium_and_the_game_cannot_be_ended_twice(room):
    ana, bo, onlooker = room.members(3)
    await room.seat([ana, bo], "poker-roulette", rounds=0, buy_in=5)
    while not room.table.match.is_over:
        await room.wait_for_the_clock()
    await room.wait(1)
    assert label("button-end") not in room.board.labels
    for player in (ana, bo):
        await tap(room, player, "button-standings")
    await room.wait(2)
    assert room.table is None
    for reader, seen in ((ana, room.panel(ana)), (onlooker, room.board)):
        last = await room.tap(reader, seen, label("button-last-hand"))
        assert says(last, "poker-roulette-wins")
        assert says(last.alt, "picture-hand") == (reader is ana)


async def test_the_last_hand_shows_no_card_that_was_folded_to_anyone_else(room):
    players = room.members(2)
    await room.seat(players, "poker-roulette")
    bettor = await room.on_turn(players)
    await room.tap(bettor, room.panel(bettor), label("poker-roulette-button-bet", chips=5))
    await tap(room, folder := await room.on_turn(players), "poker-roulette-button-fold")
    own = room.panel(folder).alt.split("Your cards: ")[1].split(".")[0].replace(" (stock)", "")
    assert own in (await tap(room, folder, "button-last-hand")).alt
    theirs = (await tap(room, bettor, "button-last-hand")).alt
    assert not any(card in theirs for card in own.split(", ") if card != "Joker")


async def test_discards_chosen_ahead_are_secret_outlive_a_restart_and_are_made(room):
    players = room.members(3)
    await room.seat(players)
    dealer = await room.on_turn(players)
    eager = players[(players.index(dealer) + 1) % 3]
    shown = room.board.text, room.board.alt
    thrown = room.table.match.view(room.table.seat_of(eager.id)).held[:2]
    await room.change(eager, thrown)
    [chosen] = [part for part in room.panel(eager).of(2) if part["label"].startswith("✓")]
    assert set(chosen["custom_id"].split(":")[4].split()) == set(thrown)
    assert (room.board.text, room.board.alt) == shown
    await room.restart()
    await tap(room, dealer, "julepe-button-no-swap")
    await room.wait(1)
    stay = room.table.game.rules.events(room.table.match.hand)[-1]
    assert (stay["type"], set(stay["discards"])) == ("stay", set(thrown))


async def test_a_choice_made_ahead_can_be_changed_or_taken_back(room):
    players = room.members(3)
    await room.seat(players)
    dealer = await room.on_turn(players)
    eager = players[(players.index(dealer) + 1) % 3]
    await tap(room, eager, "julepe-pass-ahead")
    await tap(room, eager, "julepe-button-stay")
    [chosen] = [name for name in room.panel(eager).labels if name.startswith("✓")]
    assert label("julepe-button-stay") in chosen
    await tap(room, eager, "button-undo")
    await tap(room, dealer, "julepe-button-no-swap")
    assert await room.on_turn(players) is eager


@pytest.mark.parametrize(
    ("button", "event"), [("ahead:{}:1:1", "pass"), ("plan:{}:1:discard:1", "stay")]
)
async def test_a_choice_counts_though_the_turn_came_under_the_finger(room, button, event):
    players = room.members(3)
    await room.seat(players)
    await tap(room, await room.on_turn(players), "julepe-button-no-swap")
    await tap_stale(room, await room.on_turn(players), button.format(room.table.id))
    await room.wait(1)
    assert room.table.game.rules.events(room.table.match.hand)[-1]["type"] == event


async def test_the_first_releases_two_steps_still_work(room):
    players = room.members(2)
    await room.seat(players)
    for move in ("swap::3", "stay::0"):
        player, table = await room.on_turn(players), room.table
        await tap_stale(room, player, f"move:{table.id}:{table.turn}:{move}")
    await room.restart()
    await tap(room, player, "button-refresh")
    await tap(room, player, "julepe-button-keep")
    assert room.table.match.hand.table.drawn == (0,)


async def test_a_repeated_tap_on_a_move_that_stood_is_no_failure(room):
    players = room.members(2)
    await room.seat(players, "poker-roulette")
    player = await room.on_turn(players)
    stale = room.panel(player)
    ids = {button["label"]: button["custom_id"] for button in stale.moves}
    await room.tap(player, stale, "Bet 10 (pot)")
    after = room.table
    for name, is_late in (("Bet 10 (pot)", False), ("Check", True)):
        await tap_stale(room, player, ids[name])
        assert says(room.panel(player), "refusal-turn-has-passed") == is_late
        assert room.table == after


async def test_check_or_fold_ignores_a_second_tap_on_the_move_before_and_on_itself(room):
    players = room.members(2)
    await room.seat(players, "poker-roulette")
    first = await room.on_turn(players)
    await tap(room, first, "poker-roulette-button-check")
    await tap(room, first, "poker-roulette-ahead")
    assert label("button-undo") not in room.panel(first).labels
    await room.wait(1)
    await tap(room, first, "poker-roulette-ahead")
    [chosen] = [part for part in room.panel(first).of(2) if part["label"].startswith("✓")]
    assert chosen["disabled"]
    await tap_stale(room, first, chosen["custom_id"])
    second = await room.on_turn(players)
    await room.tap(second, room.panel(second), label("poker-roulette-button-bet", chips=5))
    await room.wait(1)
    assert says(room.panel(first), "poker-roulette-reason-folded")


async def test_auto_play_is_offered_at_a_forced_card_and_remembered(room):
    players = room.members(3)
    await to_the_tricks(room, players)
    while len(room.panel(player := await room.on_turn(players)).moves) > 1:
        assert label("button-auto-play") not in room.panel(player).labels
        await room.move(player)
    turn = room.table.turn
    await tap(room, player, "button-auto-play")
    await room.wait(0.8)
    assert room.table.turn > turn
    assert (await room.repo.members.preferences(player.id)).auto_play
