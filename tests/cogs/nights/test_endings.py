"""Nights that are cancelled, deserted or left without a channel, through the real cogs."""

import pytest

from bot.club.nights.night import NightEnding
from bot.club.nights.ranking import ranking
from tests.cogs.club.conftest import admin, either, moderators  # noqa: F401
from tests.wording import label, says


async def let_the_clock_play(room, evening, players=()):
    """At a table in the night's own channel, where only `players` ever tap."""
    for player in players:
        [table] = [seen for seen in room.public() if seen.has("cards")]
        await room.tap(player, table, custom_id=f"cards:{room.table.id}")
    await room.play(players)
    await room.wait(2)
    return await evening.night()


async def start_in_the_channel(room, evening, members, **options):
    room.env.inject_error("POST", "/channels/*/threads", status=403, code=50013, times=None)
    await evening.open(members[0], members, rounds=1, entry=50, **options)
    await evening.press(members[0], "start")


@pytest.mark.parametrize("entry", [0, 50])
async def test_from_the_first_deal_a_host_who_plays_cannot_cancel(room, evening, admin, entry):  # noqa: F811
    host, bo = admin.member, room.member("Bo")
    await evening.open(host, [host, bo], entry=entry)
    asked_earlier = await evening.press(host, "cancel")
    await evening.press(host, "start")
    await evening.press(host, "withdraw")
    assert says(await evening.press(host, "cancel"), "refusal-night-has-stake")
    refusal = await room.tap(host, asked_earlier, label("button-night-cancel-sure"))
    assert says(refusal, "refusal-night-has-stake")
    assert (await evening.night()).is_active and await room.wallet(host) == 1000 - entry


async def test_nor_can_a_moderator_who_plays_in_anothers_night(room, evening, admin):  # noqa: F811
    host = room.member("Bo")
    await evening.open(host, [host, admin.member], entry=50)
    await evening.press(host, "start")
    assert says(await evening.press(admin.member, "cancel"), "refusal-night-has-stake")
    assert (await evening.night()).is_active


async def test_the_card_and_every_thread_say_who_cancelled(room, either, evening, admin):  # noqa: F811
    members, language = room.members(6), either.language
    await evening.open(members[0], members, entry=50)
    await evening.press(members[0], "start")
    await evening.play_round(tables=1)
    card, question = evening.card, await evening.press(admin.member, "cancel")
    await room.tap(admin.member, question, label("button-night-cancel-sure", language))
    await room.wait(5)
    finished, voided = (room.public(evening.thread(t)) for t in (await evening.night()).tables)
    for seen in (room.see(card.message), finished[-1], voided[-1]):
        assert says(seen, "night-cancelled-by", language, name="Mo")
        assert says(seen, "night-fees-back", language)
    assert not any(says(seen, "night-table-next", language) for seen in voided)
    assert [await room.wallet(member) for member in members] == [1000] * 6

    await room.tap(
        admin.member,
        await room.slash(admin.member, "privacy forget"),
        custom_id=f"forget-sure:{admin.member.id}",
    )
    assert "Mo" not in repr(await evening.night())


@pytest.mark.parametrize("who_tap", [0, 1])
async def test_with_fewer_than_two_who_tap_there_is_no_champion(room, evening, who_tap):
    members = room.members(2)
    await start_in_the_channel(room, evening, members)
    card = evening.card
    night = await let_the_clock_play(room, evening, members[:who_tap])
    assert night.ending is NightEnding.NO_SHOWS and says(room.see(card.message), "night-no_shows")
    assert [await room.wallet(member) for member in members] == [1000, 1000]
    assert "🥇" not in (await room.slash(members[0], "leaderboard", by="nights")).text


@pytest.mark.parametrize("button", ["cards", "leave"])
async def test_any_tap_at_the_table_counts_as_coming(room, evening, button):
    ana, bo = members = room.members(2)
    await start_in_the_channel(room, evening, members)
    if button == "cards":
        [table] = [seen for seen in room.public() if seen.has("cards")]
        await room.tap(bo, table, custom_id=f"cards:{room.table.id}")
    elif (question := await room.slash(bo, "leave")).has("leave-sure"):
        await room.tap(bo, question, label("button-leave-sure"))
    assert (await let_the_clock_play(room, evening, [ana])).ending is NightEnding.FINISHED


async def test_whoever_never_taps_ranks_last_and_wins_nothing(room, evening):
    members = room.members(5)
    await start_in_the_channel(room, evening, members, game="julepe")
    rows = ranking(await let_the_clock_play(room, evening, members[3:]))
    assert {row.entrant.player.name for row in rows[:2]} == {"Di", "Ed"}
    assert [row.prize for row in rows] == [175, 75, 0, 0, 0]
    assert [await room.wallet(member) for member in members[:3]] == [950] * 3
    standings, result = [seen for seen in room.public() if seen.has("night-place")]
    assert standings.text.count(label("night-never-played")) == 3
    assert "🥉" not in standings.text + result.text
    third = next(member for member in members if member.id == rows[2].entrant.player.user_id)
    past = await room.tap(third, await room.slash(third, "history"), custom_id="nights:0")
    assert rows[2].place == 3 and says(past, "night-never-played") and "🥉" not in past.text
    totals = [await room.repo.night_members.totals(room.guild.id, m.id) for m in members]
    assert [each.top_three for each in totals] == [0, 0, 0, 1, 1]


async def test_a_removed_entrant_is_withdrawn_and_the_night_is_told(room, either, evening, admin):  # noqa: F811
    ana, bo, cy, di = members = room.members(4)
    language = either.language
    await evening.open(ana, members, entry=50)
    assert says(await admin("remove", member=di), "admin-withdrawn", language, member="Di")
    assert says(room.public()[-1], "notice-withdrawn", language, moderator="Mo", member="Di")
    assert await room.wallet(di) == 1000

    await evening.press(ana, "start")
    await evening.play_round()
    await admin("remove", member=cy)  # in the break, when nobody is seated
    assert says(await admin("remove", member=cy), "refusal-member-not-seated", language)
    await room.wait(room.tables.pace.between_rounds)
    night = await evening.night()
    seated = {entrant.player.user_id for entrant in night.seated_at(night.tables[0])}
    assert len(night.rounds) == 2 and seated == {ana.id, bo.id}
    assert says(await admin("log"), "log-withdraw", language, moderator="Mo", member="Cy")


async def test_removal_reaches_a_table_that_has_yet_to_open(room, evening, admin):  # noqa: F811
    members = room.members(6)
    await start_in_the_channel(room, evening, members)
    night = await evening.night()
    waiting = night.tables[1]
    removed = next(m for m in members if m.id == night.seated_at(waiting)[0].player.user_id)
    await admin("remove", member=removed)
    await evening.play_round()
    assert (await room.tables.get(waiting.id)).players[0].presence in ("leaving", "gone")
    await evening.play_round()
    last = ranking(await evening.night())[-1]
    assert (last.entrant.player.user_id, last.has_played) == (removed.id, False)
