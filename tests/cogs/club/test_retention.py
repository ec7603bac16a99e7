"""A server's data goes 30 days after the bot does, and for no other reason."""

import pytest
from simcord.backend.serializers import guild_create_payload

from bot.club.privacy import PURGE_DAYS
from bot.club.wallets import DAY
from cogs.club import retention
from tests.harness import tables_holding


@pytest.fixture(autouse=True)
def fewer_sweeps(monkeypatch):
    monkeypatch.setattr(retention, "SWEEP_SECONDS", DAY)


@pytest.fixture
async def kept(room):
    """Whether the first server, which has a wallet in it, is still there after some days."""
    await room.slash(room.member("Ana"), "chips")

    async def after(days):
        for _ in range(days):
            await room.wait(DAY)
        return bool(await tables_holding(room.repo, room.guild.id))

    return after


async def test_data_goes_thirty_days_after_the_bot(room, kept):
    room.env.backend.remove_guild(room.guild.id)
    await room.env.settle()
    assert await kept(PURGE_DAYS - 1)
    assert not await kept(2)


async def test_inviting_the_bot_again_cancels_it(room, kept):
    backend = room.env.backend
    invitation = guild_create_payload(backend, backend.guilds[room.guild.id])
    del invitation["unavailable"]  # which would make it the end of an outage
    backend.emit("GUILD_DELETE", {"id": str(room.guild.id)})
    assert await kept(PURGE_DAYS - 1)
    assert (await room.repo.servers.removals())[room.guild.id]
    backend.emit("GUILD_CREATE", invitation)
    await room.env.settle()
    assert await room.repo.servers.removals() == {room.guild.id: None}
    assert await kept(3)


async def test_a_removal_while_the_bot_was_down_counts_from_its_return(room, kept):
    await room.env.bot.services.close()
    del room.env.backend.guilds[room.guild.id]
    await room.restart(down_for=40 * DAY)
    assert await kept(PURGE_DAYS - 1)
    assert not await kept(2)


async def test_a_removal_between_two_sessions_is_noticed(room, kept):
    for event in ("shard_disconnect", "shard_connect"):  # a READY that does not list the server
        room.env.bot.dispatch(event, 0)
        await room.env.settle()
    assert not await kept(PURGE_DAYS + 2)


async def test_an_outage_of_the_server_or_of_the_shard_is_no_removal(room, kept):
    room.env.backend.emit("GUILD_DELETE", {"id": str(room.guild.id), "unavailable": True})
    assert await kept(PURGE_DAYS + 2)
    assert room.env.bot.get_guild(room.guild.id).unavailable
    room.env.bot.dispatch("shard_disconnect", 0)
    assert await kept(2)
    room.env.bot.dispatch("shard_resumed", 0)
    assert await kept(2)
    assert await room.repo.servers.removals() == {room.guild.id: None}
