"""Scenarios in which Discord refuses, limits or sits on one kind of request, for one process."""

import asyncio
import time

import pytest

from tests.process.evenings import play_selected
from tests.process.in_hard_places import game_in_a_thread
from tests.process.players import PATIENCE, Game, controls, tap
from tests.process.venue import Scenarios, deadline_on, eventually
from tests.standin import Answer
from tests.standin.channels import NEWS, NEWS_THREAD, VOICE
from tests.wording import label, says

scenarios = Scenarios()

pytestmark = pytest.mark.xdist_group("refused")


def reminder_of(player, channel=None):
    messages = (channel or player.channel).messages
    return next((message for message in messages if player.member.id in message.pings), None)


async def played_for(venue, table_id, since=0):
    """The steps by which a member's cards were played for them."""
    log = await venue.books.log(table_id)
    return [s for s in log if s["what"] in ("time_out", "think", "abandon") and s["at"] > since]


async def settled(venue, **options):
    """A game whose messages all show its first turn: the player on turn, and the other."""
    game = await venue.game(**{"turn_seconds": 600} | options)
    first = await game.on_turn()
    [second] = set(game.players) - {first}
    await game.until(lambda: deadline_on(game.table) and not says(second.panel, "panel-lobby"))
    await asyncio.sleep(1)
    return game, first, second


@scenarios.each("refusal", [(403, 400001), (400, 50035), (418, 987654)])
async def refused_uploads_are_dropped_and_not_tried_again(venue, refusal):
    game = venue.gathering()
    game.channel.refuse_uploads(*refusal)
    await game.open("julepe")
    await game.begin()
    for _ in range(2):
        await game.step()
    tried = len(venue.refused_in(game.channel, refusal[0]))
    await game.step()
    await game.break_up()
    assert len(venue.refused_in(game.channel, refusal[0])) == tried > 0
    assert not (await venue.closed(game.id)).abandoned


@scenarios.add
async def a_refused_reminder_does_not_count_against_the_table(venue):
    game = await venue.game(turn_seconds=10)
    refusal = venue.discord.faults.add("POST", "/[cw]*", channel=game.channel, **refused(40094))
    await venue.discord.until(lambda: refusal.hits >= 2, PATIENCE)
    refused_at = time.time()
    steps = await eventually(lambda: played_for(venue, game.id, refused_at))
    assert {step["what"] for step in steps} == {"time_out"}


def refused(code):
    return {"status": 400, "code": code, "times": None}


@scenarios.add
async def a_reminder_is_plain_content_through_the_channel_and_posted_once(venue):
    game, first, slow = await settled(venue)
    faults = [
        venue.discord.faults.add("POST", "/channels/*", channel=game.channel, after=True, **failure)
        for failure in ({"drop": True}, {"status": 503})
    ]
    slow.panel.delete()
    await first.move().shown(PATIENCE)
    reminder = await game.until(lambda: reminder_of(slow))
    await venue.discord.until(lambda: all(fault.hits for fault in faults), PATIENCE)
    await asyncio.sleep(1)
    assert f"<@{slow.member.id}>" in reminder.content and reminder.origin is None
    assert [message for message in game.channel.messages if slow.member.id in message.pings] == [
        reminder
    ]


@scenarios.add
async def a_slow_player_by_dm_is_reminded_there(venue):
    game = await venue.game(by_dm=True, turn_seconds=20)
    slow = await game.on_turn()
    await slow.home.until(lambda: reminder_of(slow, slow.home), PATIENCE)


@scenarios.each("trouble", [{"delay": 12}, {"status": 429, "scope": "shared", "retry_after": 45}])
async def a_stuck_panel_edit_holds_up_no_tap_and_leaves_no_stale_panel(venue, trouble):
    game, first, stuck = await settled(venue)
    fault = venue.discord.faults.add("PATCH", "/webhooks/*", member=stuck.member, **trouble)
    await first.move().shown(PATIENCE)
    await game.until(lambda: reminder_of(stuck))
    assert fault.hits and not stuck.choices
    assert not (await venue.books.table(game.id)).reminded

    await stuck.refresh()
    offered = stuck.choices
    await stuck.move().shown(PATIENCE)
    await asyncio.sleep(trouble.get("delay", 0))  # for the edit to land, a turn too late
    await game.until(lambda: not set(map(str, offered)) & set(map(str, stuck.choices)))
    assert not await played_for(venue, game.id)


