from datetime import datetime
from zoneinfo import ZoneInfo

import discord
import pytest

from bot.club.settings import settings_of, zone_of
from bot.club.zones import find_zone, suggest_zones
from tests.wording import says


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("Europe/Madrid", "Europe/Madrid"),
        (" madrid ", "Europe/Madrid"),
        ("mexico city", "America/Mexico_City"),
        ("Bogotá", "America/Bogota"),
        ("utc", "UTC"),
        ("UK", "Europe/London"),
        ("India", "Asia/Kolkata"),
        ("Londres", "Europe/London"),
        ("Ciudad de México", "America/Mexico_City"),
        ("Argentina", "America/Argentina/Buenos_Aires"),
        ("Córdoba, Argentina · 18:05", "America/Argentina/Cordoba"),
        ("Asia/Calcutta", "Asia/Calcutta"),
    ],
)
def test_a_zone_is_found_by_its_name_or_its_city(typed, zone):
    assert find_zone(typed) == zone and zone in suggest_zones(typed)


async def test_a_server_keeps_utc_until_it_names_a_real_place(room, either, admin):
    for typed in ("Atlantis", "../etc/passwd", "Etc/GMT+2"):
        assert says(await admin("set", time_zone=typed), "refusal-zone-unknown", either.language)
    for typed in ("EST", "Córdoba", "Spain", "Mérida", "Granada"):
        assert says(await admin("set", time_zone=typed), "refusal-zone-ambiguous", either.language)
    assert (await zone_of(room.repo, room.guild.id)).key == "UTC"
    assert "Europe/Madrid" in (await admin("set", time_zone="madrid")).text
    assert (await zone_of(room.repo, room.guild.id)).key == "Europe/Madrid"


async def test_roles_are_set_logged_and_cleared(room, either, admin):
    role = room.guild.create_role("Organisers")
    shown = await admin("set", organiser_role=role, anyone_opens_nights=False)
    assert f"<@&{role.id}>" in shown.text and f"<@&{role.id}>" in (await admin("log")).text
    await admin("set", clear="organiser_role")
    settings = await settings_of(room.repo, room.guild.id)
    assert (settings.organiser_role, settings.anyone_opens_nights) == (None, False)


async def test_nobody_gains_through_the_champions_role_what_they_could_not_give(room, admin):
    plain = room.guild.create_role("Champion", permissions=discord.Permissions.none())
    mighty = room.guild.create_role("Staff", permissions=discord.Permissions(ban_members=True))
    assert says(await admin("set", champion_role=mighty), "refusal-role-too-powerful")
    assert says(await admin("set", champion_role=plain), "refusal-role-out-of-reach")
    powers = discord.Permissions(manage_guild=True, manage_roles=True)
    boss = room.member(
        "Boss", roles=[room.guild.create_role("Boss", permissions=powers, position=9)]
    )
    await room.slash(boss, "admin set", reason="glory", champion_role=plain)
    assert (await settings_of(room.repo, room.guild.id)).champion_role == plain.id


async def test_zones_are_suggested_as_a_moderator_types(room, admin):
    suggested = await admin.member.autocomplete(room.channel, "admin set", "time_zone", "madr")
    assert [choice["value"] for choice in suggested] == ["Europe/Madrid"]


async def test_the_champions_role_may_have_only_permissions_that_are_known_to_be_harmless(room):
    powers = discord.Permissions(manage_guild=True, manage_roles=True)
    named = ("pin_messages", "bypass_slowmode", "manage_events")
    refused = [discord.Permissions(**{name: True}) for name in named] + [
        discord.Permissions(1 << 60)
    ]
    roles = [room.guild.create_role("Champion", permissions=each) for each in refused]
    chatty = discord.Permissions(send_messages=True, attach_files=True)
    local, plain = (room.guild.create_role(name, permissions=chatty) for name in ("Local", "Plain"))
    room.guild.create_text_channel(
        "lounge", overwrites={local: discord.PermissionOverwrite(manage_messages=True)}
    )
    boss = room.member("Boss", roles=[room.guild.create_role("B", permissions=powers, position=20)])
    for role in (*roles, local, plain):
        answer = await room.slash(boss, "admin set", reason="glory", champion_role=role)
        assert says(answer, "refusal-role-too-powerful") == (role is not plain)
    assert (await settings_of(room.repo, room.guild.id)).champion_role == plain.id


async def test_the_zone_that_was_meant_comes_first_with_the_time_there(room, either, admin):
    async def offered(typed):
        choices = await admin.member.autocomplete(room.channel, "admin set", "time_zone", typed)
        return {choice["value"]: choice["name"] for choice in choices}

    for typed, meant in {
        "Spain": "Europe/Madrid",
        "España": "Europe/Madrid",
        "CET": "Europe/Madrid",
        "EST": "America/New_York",
        "UK": "Europe/London",
        "lond": "Europe/London",
        "India": "Asia/Kolkata",
        "Chile": "America/Santiago",
        "brasil": "America/Sao_Paulo",
    }.items():
        assert next(iter(await offered(typed))) == meant
    assert {"Europe/Madrid", "America/Argentina/Cordoba"} <= set(await offered("Córdoba"))
    [label] = (await offered("Londres")).values()
    there = datetime.fromtimestamp(room.clock.now(), ZoneInfo("Europe/London"))
    assert label.startswith(
        either("London, United Kingdom", "Londres, Reino Unido") + f" · {there:%H}:"
    )
