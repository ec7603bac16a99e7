"""A channel where tables may open is deleted."""

import discord
import pytest

from bot.club.settings import settings_of
from tests.wording import label, says


@pytest.mark.parametrize("while_the_bot_is_off", [False, True])
async def test_deleted_channels_are_dropped_and_moderators_see_why_no_table_opens(
    room, while_the_bot_is_off
):
    role = room.guild.create_role("mods", permissions=discord.Permissions(manage_guild=True))
    ana, mod = room.member("Ana"), room.member("Mod", roles=[role])
    first, second = allowed = [room.guild.create_text_channel(name) for name in ("one", "two")]
    for channel in allowed:
        await room.slash(mod, "admin channels", channel, change="add", reason="quiet")

    async def delete(channel):
        if while_the_bot_is_off:
            await room.env.bot.services.close()
        room.env.backend.delete_channel(channel.id)
        await (room.restart() if while_the_bot_is_off else room.env.settle())
        await room.wait(1)

    await delete(first)
    refusal = await room.slash(ana, "julepe")
    assert str(second.id) in refusal.text and str(first.id) not in refusal.text
    await delete(second)
    for member, command in ((ana, "julepe"), (ana, "night open"), (mod, "admin permissions")):
        assert says(await room.slash(member, command), "refusal-no-channel-left")
    assert says(await room.slash(mod, "admin settings"), "setting-nowhere")
    assert label("log-channels-deleted", left=0) in (await room.slash(mod, "admin log")).text

    await room.slash(mod, "admin channels", change="add", reason="a new home")
    assert (await settings_of(room.repo, room.guild.id)).channels == (room.channel.id,)
    await room.slash(ana, "julepe")
    assert room.table.is_lobby
