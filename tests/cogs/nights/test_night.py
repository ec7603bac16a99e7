"""Card nights through the real cogs."""

import discord

from bot.club.nights import rounds
from bot.club.nights.keeper import ROLE_PATIENCE_SECONDS
from bot.club.nights.opening import REMINDER_SECONDS
from bot.club.nights.ranking import champions
from bot.locales.localizer import Localizer
from cogs.club.screens.card import club_card
from storage.errors import Unavailable
from tests.cogs.club.conftest import admin, either, moderators  # noqa: F401
from tests.harness import Club
from tests.wording import label, says


async def test_from_the_card_to_the_champion(room, either, evening, admin):  # noqa: F811
    *early, late = members = room.members(7)
    ana, language = members[0], either.language
    await evening.open(ana, rounds=2, entry=20)
    assert says(await evening.press(ana, "start"), "refusal-night-too-few", language)
    for member in early:
        assert says(await evening.press(member, "join"), "night-fee-paid", language, chips=20)
    assert says(evening.card, "night-prizes", language, chips="60 / 36 / 24")
    assert says(await evening.press(late, "start"), "refusal-night-host-only", language)
    await evening.press(ana, "start")

    night = await evening.night()
    assert len(room.channel.threads) == 2
    for table in night.tables:
        call, board = room.public(evening.thread(table))
        seated = {entrant.player.user_id for entrant in night.seated_at(table)}
        assert {user.id for user in call.message.mentions} == seated
        assert f"<#{table.channel_id}>" in evening.card.text and not board.has("end")
        player = next(member for member in members if member.id in seated)
        assert (await room.tap(player, board, label("button-my-cards", language))).has("refresh")
        assert f"<#{table.channel_id}>" in (await evening.press(player, "place")).text
    assert says(await evening.press(late, "join"), "night-you-play-next", language, round=2)

    await evening.play_round()
    podium = room.public(evening.thread(night.tables[0]))[-1]
    assert says(podium, "night-table-next", language) and not podium.has("again")
    assert says(evening.card, "night-break", language, round=2)
    await room.restart()
    await room.wait(room.tables.pace.between_rounds)
    assert says(evening.card, "night-title-round", language, round=2, rounds=2)
    await evening.play_round()

    standings, result = [seen for seen in room.public() if seen.has("night-place")]
    [champion] = [m for m in members if m.id == champions(await evening.night())[0].player.user_id]
    assert says(standings, "night-title-over", language) and result.pictures
    assert says(result, "night-champions", language, names=champion.name)
    assert await room.wallet(champion) == 1050
    stats = await room.slash(champion, "stats")
    assert says(stats, "stats-nights", language, played=1, won=1, prizes=70)
    board = await room.slash(late, "leaderboard", by="nights")
    assert f"🥇 **{champion.name}**" in board.text
    statement = await room.slash(champion, "statement")
    for cause in ("prize", "entry_fee"):
        assert label("statement-cause", language, cause=cause) in statement.text
        assert label("statement-cause", language, cause="other") not in statement.text
    assert says(await admin("winnings", member=champion), "sources-nights", language)
    history = await room.slash(champion, "history")
    assert says(history, "history-night", language)
    past = await room.tap(champion, history, label("button-nights", language))
    assert says(past, "night-place-of", language, place=1, count=7)
    assert "👈" in (await room.choose(champion, past, [evening.id])).text


async def test_who_may_open_and_schedule(room, evening, admin):  # noqa: F811
    organisers = room.guild.create_role("Organisers")
    ana, bo = room.member("Ana"), room.member("Bo", roles=[organisers])
    assert says(await room.slash(bo, "night open", at="21:00"), "refusal-may-not-schedule")
    await admin("set", organiser_role=organisers, anyone_opens_nights=False, max_buy_in=200)
    assert says(await room.slash(ana, "night open"), "refusal-may-not-open-night")
    for refusal, options in {
        "weekly-needs-time": {"weekly": True},
        "time-which-half": {"at": "9"},
        "entry-too-high": {"entry": 201},
    }.items():
        assert says(await room.slash(bo, "night open", **options), f"refusal-{refusal}")
    await evening.open(bo)
    assert says(await room.slash(admin.member, "night open"), "refusal-night-already-waiting")


async def test_a_weekly_night_keeps_one_card_reminds_once_and_returns(room, evening, admin):  # noqa: F811
    ana, bo = room.members(2)
    await admin("set", time_zone="tokyo")
    await evening.open(admin.member, [ana], at="friday 9pm", weekly=True, entry=5)
    starts_at, card = (await evening.night()).starts_at, evening.card
    assert starts_at % 86400 == 12 * 3600 and f"<t:{starts_at:.0f}:F>" in card.text

    await room.restart(down_for=starts_at - room.clock.now() - REMINDER_SECONDS - 30)
    await evening.press(bo, "join")
    assert evening.card.id == card.id and says(evening.card, "night-signed-up", count=2)
    await room.wait(60)
    await room.restart()
    [reminder] = [seen.message for seen in room.public() if seen.message.mentions]
    assert {user.id for user in reminder.mentions} == {ana.id, bo.id}

    assert says(await evening.press(ana, "withdraw"), "night-fee-back", chips=5)
    await room.tap(
        admin.member, await evening.press(admin.member, "cancel"), label("button-night-cancel-one")
    )
    await room.wait(1)
    assert says(room.see(card.message), "night-cancelled-by", name="Mo")
    assert await room.wallet(bo) == 1000
    assert says(await admin("log"), "log-cancel_night")
    assert f"<t:{starts_at + 7 * 86400:.0f}:F>" in evening.card.text


