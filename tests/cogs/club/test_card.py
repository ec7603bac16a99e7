"""The club card: where it appears, and that its buttons need no command."""

import discord
import pytest
from simcord.backend.serializers import guild_create_payload

from bot.club.settings import settings_of
from bot.games.catalog import GAMES
from tests.wording import label, says

MANAGER = discord.Permissions(manage_guild=True)


def cards(room, channel=None):
    return [seen for seen in room.public(channel) if seen.has("practise")]


def muted(guild):
    return {guild.default_role: discord.PermissionOverwrite(send_messages=False)}


async def mention(room, member):
    await member.send(room.channel, f"hello <@{room.env.bot.user.id}>")
    return cards(room)[-1]


async def test_joining_a_server_posts_one_card_where_the_bot_may(room):
    guild = room.env.create_guild()
    closed = guild.create_text_channel("rules", overwrites=muted(guild))
    channels = [closed, guild.create_text_channel("general"), guild.create_text_channel("more")]
    # simcord announces a server before it has any channels, so announce it again.
    backend = room.env.backend
    joined = guild_create_payload(backend, backend.guilds[guild.id]) | {"unavailable": None}
    backend.emit("GUILD_CREATE", joined)
    await room.env.settle()
    assert [len(cards(room, channel)) for channel in channels] == [0, 1, 0]


async def test_a_mention_brings_the_card_but_not_a_flood_of_them(room):
    [ana] = room.members(1)
    await ana.send(room.channel, "hello everybody")
    assert cards(room) == []
    for _ in range(3):
        card = await mention(room, ana)
    await room.wait(61)
    await ana.send(room.channel, "nice", reply_to=card.message)
    assert len(cards(room)) == 1
    await mention(room, ana)
    assert len(cards(room)) == 2


async def test_a_card_that_discord_refuses_is_no_incident(room):
    room.env.inject_error("POST", "/channels/*/messages", status=403, code=50013)
    await room.member("Ana").send(room.channel, f"<@{room.env.bot.user.id}>")
    assert cards(room) == [] and room.incidents.logged == []


@pytest.mark.parametrize("game", list(GAMES))
async def test_practise_deals_at_once_and_a_second_tap_opens_nothing(room, game):
    [ana] = room.members(1)
    card = await mention(room, ana)
    first, second = [await room.tap(ana, card, custom_id=f"practise:{game}") for _ in range(2)]
    assert first.has("challenge-move") and first.parts[-1] == second.parts[-1]
    assert not room.tables.live and len(room.public()) == 1


async def test_open_a_table_shows_one_that_waits_and_otherwise_finds_room(room):
    ana, bo = room.members(2)
    card, agree = await mention(room, ana), label("button-pay-open", chips=100)
    await room.tap(ana, await room.tap(ana, card, custom_id="open:julepe"), agree)
    assert says(await room.tap(bo, card, custom_id="open:julepe"), "lobby-already-open")
    assert [await room.wallet(ana), len(room.table.players)] == [900, 1]
    question = await room.tap(bo, card, custom_id="open:poker-roulette")
    for _ in range(2):
        await room.tap(bo, question, agree)
    assert [await room.wallet(bo), len(room.channel.threads)] == [900, 1]
    assert (await room.tables.in_channel(room.channel.threads[0].id)).host_id == bo.id


async def test_a_moderator_sets_the_club_up_and_reposts_the_card(room):
    ana = room.member("Ana")
    mod = room.member("Mod", roles=[room.guild.create_role("mods", permissions=MANAGER)])
    card = await mention(room, ana)
    assert says(await room.tap(ana, card, label("button-set-up")), "refusal-moderators-only")
    page = await room.tap(mod, card, label("button-set-up"))
    await room.choose(mod, page, ["es"], "setup-language")
    await room.tap(mod, page, label("button-tables-here"))
    settings = await settings_of(room.repo, room.guild.id)
    assert (settings.language, settings.channels) == ("es", (room.channel.id,))
    await room.tap(mod, page, label("button-post-card"))
    assert label("button-practise", "es") in cards(room)[-1].labels
    for name in ("second", "third"):
        channel = room.guild.create_text_channel(name)
        await room.slash(mod, "admin channels", channel, change="add", reason="more room")
    assert not (await room.tap(mod, card, label("button-set-up"))).has("setup-channels")
    await room.tap(mod, page, custom_id=room.see(page.message).id_of("setup-channels"))
    assert len((await settings_of(room.repo, room.guild.id)).channels) == 3
