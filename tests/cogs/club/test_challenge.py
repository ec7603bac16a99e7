from datetime import UTC, datetime, timedelta

import discord
import pytest

from bot.club.budget import ALLOWANCES, Allowance, Cost
from tests.cogs.club.alone import bold, key_of, play_on
from tests.cogs.club.looking import downloads, forge, press
from tests.wording import label, says


async def test_the_daily_deals_from_the_first_card_to_the_next_days_records(room, either):
    ana, bo, cy = room.members(3)
    language = either.language
    room.env.bot.services.attempts.new_secret = lambda size: "5a" * size
    await room.slash(bo, "julepe")  # the channel's own table is no obstacle
    seen = await room.slash(ana, "challenge")
    day = key_of(seen).partition(".")[0]  # all that an earlier release put in its buttons
    assert says(
        await forge(room, ana, f"challenge-review:{day}"), "refusal-challenge-unfinished", language
    )
    assert seen.pictures and not seen.has("challenge-hint")
    assert says(
        await forge(room, ana, f"challenge-hint:{day}:1"),
        "refusal-hints-only-in-practice",
        language,
    )
    seen = await play_on(room, ana, seen, room.rng.choice)
    assert says(seen, "challenge-score", language) and "Ana" in seen.text
    assert (await room.slash(ana, "challenge")).text == seen.text and await room.wallet(ana) == 1000

    review = await room.tap(ana, seen, label("button-review", language))
    assert says(review, "review-title", language)
    assert says(review, "review-made", language) != (
        label("alone-charged-brief", language, chips=0) in seen.text
    )
    await room.tap(ana, seen, label("button-challenge-share", language))
    shared = room.public()[-1]
    assert says(shared, "challenge-shared", language) and not shared.pictures
    assert (await room.tap(cy, shared, label("challenge-title", language))).has("challenge-seal")

    await room.tap(ana, seen, label("button-seal", language))
    assert downloads(room, ana) == {}
    await room.wait(24 * 3600)
    await room.tap(ana, await room.slash(ana, "challenge"), label("button-seal", language))
    assert len(downloads(room, ana)[f"daily-{day}.jsonl"].splitlines()) == 6


@pytest.mark.usefixtures("quick_experts", "quick_coach")
async def test_share_needs_the_right_to_write_and_posts_once_in_a_while(room, monkeypatch):
    monkeypatch.setitem(ALLOWANCES, Cost.POST, Allowance(1, 60))
    [ana] = room.members(1)
    silent = {ana: discord.PermissionOverwrite(send_messages=False)}
    rules = room.guild.create_text_channel("rules", overwrites=silent)
    await room.env.settle()
    result = await play_on(room, ana, await room.slash(ana, "challenge"))
    muted, share = await room.slash(ana, "challenge", rules), label("button-challenge-share")
    assert says(await room.tap(ana, muted, share), "refusal-cannot-share-here")
    await room.tap(ana, result, share)
    assert says(await room.tap(ana, result, share), "spent-post")
    assert (len(room.public()), room.public(rules)) == (1, [])


async def wait_until(room, day, hour, minute=0):
    """By UTC, in January 2026, whose fifth is a Monday."""
    at = datetime(2026, 1, day, tzinfo=UTC) + timedelta(hours=hour, minutes=minute)
    await room.wait(at.timestamp() - room.clock.now())


async def play_the_day(room, member):
    return await play_on(room, member, await room.slash(member, "challenge"))


@pytest.mark.usefixtures("quick_experts", "quick_coach")
async def test_a_streak_stands_when_the_zone_moves_east_past_a_date(room, admin):
    [ana] = room.members(1)
    for day in (5, 6):
        await wait_until(room, day, 20)
        await play_the_day(room, ana)
    await admin("set", time_zone="Australia/Sydney")
    assert says(await room.slash(ana, "challenge"), "challenge-streak", streak=2)  # no second set
    await wait_until(room, 7, 20)
    third = await play_the_day(room, ana)
    assert key_of(third).startswith("2026-01-08") and says(third, "challenge-streak", streak=3)


@pytest.mark.usefixtures("quick_experts", "quick_coach")
async def test_each_evening_has_one_set_when_the_zone_moves_west(room, admin):
    ana, bo = room.members(2)
    await wait_until(room, 6, 1)  # Monday at 19:00 in Mexico City
    monday = key_of(await play_the_day(room, ana))
    await wait_until(room, 6, 1, 5)
    await admin("set", time_zone="America/Mexico_City")
    assert {key_of(await room.slash(member, "challenge")) for member in (ana, bo)} == {monday}
    await wait_until(room, 7, 1)
    tuesday = await play_the_day(room, ana)
    assert key_of(await room.slash(bo, "challenge")) == key_of(tuesday) != monday
    assert says(tuesday, "challenge-streak", streak=2)


@pytest.mark.usefixtures("quick_experts", "quick_coach")
async def test_once_the_day_is_over_a_hand_compares_with_the_winners_and_the_experts(room):
    ana, bo, cy = room.members(3)
    key = key_of(await play_the_day(room, ana))
    standing = await play_on(room, bo, await room.slash(bo, "challenge"), bold)
    assert standing.text.count("mistakes cost") == 2 and not standing.has("compare")
    for tap in (f"compare:{key}:best:1:0", f"compare:{key}:expert:1:0", f"share-hand:{key}:1:0"):
        assert says(await forge(room, ana, tap), "refusal-deals-still-open")

    await room.wait(24 * 3600)
    assert says(await forge(room, cy, f"compare:{key}:best:1:0"), "refusal-nothing-to-compare")
    seen = await press(
        room, ana, await forge(room, ana, "daily-yesterday"), label("button-compare")
    )
    assert says(seen, "compare-chose", player="Ana") and says(seen, "compare-chose", player="Bo")
    seen = await press(room, ana, seen, label("button-compare-with", rival="expert"))
    assert "🤖 Expert" in seen.text and label("button-compare-with", rival="best") in seen.labels
    assert label("button-compare-last") in (await play_the_day(room, ana)).labels