@scenarios.add
async def a_tap_is_answered_while_an_edit_of_its_panel_hangs(venue):
    _, first, second = await settled(venue)
    hang = {"delay": 10 * PATIENCE, "member": second.member}
    fault = venue.discord.faults.add("PATCH", "/webhooks/*", **hang)
    await first.move().shown(PATIENCE)
    await eventually(lambda: fault.hits)
    answer = await tap(second.member, second.panel, "refresh")
    await answer.shown(PATIENCE)
    assert second.choices and answer.answer in (Answer.UPDATE, Answer.DEFER_UPDATE)


@scenarios.add
async def the_clock_waits_until_the_turn_has_been_shown(venue):
    game = await venue.game(turn_seconds=10)
    first = await game.on_turn()
    outage = venue.discord.faults.add("P*", "/[cw]*", channel=game.channel, **refused(987654))
    await first.move()
    moved_at = time.time()
    await asyncio.sleep(12)
    outage.times, lifted_at = outage.hits, time.time()
    [timeout, *_] = await eventually(lambda: played_for(venue, game.id, moved_at))
    assert timeout["at"] > lifted_at + 7  # a whole turn, less what a slow answer is allowed


@scenarios.add
async def under_a_shared_limit_the_player_on_turn_goes_first(venue):
    """Five token requests every ten seconds: 30 a minute, in windows that a test can wait for."""
    game = venue.gathering(seats=6)
    await game.open("julepe", turn_seconds=120)
    venue.discord.rate_limits.shared[game.channel] = (5, 10.0)
    await game.begin()

    async def play_a_turn():
        def is_reached(player):
            return player.choices or (
                (reminder := reminder_of(player)) and reminder not in answered
            )

        player = await game.until(lambda: next(filter(is_reached, game.players), None))
        if by_panel := bool(player.choices):
            await player.move().shown(PATIENCE)
        else:
            answered.append(reminder_of(player))
            await player.refresh()
        return by_panel

    answered = []
    for _ in range(3):
        await play_a_turn()
    await asyncio.sleep(10)
    limited = len(venue.refused_in(game.channel, 429))
    by_panel = []
    for _ in range(5):
        by_panel.append(await play_a_turn())
        await asyncio.sleep(3)
    assert limited and sum(by_panel) >= 3
    assert not await played_for(venue, game.id)


@scenarios.add
async def a_shared_limit_of_a_moment_slows_waiting_panels_for_a_moment(venue):
    game = venue.gathering(seats=6)
    await game.open("julepe", turn_seconds=600)
    await game.begin()
    limit = {"status": 429, "scope": "shared", "retry_after": 0.1, "channel": game.channel}
    fault = venue.discord.faults.add("PATCH", "/webhooks/*", **limit)
    await game.step()
    await eventually(lambda: fault.hits)
    await asyncio.sleep(3)
    mover = await game.on_turn()
    edits, began = {player: player.panel.edits for player in game.players}, time.monotonic()
    await mover.move().shown(PATIENCE)
    await game.until(lambda: all(player.panel.edits > edits[player] for player in game.players))
    assert time.monotonic() - began < 20  # a long limit holds them for 36 s


@scenarios.add
async def join_works_in_a_thread_that_has_just_been_archived(venue):
    outside = venue.gathering()
    host, guest = (player.member for player in outside.players)
    game = Game(outside.channel.add_thread(), [host])
    await game.open("julepe")
    game.channel.archive()
    await tap(guest, game.table, "join").shown(PATIENCE)
    await game.until(lambda: any(controls(m, "refresh") for m in game.channel.seen_by(guest)))
    await game.until(lambda: game.table and guest.name in game.table.text)


@scenarios.add
async def a_locked_thread_is_named_and_its_game_waits(venue):
    game = await game_in_a_thread(venue, turn_seconds=10)
    player, table_id = await game.on_turn(), game.id
    game.channel.archive(locked=True)
    await venue.discord.until(lambda: venue.refused_in(game.channel, 403), PATIENCE)
    noticed_at = time.time() + 1
    await asyncio.sleep(13)
    assert not await played_for(venue, table_id, noticed_at)
    await player.refresh()
    seen = game.channel.seen_by
    await game.until(lambda: any(says(m, "refusal-thread-locked") for m in seen(player.member)))
    game.channel.update(archived=False, locked=False)
    await game.step()


