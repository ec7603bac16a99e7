"""/admin settings: each setting is shown and changed on one of its pages."""

from dataclasses import fields

import discord
import pytest

from bot.club.settings import ServerSettings, settings_of
from tests.cogs.club.looking import forge, pick
from tests.cogs.club.test_daily import type_zone
from tests.wording import label, says


@pytest.fixture
def boss(room):
    powers = discord.Permissions(manage_guild=True, manage_roles=True)
    return room.member("Boss", roles=[room.guild.create_role("B", permissions=powers, position=9)])


async def type_figures(room, member, page, **typed):
    [button] = [p for p in page.enabled if p["custom_id"].startswith("settings-figures:")]
    opened = await member.click(page.message, custom_id=button["custom_id"])
    return room._answer(await member.submit_modal(opened, typed)) or room.see(page.message)


async def test_every_setting_can_be_changed_in_one_message(room, either, boss):
    role = room.guild.create_role("Champion", permissions=discord.Permissions.none())
    news, den = map(room.guild.create_text_channel, ("news", "den"))
    await room.env.settle()
    await room.slash(boss, "admin set", weekly_post=news)
    message = (page := await room.slash(boss, "admin settings")).message

    async def choose(menu, *values):
        await room.choose(boss, page, values, menu)
        return room.see(message)

    async def switch(*names):
        for name in names:
            ids = (part["custom_id"] for part in room.see(message).enabled)
            await room.tap(boss, page, custom_id=next(i for i in ids if f":{name}:" in i))

    await choose("setup-language", "es")
    await type_zone(room, boss, page, label("button-change-zone", either.language), "Lima")
    assert news.mention in (await choose("setup-news", news)).text
    assert den.mention in (await choose("setting-pick:weekly_post", den)).text
    await switch("posts_daily", "posts_weekly")
    chips = {"starting_chips": " 2k ", "daily_chips": "0", "gift_cap": "1.500"}
    shown = await type_figures(room, boss, await choose("settings-page", "chips"), **chips)
    assert says(shown, "setting-starting-chips", either.language, value=2000)
    await switch("monthly_seasons")
    stakes = {"min_ante": "2", "max_ante": "50", "min_buy_in": "20", "max_buy_in": "900"}
    await type_figures(room, boss, await choose("settings-page", "limits"), **stakes)
    await choose("setting-pick:channels", den, news)
    usual = {"ante": "10", "buy_in": "200", "rounds": "0", "turn_seconds": "30"}
    usual = {f"default_{name}": typed for name, typed in usual.items()}
    await type_figures(room, boss, await choose("settings-page", "tables"), **usual)
    await choose("setting-house-rule", "julepe:must_beat:true")
    await switch("threads")
    await choose("settings-page", "nights")
    await choose("setting-pick:organiser_role", role)
    await choose("setting-pick:champion_role", role)
    await switch("anyone_opens_nights")

    settings = await settings_of(room.repo, room.guild.id)
    assert set(settings.changes_from(ServerSettings())) == {f.name for f in fields(settings)}
    assert (settings.gift_cap, settings.default_rounds, settings.max_buy_in) == (1500, 0, 900)
    assert (settings.channels, settings.time_zone) == ((news.id, den.id), "America/Lima")

    await choose("setting-pick:champion_role")
    tables = await choose("settings-page", "tables")
    await type_figures(room, boss, tables, **usual | {"default_ante": ""})
    await choose("setting-house-rule", "usual")
    cleared = (await settings_of(room.repo, room.guild.id)).changes_from(settings)
    assert cleared == {"champion_role": None, "default_ante": None, "house_rules": {}}


async def test_a_page_refuses_what_the_command_would(room, boss):
    mighty = room.guild.create_role("Staff", permissions=discord.Permissions(ban_members=True))
    await room.env.settle()
    page = await pick(room, boss, await room.slash(boss, "admin settings"), "limits")
    stakes = {"min_ante": "1", "max_ante": "50", "min_buy_in": "1", "max_buy_in": "40"}
    for typed in ("0", "-5", "all", "50%", "1e9", "1,5"):
        refusal = await type_figures(room, boss, page, **stakes | {"min_ante": typed})
        assert says(refusal, "refusal-option-out-of-range", option=label("form-min-ante"))
    crossed = await type_figures(room, boss, page, **stakes | {"min_ante": "45"})
    assert says(crossed, "refusal-limits-crossed")
    page = await pick(room, boss, page, "nights")
    refusal = await room.choose(boss, page, [mighty], "setting-pick:champion_role")
    assert says(refusal, "refusal-role-too-powerful")

    [ana] = room.members(1)
    for tap in ("settings-page", "settings-figures:chips", "settings-figures-typed:chips"):
        assert says(await forge(room, ana, tap), "refusal-moderators-only")
    assert says(await forge(room, ana, "setting-pick:channels"), "refusal-moderators-only")
    for old in ("setting-switch:gift_cap:1", "setting-pick:language", "settings-figures:nights"):
        assert says(await forge(room, boss, old), "refusal-old-button")
    assert await settings_of(room.repo, room.guild.id) == ServerSettings()
