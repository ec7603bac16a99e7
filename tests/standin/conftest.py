"""The stand-in's own tests play both sides: a member, and discord.py in this process."""

import asyncio

import aiohttp
import pytest
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route

from . import TOKEN, Discord
from .tiny_bot import TinyClient, panel


@pytest.fixture
async def discord():
    async with Discord(shard_count=2, rate_limits=False) as discord:
        yield discord


@pytest.fixture
def channel(discord):
    return discord.add_server(shard=1).add_channel()


@pytest.fixture
def ana(channel):
    return channel.server.add_member("ana", nick="Anita", locale="es-419")


@pytest.fixture
async def client(discord, channel, monkeypatch):
    monkeypatch.setattr(Route, "BASE", discord.api_url)
    monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(discord.gateway_url))
    async with TinyClient() as client:
        await client.login(TOKEN)
        connection = asyncio.create_task(client.connect())
        await asyncio.wait_for(client.wait_until_ready(), 10)
        yield client
    await connection


@pytest.fixture
def heard(client):
    """The client's next event of a kind."""
    return lambda event: client.wait_for(event, timeout=5)


@pytest.fixture
async def table(client, channel):
    """A public message with one button."""
    sent = await client.get_channel(channel.id).send(view=panel("table"))
    return channel.by_id[sent.id]


@pytest.fixture
async def rest(discord):
    """A bare request, with none of discord.py's checks and retries."""
    async with aiohttp.ClientSession(headers={"Authorization": f"Bot {TOKEN}"}) as session:

        async def request(method, path, body=None):
            async with session.request(method, discord.api_url + path, json=body) as response:
                response.body = await response.json() if response.status != 204 else None
                return response

        yield request