async def test_a_deleted_card_comes_back_and_show_moves_it(room, evening):
    ana, bo = room.members(2)
    await evening.open(ana, [bo])
    room.env.backend.delete_message(room.channel.id, first := evening.card.id)
    await room.wait(1)
    second = evening.card.id
    await room.slash(bo, "night show")
    await room.wait(1)
    assert first < second < evening.card.id and "Bo" in evening.card.text


async def test_a_deleted_channel_gives_the_fees_back(room, evening):
    ana, bo = room.members(2)
    await evening.open(ana, [ana, bo], entry=30)
    await evening.press(ana, "start")
    room.env.backend.delete_channel(room.channel.id)
    await room.wait(5)
    assert not (await evening.night()).is_active and not room.tables.live
    assert await room.wallet(ana) + await room.wallet(bo) == 2000


async def test_without_threads_the_table_is_in_the_channel(room, evening):
    ana, bo = room.members(2)
    await evening.open(ana, [ana, bo], rounds=1)
    room.env.inject_error("POST", "/channels/*/threads", status=403, code=50013, times=None)
    await evening.press(ana, "start")
    assert room.table.night and says(evening.card, "night-no-threads")
    await evening.play_round()
    assert says(room.board, "night-champions")


async def test_the_champions_role_passes_on_or_is_skipped_with_a_word(room, evening):
    role = room.guild.create_role("Champion", permissions=discord.Permissions.none())
    moderator = Club(room.repo, room.clock).moderator(guild=room.guild.id)
    await moderator.configure(lambda settings: type(settings)(champion_role=role.id))
    members = room.members(4)

    async def play(pair):
        await evening.open(pair[0], pair, rounds=1)
        await evening.press(pair[0], "start")
        await evening.play_round()
        guild = room.env.bot.get_guild(room.guild.id)
        wearing = {m.id for m in members if (await guild.fetch_member(m.id)).get_role(role.id)}
        return wearing, {each.player.user_id for each in champions(await evening.night())}

    for pair in (members[:2], members[2:]):
        wearing, winners = await play(pair)
        assert wearing == winners and says(room.board, "night-role-given")
    room.env.inject_error("PUT", "/guilds/*", status=403, code=50013, times=None)
    assert (await play(members[:2]))[0] == wearing and says(room.board, "night-role-refused")


async def test_an_outage_that_costs_the_role_is_not_blamed_on_permissions(room, evening):
    role = room.guild.create_role("Champion", permissions=discord.Permissions.none())
    moderator = Club(room.repo, room.clock).moderator(guild=room.guild.id)
    await moderator.configure(lambda settings: type(settings)(champion_role=role.id))
    pair = room.members(2)
    await evening.open(pair[0], pair, rounds=1)
    await evening.press(pair[0], "start")
    room.env.inject_error("PUT", "/guilds/*", status=503, times=None)
    await evening.play_round()
    await room.wait(2 * ROLE_PATIENCE_SECONDS)
    assert says(room.board, "night-role-unanswered")


async def test_the_club_card_opens_a_night_or_brings_it_up(room, evening):
    ana, bo = room.members(2)
    with room.env._bot_scope():
        await room.env.bot.services.messenger.send(room.channel.id, club_card(Localizer()))
    card = room.board
    for member in (ana, bo):
        await room.tap(member, card, label("button-night"))
        await room.wait(1)
        assert says(evening.card, "night-for-now", host="Ana")


async def test_a_thread_that_was_made_and_not_stored_is_used(room, evening, monkeypatch):
    ana, bo = room.members(2)
    await evening.open(ana, [ana, bo])

    def lost(*step, **progress):
        raise Unavailable("killed")

    with monkeypatch.context() as patch:
        patch.setattr(rounds, "note_table", lost)
        await evening.press(ana, "start")
    [thread] = room.channel.threads
    await room.restart()
    await room.wait(1)
    [table] = (await evening.night()).tables
    assert (table.opened, table.channel_id, len(room.channel.threads)) == (True, thread.id, 1)


async def test_auto_play_follows_a_preference_that_changed_after_signing_up(room, evening):
    ana, bo = room.members(2)
    await room.slash(ana, "preferences", auto_play="on")
    await evening.open(ana, [ana, bo])
    await room.slash(ana, "preferences", auto_play="off")
    await room.slash(bo, "preferences", auto_play="on")
    await evening.press(ana, "start")
    [table] = room.tables.live.values()
    assert {p.user_id: p.auto_play for p in table.players} == {ana.id: False, bo.id: True}