@scenarios.add
async def no_table_opens_in_a_locked_thread(venue):
    game = venue.gathering()
    (thread := game.channel.add_thread()).archive(locked=True)
    answer = await game.players[0].member.slash(thread, "julepe").shown(PATIENCE)
    assert says(answer, "refusal-thread-locked")


@scenarios.add
async def a_hidden_channel_stops_the_clock_until_any_command(venue):
    game = await venue.game(turn_seconds=10)
    table_id, old, hidden_at = game.id, game.table, time.time()
    was_reminded = any(map(reminder_of, game.players))
    game.channel.deny("view_channel")
    game.channel.expire_tokens()  # which would outlast the permission
    await asyncio.sleep(23)
    assert len(await played_for(venue, table_id, hidden_at)) <= was_reminded
    revived_at = time.time()
    await game.players[0].member.slash(game.channel, "chips").shown(PATIENCE)
    await game.until(lambda: game.table is not old)
    await eventually(lambda: played_for(venue, table_id, revived_at))


@scenarios.each("blocked", ["ana", ""])
async def a_refused_thread_name_gives_a_neutral_one_or_the_cause(venue, blocked):
    game = venue.gathering()
    game.channel.server.blocked_words.add(blocked)
    answer = await game.players[0].member.slash(game.channel, "julepe", thread=True).shown(PATIENCE)
    assert [thread.name for thread in game.channel.threads] == [label("julepe-name")] * bool(
        blocked
    )
    assert says(answer, "refusal-thread-refused", code="200001") != bool(blocked)


@scenarios.add
async def an_announcement_channel_gets_its_own_type_of_thread(venue):
    host = venue.gathering().players[0].member
    news = host.server.add_channel(kind=NEWS)
    await host.slash(news, "julepe", thread=True).shown(PATIENCE)
    assert [thread.kind for thread in news.threads] == [NEWS_THREAD]


@scenarios.add
async def a_voice_chat_needs_connect(venue):
    host = venue.gathering(manage_server=True).players[0].member
    voice = host.server.add_channel(kind=VOICE)
    voice.deny("connect")
    assert says(await host.slash(voice, "julepe").shown(PATIENCE), "permission-connect")
    listed = await host.slash(voice, "admin permissions").shown(PATIENCE)
    assert f"❌ {label('permission-connect')}" in listed.text
    voice.allow("connect")
    await Game(voice, [host]).open("julepe")


@scenarios.add
async def an_export_is_deferred_before_it_is_uploaded(venue):
    game = venue.gathering(manage_server=True)
    export = game.players[0].member.slash(game.channel, "admin export", reason="books")
    await game.until(lambda: any(m.files for m in game.channel.by_id.values()))
    assert export.answer is Answer.DEFER_MESSAGE


async def diagnose(game):
    """The lines of the report."""
    asked = await game.players[0].member.slash(game.channel, "admin diagnose")
    await game.until(lambda: "```" in asked.original.text)
    return asked.original.text.split("```")[1].strip().splitlines()[1:]


@scenarios.add
async def diagnose_finds_nothing_wrong_and_clears_up(venue):
    game = venue.gathering(manage_server=True)
    moderator, report = game.players[0].member, await diagnose(game)
    assert [line[0] for line in report] == ["✅"] * 11 and "Limit 5" in report[-1]
    [thread] = game.channel.threads
    assert thread.archived and not thread.messages and not moderator.dm.messages
    assert len(game.channel.seen_by(moderator)) == 1


@scenarios.add
async def diagnose_reports_each_refusal_and_a_shared_limit(venue):
    game = venue.gathering(manage_server=True)
    game.channel.refuse_uploads()
    game.channel.deny("create_public_threads")
    game.players[0].member.close_dms()
    venue.discord.rate_limits.shared[game.channel] = (8, 8.0)
    report = await diagnose(game)
    failures = [line.partition(": ")[2].split()[0] for line in report if line.startswith("❌")]
    assert failures == ["403/400001", "403/50013", "403/50007"]
    assert "429 shared" in report[-1]


@pytest.fixture(scope="module")
def evening(request):
    return play_selected(request, scenarios)


@pytest.mark.parametrize("name", scenarios.names)
def test_scenario(evening, name):
    if name in evening.failures:
        raise evening.failures[name]
