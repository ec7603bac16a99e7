"""The weekly post and the monthly close of season, through the real cogs."""

import discord
import pytest

from bot.club.calendar import day_of, next_month, start_of
from bot.club.settings import settings_of, zone_of
from bot.club.wallets import DAY
from storage.errors import Unavailable
from storage.stores.routines import RoutineKind
from tests.club.rating.games import earn_places
from tests.cogs.club.looking import ranked
from tests.wording import label, says

MESSAGES = "/channels/*/messages"


@pytest.fixture
async def news(room, admin, play):
    """The post's channel, in a week in which a game was played."""
    channel = room.guild.create_text_channel("news")
    await room.env.settle()
    await admin("set", weekly_post=channel)
    await play(room.members(3), "poker-roulette")
    return channel


async def until_due(room):
    return await room.repo.routines.due(room.guild.id, RoutineKind.WEEKLY_POST) - room.clock.now()


def posts(room, channel):
    return [seen for seen in room.public(channel) if seen.labels]


async def test_monday_brings_the_winners_the_pot_and_the_next_night(room, either, admin, news):
    language, mo = either.language, admin.member
    await admin("set", language=language)
    assert f"<#{news.id}>" in (await admin("settings")).text
    winners = [row for row in ranked(await room.slash(mo, "leaderboard")) if row[1] > 0]
    await room.wait(await until_due(room) - 3600)
    hidden = {room.guild.default_role: discord.PermissionOverwrite(view_channel=False)}
    hidden |= dict.fromkeys((mo, room.guild.me), discord.PermissionOverwrite(view_channel=True))
    staff = room.guild.create_text_channel("staff", overwrites=hidden)
    await room.env.settle()
    await room.slash(mo, "night open", staff, at="in 3 hours")
    await room.slash(mo, "night open", at="in 5 hours")
    assert len(await room.repo.nights.open_on(room.guild.id)) == 2 and posts(room, news) == []

    await room.wait(3601)
    [post] = posts(room, news)
    assert ranked(post) == winners and says(post, "weekly-pot", language)
    assert says(post, "weekly-next-night", language, channel=room.channel.mention)
    board = await room.tap(mo, post, label("button-weekly-board", language))
    assert says(board, "board-period-week", language)
    await room.restart()
    await room.wait(600)
    assert len(posts(room, news)) == 1


@pytest.mark.parametrize("arrived", [True, False])
async def test_after_a_long_stop_in_mid_post_there_is_one(room, news, monkeypatch, arrived):
    messenger = room.env.bot.services.messenger
    send = messenger.send

    async def cut_off(*args, **options):
        if arrived:
            await send(*args, **options)
        raise Unavailable("nothing more is stored")

    monkeypatch.setattr(messenger, "send", cut_off)
    await room.wait(await until_due(room) + 1)
    assert len(posts(room, news)) == arrived
    await room.restart(down_for=3600)
    await room.wait(2)
    assert len(posts(room, news)) == 1 and await until_due(room) > 6 * DAY


@pytest.mark.parametrize("mended_by", ["allowing it", "another channel"])
async def test_a_refused_post_is_logged_and_comes_once_that_is_mended(room, admin, news, mended_by):
    room.env.inject_error(
        "POST", f"/channels/{news.id}/messages", status=403, code=50013, times=None
    )
    await room.wait(await until_due(room) + 3600)
    assert posts(room, news) == []
    assert says(await admin("log"), "log-unposted", channel=news.mention)
    if mended_by == "allowing it":
        room.env.backend.faults.clear()
    else:
        await admin("set", weekly_post=(news := room.channel))
    await room.wait(DAY)
    assert len(posts(room, news)) == 1


async def test_a_long_stop_loses_no_post_where_the_bot_may_not_look_back(room, admin, news):
    blind = {room.guild.default_role: discord.PermissionOverwrite(read_message_history=False)}
    news = room.guild.create_text_channel("blind", overwrites=blind)
    await room.env.settle()
    await admin("set", weekly_post=news)
    room.env.inject_error("POST", MESSAGES, status=503, times=2)
    await room.wait(await until_due(room) + 2)
    assert posts(room, news) == []
    await room.restart(down_for=DAY)
    await room.wait(DAY)
    assert len(posts(room, news)) == 1


async def test_a_passing_failure_only_delays_it(room, news):
    room.env.inject_error("POST", MESSAGES, status=503, times=2)
    await room.wait(await until_due(room) + 2)
    assert posts(room, news) == []
    await room.wait(DAY)
    assert len(posts(room, news)) == 1


async def test_a_closed_channel_is_refused_and_the_post_can_be_stopped(room, admin, news):
    silent = {room.guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    rules = room.guild.create_text_channel("rules", overwrites=silent)
    await room.env.settle()
    assert says(await admin("set", weekly_post=rules), "refusal-cannot-post-there")
    assert (await settings_of(room.repo, room.guild.id)).weekly_post == news.id
    wait = await until_due(room)
    await admin("set", clear="weekly_post")
    await room.wait(wait + 60)
    assert posts(room, news) == []


async def test_the_season_says_when_it_ends_and_then_does(room, either, admin, play):
    ana, _ = players = room.members(2)
    await admin("set", monthly_seasons=True, time_zone="Tokyo")
    await play(players, "poker-roulette")
    zone = await zone_of(room.repo, room.guild.id)
    end = start_of(next_month(day_of(room.clock.now(), zone)), zone)
    await earn_places(room.repo, room.guild.id, [each.id for each in players], end - DAY)
    board = await room.slash(ana, "leaderboard")
    assert says(board, "board-season-ends", either.language, at=f"{end:.0f}")
    await room.restart(down_for=end - room.clock.now() - 60)
    await room.wait(61)
    assert ranked(await room.slash(ana, "hall-of-fame")) == ranked(board)[:2]
    assert says(await admin("log"), "log-month", either.language, season=1)
