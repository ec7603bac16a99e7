import asyncio

import aiohttp
import pytest

from . import Unanswered
from .faults import Faults
from .tiny_bot import panel

HELLO = {"content": "hello"}


async def test_each_channel_has_a_bucket_with_real_headers(discord, channel, rest):
    discord.rate_limits.enabled, discord.rate_limits.per_channel = True, (5, 60)
    replies = [await rest("POST", f"/channels/{channel.id}/messages", HELLO) for _ in range(6)]
    assert [reply.headers["X-RateLimit-Remaining"] for reply in replies] == list("432100")
    assert [reply.status for reply in replies] == [200] * 5 + [429]
    assert "Via" in replies[-1].headers
    assert 0 < replies[-1].body["retry_after"] <= 60
    other = channel.server.add_channel()
    assert (await rest("POST", f"/channels/{other.id}/messages", HELLO)).status == 200


async def test_the_library_can_keep_within_the_buckets(client, discord, channel):
    discord.rate_limits.enabled, discord.rate_limits.per_channel = True, (2, 0.05)
    for _ in range(5):
        await client.get_channel(channel.id).send("hello")
    assert (len(channel.messages), discord.traffic.rate_limited) == (5, {})


async def test_tokens_escape_the_global_limit_but_have_their_own(discord, table, ana, rest):
    limits = discord.rate_limits
    limits.enabled, limits.whole_bot, limits.per_token = True, (2, 60), (1, 60)
    discord.traffic.reset()
    assert [(await rest("GET", "/users/@me")).status for _ in range(3)] == [200, 200, 429]
    tap = ana.click(table, "Tap")
    await rest("POST", f"/interactions/{tap.id}/{tap.token}/callback", {"type": 6})
    path = f"/webhooks/{discord.bot.id}/{tap.token}"
    assert [(await rest("POST", path, HELLO)).status for _ in range(2)] == [200, 429]
    traffic = discord.traffic
    assert (traffic.counted, traffic.exempt) == (3, 3)
    assert traffic.rate_limited == {"global": 1, "user": 1}


@pytest.mark.parametrize("after", [False, True])
async def test_a_fault_strikes_before_or_after_the_effect(discord, channel, rest, after):
    path = f"/channels/{channel.id}/messages"
    discord.faults.add("POST", "/channels/*/messages", status=503, after=after)
    discord.faults.add("POST", "/channels/*/messages", drop=True, after=after)
    assert (await rest("GET", "/users/@me")).status == 200
    assert (await rest("POST", path, HELLO)).status == 503
    with pytest.raises(aiohttp.ClientConnectionError):
        await rest("POST", path, HELLO)
    assert len(channel.messages) == 2 * after
    assert (await rest("POST", path, HELLO)).status == 200
    discord.assert_clean()


async def test_a_retry_with_the_same_nonce_posts_once(client, discord, channel):
    fault = discord.faults.add("POST", status=429, retry_after=0.01, after=True, times=2)
    await client.get_channel(channel.id).send("hello")
    assert (fault.hits, len(channel.messages)) == (2, 1)


async def test_latency_counts_against_the_deadline(discord, table, ana, rest):
    discord.answer_within = 0.05
    discord.faults.add(path="/interactions/*", delay=0.06)
    tap = ana.click(table, "Tap")
    reply = await rest("POST", f"/interactions/{tap.id}/{tap.token}/callback", {"type": 6})
    assert reply.body["code"] == 10062


async def test_an_answer_queues_behind_every_byte_on_a_thin_uplink(discord, table, ana, rest):
    discord.traffic.reset()
    await rest("GET", "/users/@me")
    assert 200 < discord.traffic.bytes_received < 600  # with no body at all
    discord.answer_within, discord.uplink.bits_a_second = 0.2, 1e6
    upload = asyncio.create_task(rest("GET", "/users/@me", {"padding": "x" * 50_000}))
    while discord.traffic.bytes_received < 50_000:  # noqa: ASYNC110
        await asyncio.sleep(0)
    tap = ana.click(table, "Tap")
    reply = await rest("POST", f"/interactions/{tap.id}/{tap.token}/callback", {"type": 6})
    assert (reply.body["code"], (await upload).status) == (10062, 200)


def test_chance_follows_the_seed():
    def strikes(seed):
        faults = Faults(seed)
        faults.add(status=500, chance=0.25)
        return [faults.draw("GET", "/") is not None for _ in range(200)]

    assert strikes(1) == strikes(1) != strikes(2)
    assert 30 < sum(strikes(1)) < 70


async def test_a_revoked_token_is_refused_and_an_unknown_route_reported(discord, rest):
    assert (await rest("GET", "/guilds/1/members")).status == 404
    discord.revoke_token()
    assert (await rest("GET", "/users/@me")).status == 401
    assert len(discord.traffic.violations) == 1


@pytest.fixture
def answering(client):
    @client.event
    async def on_interaction(interaction):
        await interaction.response.edit_message(view=panel("tapped"))


async def test_a_resumed_session_hears_what_it_missed_once(answering, discord, table, ana):
    discord.gateway.drop(shard=1)
    await asyncio.gather(ana.click(table, "Tap"), ana.click(table, "Tap"))
    assert (discord.gateway.resumes, discord.gateway.identifies, table.edits) == (1, 2, 2)
    assert discord.gateway.heartbeats >= 3
    discord.assert_clean()


async def test_a_lost_session_loses_its_events(answering, discord, table, ana):
    discord.gateway.drop(shard=1, resumable=False)
    discord.answer_within = 0.3
    lost = ana.click(table, "Tap")
    discord.answer_within = 3
    await discord.until(lambda: discord.gateway.shards == {0, 1})
    await ana.click(table, "Tap")
    with pytest.raises(Unanswered):
        await lost
    assert (discord.gateway.resumes, discord.gateway.identifies, table.edits) == (0, 3, 1)
