"""The daily post, its boards and reminders, through the real cogs."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import discord
import pytest

from bot.club import privacy
from bot.club.calendar import next_midnight
from bot.club.daily_reminders import MOST_UNHEEDED, next_time
from bot.club.settings import settings_of
from bot.club.wallets import DAY
from storage.errors import Unavailable
from tests.club.test_calendar import at, today
from tests.club.test_dailies import finish
from tests.cogs.club.alone import play_on
from tests.cogs.club.looking import forge, pick, ranked
from tests.cogs.club.test_card import mention
from tests.harness import tables_holding
from tests.storage.rows import sql
from tests.wording import label, says

UTC = ZoneInfo("UTC")


async def finish_today(room, scores, par=0):
    day = await today(room.repo, room.guild.id, room.clock.now())
    await finish(room.repo, day, dict(scores), par, room.guild.id)


async def pass_midnight(room):
    await room.wait(next_midnight(room.clock.now(), UTC) - room.clock.now() + 120)


def day_posts(room, channel=None):
    return [seen for seen in room.public(channel) if seen.has("daily-result")]


async def type_zone(room, member, seen, button, typed):
    opened = await member.click(seen.message, label=button)
    answer = room._answer(await member.submit_modal(opened, {"zone": typed}))
    return answer or room.see(seen.message)


async def test_the_result_is_posted_where_the_card_is_until_one_tap_stops_it(room, either, admin):
    language, mo = either.language, admin.member
    ana, bo, cy = room.member("Ana"), room.member("Bo"), room.member("@everyone")
    await admin("set", language=language)
    await mention(room, ana)
    await finish_today(room, {ana: 1})
    await pass_midnight(room)
    await finish_today(room, {ana: 45, bo: 10, cy: -20}, par=30)
    await pass_midnight(room)

    _, post = day_posts(room)
    expert = label("day-expert", language)
    assert f"🥇 **Ana** · +45 · 🔥 2\n🤖 {expert} · +30\n🥈 **Bo** · +10\n🥉 **@\u200b" in post.text
    assert says(post, "day-leader", language, member="Ana", points=220)
    assert post.message.mentions == [] and not post.message.mention_everyone
    details = await room.tap(bo, post, label("button-day-details", language))
    assert "**Bo** · +10 · 43 pts 👈" in details.text
    board = await room.tap(bo, details, label("button-leaderboard", language))
    assert ranked(board)[:2] == [("Ana", 220), ("Bo", 43)]
    assert ranked(await room.slash(bo, "leaderboard")) == ranked(board)
    stats = await room.slash(bo, "stats", member=ana)
    assert says(stats, "stats-dailies", language, days=2, firsts=1, points=220, beat_expert=2)
    assert (await room.tap(bo, post, label("button-play-todays", language))).pictures

    off = label("button-news-off", language)
    assert says(await room.tap(ana, post, off), "refusal-moderators-only", language)
    for _ in ("once", "again"):
        page = await room.tap(mo, post, off)
        assert says(page, "news-turned-off", language)
    await finish_today(room, {ana: 1})
    await pass_midnight(room)
    assert len(day_posts(room)) == 2


async def test_an_older_server_gets_no_news_until_a_moderator_says_where(room, either, admin):
    [ana], mo, language = room.members(1), admin.member, either.language
    await room.slash(ana, "chips")
    await sql(room.repo, "UPDATE servers SET predates_news = 1")
    card = await mention(room, ana)
    await finish_today(room, {ana: 1})
    await pass_midnight(room)
    assert day_posts(room) == []

    silent = {room.guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    rules = room.guild.create_text_channel("rules", overwrites=silent)
    news = room.guild.create_text_channel("news")
    await room.env.settle()
    page = await room.tap(mo, card, custom_id="setup")
    assert says(page, "setting-no-channel", language)
    refusal = await room.choose(mo, page, [rules], "setup-news")
    assert says(refusal, "refusal-cannot-post-there", language)
    await room.choose(mo, page, [news], "setup-news")
    await type_zone(room, mo, page, label("button-change-zone", language), " tokyo ")
    assert "Asia/Tokyo" in room.see(page.message).text
    assert (await settings_of(room.repo, room.guild.id)).news_channel == news.id
    await finish_today(room, {ana: 1})
    await room.wait(8 * DAY)
    assert len(day_posts(room, news)) == 1 and day_posts(room) == []
    assert says(room.public(news)[-1], "weekly-dailies")
    for forged in ("setup-zone", "setup-zone-typed", "setup-news", "setting-switch:posts_daily:0"):
        assert says(await forge(room, ana, forged), "refusal-moderators-only", language)


@pytest.mark.parametrize("arrived", [True, False])
async def test_after_a_long_stop_in_mid_post_each_day_has_one(room, monkeypatch, arrived):
    [ana] = room.members(1)
    await mention(room, ana)
    await finish_today(room, {ana: 1})
    await room.restart(down_for=DAY + 3600)
    await room.wait(2)
    await finish_today(room, {ana: 2})
    messenger = room.env.bot.services.messenger
    send = messenger.send

    async def cut_off(*args, **options):
        if arrived:
            await send(*args, **options)
        raise Unavailable("nothing more is stored")

    monkeypatch.setattr(messenger, "send", cut_off)
    await room.wait(next_midnight(room.clock.now(), UTC) - room.clock.now() + 61)
    await room.restart(down_for=3600)
    await room.wait(2)
    assert [ranked(post) for post in day_posts(room)] == [[("Ana", 1)], [("Ana", 2)]]


async def test_each_post_says_what_was_new(room):
    ana, bo = room.members(2)
    await mention(room, ana)
    for scores in (
        {ana: 5, bo: -5},
        {bo: 0},
        {bo: 10, ana: 5},
        {ana: -15, bo: -20},
    ):  # from a Thursday
        await finish_today(room, scores)
        await pass_midnight(room)
    assert [post.text.splitlines()[1] for post in day_posts(room)] == [
        "Ana beats the expert.",
        "Bo matches the expert.",
        "Bo and Ana beat the expert. Bo takes the week's lead.",  # 180 to 170
        "Ana comes first, 15 chips behind the expert, and takes the week's lead.",
    ]
    assert [says(post, "day-week") for post in day_posts(room)] == [False, True, True, True]


async def test_a_long_result_names_ten_and_its_reader(room):
    members = [room.member(f"M{number}") for number in range(13)]
    await mention(room, members[0])
    await finish_today(room, {member: -number for number, member in enumerate(members)}, par=-50)
    await pass_midnight(room)
    [post] = day_posts(room)
    assert len(ranked(post)) == 10 and says(post, "night-more", count=3)
    details = await room.tap(members[-1], post, label("button-day-details"))
    assert ranked(details)[-1] == ("M12", -12) and says(details, "night-more", count=2)


async def test_daily_chips_offer_the_deals_and_yesterdays_result(room, either):
    (ana, bo), language = room.members(2), either.language
    yesterday = label("button-yesterday", language)
    await finish_today(room, {bo: 15})
    paid = await room.slash(ana, "daily")
    assert says(await room.tap(ana, paid, yesterday), "day-no-result", language)
    day = await today(room.repo, room.guild.id, room.clock.now())
    assert says(await forge(room, ana, f"daily-result:{day}"), "day-no-result", language)
    assert says(await forge(room, ana, "daily-result:soon"), "refusal-old-button", language)
    assert (await room.slash(ana, "daily")).labels == paid.labels  # though it pays nothing
    await pass_midnight(room)
    assert ranked(await room.tap(ana, paid, yesterday)) == [("Bo", 15)]
    first_hand = await room.tap(ana, paid, label("button-play-todays", language))
    result = await room.tap(ana, first_hand, label("button-yesterday-short", language))
    assert ranked(result) == [("Bo", 15)]


async def test_a_day_that_an_earlier_release_left_without_the_experts_score_counts(
    room, quick_experts
):
    [ana] = room.members(1)
    standing = await play_on(room, ana, await room.slash(ana, "challenge"))
    assert says(await room.tap(ana, standing, label("button-daily-chips")), "daily-paid")
    await sql(room.repo, "UPDATE attempts SET par = NULL")
    assert ranked(await room.slash(ana, "leaderboard", by="dailies")) == [("Ana", 60)]  # as a tie
    standing = await room.slash(ana, "challenge")
    assert says(standing, "alone-score") and not says(standing, "challenge-score")
    await room.tap(ana, standing, label("button-challenge-share"))
    await mention(room, ana)
    await pass_midnight(room)
    assert ranked(day_posts(room)[0]) == ranked(standing)
    assert not any("expert" in seen.text for seen in room.public())


async def remind(room, member, language="en", hour="19"):
    offer = await room.slash(member, "daily")
    page = await room.tap(member, offer, label("button-remind-me", language))
    return await pick(room, member, page, hour)


async def test_a_reminder_comes_at_the_members_own_hour_until_one_tap_stops_it(room, either):
    (ana, bo), language = room.members(2), either.language
    await room.slash(bo, "daily")
    page = await remind(room, ana, language)
    button = label("button-my-zone", language)
    unknown = await type_zone(room, ana, page, button, "Nowhereville")
    assert says(unknown, "refusal-zone-unknown", language)
    which = await type_zone(room, ana, page, button, "sydn")
    page = await pick(room, ana, which, "Australia/Sydney")
    due = next_time(19, "Australia/Sydney", room.clock.now())
    assert f"<t:{due:.0f}:t>" in page.text and len(room.dms(ana)) == 1

    await room.restart()
    await room.wait(due - room.clock.now() - 1)
    assert len(room.dms(ana)) == 1
    await room.wait(3)
    assert says(room.dms(ana)[1], "reminder-due", language, channel=room.channel.mention)
    await room.wait(DAY - 60)
    await finish_today(room, {ana: 1})
    await room.wait(120)
    await room.restart(down_for=DAY + 7200)  # too late for the next
    await room.wait(2)
    assert len(room.dms(ana)) == 2
    await room.wait(DAY)
    await room.tap(ana, room.dms(ana)[2], label("button-stop-reminders", language))
    assert says(room.dms(ana)[2], "reminder-stopped", language)
    await room.wait(2 * DAY)
    assert len(room.dms(ana)) == 3 and room.dms(bo) == [] and room.public() == []


async def test_reminders_that_bring_no_game_stop_by_themselves(room):
    [ana] = room.members(1)
    await remind(room, ana)
    await room.wait(3 * DAY)
    await finish_today(room, {ana: 1})
    before = len(room.dms(ana))
    await room.wait(20 * DAY)
    assert len(room.dms(ana)) == before + MOST_UNHEEDED and says(room.dms(ana)[-1], "reminder-last")


async def test_closed_dms_are_said_at_once_and_end_a_reminder_later(room):
    ana, bo = room.members(2)
    await remind(room, bo)
    room.env.inject_error("POST", "/channels/*/messages", status=403, code=50007, times=None)
    await remind(room, ana)
    assert says(room.private(ana)[-1], "refusal-reminder-dms-closed")
    assert "daily_reminders" in await tables_holding(room.repo, bo.id)
    await room.wait(DAY)
    assert "daily_reminders" not in await tables_holding(room.repo, ana.id, bo.id)


@pytest.mark.parametrize("trouble", ["post", "server"])
@pytest.mark.parametrize(("minutes", "reminders"), [(10, 1), (70, 0)])
async def test_a_reminder_is_tried_for_an_hour_and_counts_only_if_it_arrives(
    room, trouble, minutes, reminders
):
    [ana], guild = room.members(1), room.env.bot.get_guild(room.guild.id)
    await remind(room, ana)
    if trouble == "post":
        room.env.inject_error("POST", "/channels/*/messages", status=503, times=None)
    guild.unavailable = trouble == "server"
    await room.wait(next_time(19, "UTC", room.clock.now()) - room.clock.now() + minutes * 60)
    room.env.backend.faults.clear()
    guild.unavailable = False
    await room.wait(3600)
    assert sum(says(dm, "reminder-due") for dm in room.dms(ana)) == reminders
    assert (await room.repo.daily_reminders.find(guild.id, ana.id)).unheeded == reminders


async def test_a_failed_reminder_may_have_landed_so_its_retry_has_the_same_nonce(room):
    [ana] = room.members(1)
    await remind(room, ana)
    before = len(room.env.http_requests)
    room.env.inject_error("POST", "/channels/*/messages", status=503, times=4)
    await room.wait(DAY)
    nonces = [request.json["nonce"] for request in room.env.http_requests[before:]]
    assert len(nonces) == 5 and len(set(nonces)) == 1


async def test_a_reminder_is_exported_and_forgotten(room):
    [ana] = room.members(1)
    await remind(room, ana)
    [fact] = [f for f in await room.repo.personal.facts(ana.id) if f["kind"] == "daily_reminder"]
    assert (fact["hour"], fact["zone"]) == (19, "UTC")
    await privacy.forget(room.repo, ana.id, room.clock.now())
    await room.wait(DAY)
    assert len(room.dms(ana)) == 1 and await tables_holding(room.repo, ana.id) == set()


@pytest.mark.parametrize("start", ["2027-03-26T12:00Z", "2027-10-29T12:00Z"])
@pytest.mark.parametrize("hour", [2, 19])
def test_a_reminder_comes_once_a_day_as_the_clocks_change(start, hour):
    times = [at(start)]
    for _ in range(4):
        times.append(next_time(hour, "Europe/Madrid", times[-1]))
    local = [datetime.fromtimestamp(time, ZoneInfo("Europe/Madrid")) for time in times[1:]]
    assert [each.date() - local[0].date() for each in local] == list(map(timedelta, range(4)))
    assert local[0].hour == local[-1].hour == hour
