"""`tapete run` as its operator sees it: the real process, on the loopback stand-in."""

import asyncio
import os
import socket
import sqlite3
import sys
from contextlib import closing, suppress

import aiohttp
import pytest
from prometheus_client.parser import text_string_to_metric_families

from bot.app import healthcheck
from bot.app.config import Settings
from tests.standin import BotProcess, Discord


@pytest.fixture
async def discord():
    async with Discord(rate_limits=False) as discord:
        yield discord


@pytest.fixture
def port():
    """Below those that the system hands out, or another test could get it before the bot does."""
    for number in range(20_000 + os.getpid() % 10_000, 32_768):
        with suppress(OSError), socket.create_server(("127.0.0.1", number)):
            return number
    raise AssertionError("no port is free")


async def get(port, path):
    async with aiohttp.request("GET", f"http://127.0.0.1:{port}{path}") as response:
        return response.status, await response.text()


async def metrics(port):
    _, text = await get(port, "/metrics")
    return {
        (sample.name, *sample.labels.values()): sample.value
        for family in text_string_to_metric_families(text)
        for sample in family.samples
    }


async def eventually(ask, is_right):
    async with asyncio.timeout(30):
        while not is_right(answer := await ask()):  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    return answer


async def health_once(port, status):
    return (await eventually(lambda: get(port, "/health"), lambda got: got[0] == status))[1]


async def logged(bot, words):
    async def read():
        return bot.log

    with suppress(TimeoutError):
        await eventually(read, lambda log: words in log)
    assert words in bot.log


def first_move(channel):
    for message in channel.by_id.values():
        for button in message.buttons:
            if button.custom_id.startswith("move:") and not button.disabled:
                return channel.server.members[message.viewer_id], message, button.custom_id
    return None


async def test_the_endpoint_follows_play_and_outages(discord, port):
    server = discord.add_server()
    channel, ana, bo = server.add_channel(), server.add_member("ana"), server.add_member("bo")
    async with BotProcess(discord, METRICS_PORT=port) as bot:
        assert await health_once(port, 200) == '{"gateway": "up", "database": "up"}'
        assert f"on 127.0.0.1, port {port}" in bot.log
        assert (await metrics(port))["tapete_tables",] == 0

        discord.faults.add("POST", "/webhooks/*", status=429, times=1)
        lobby = await ana.slash(channel, "julepe").shown()
        await bo.click(lobby, "Join")
        await ana.click(lobby, "Start")
        member, panel, move = await channel.until(lambda: first_move(channel))
        await member.click(panel, custom_id=move)
        seen = await eventually(
            lambda: metrics(port), lambda got: got["tapete_answer_seconds_count",] == 4
        )
        assert seen["tapete_tables",] == 1
        assert (seen["tapete_moves_total", "member"], seen["tapete_moves_total", "bot"]) == (1, 0)
        assert seen["tapete_answer_seconds_bucket", "+Inf"] == 4
        assert sum(n for key, n in seen.items() if key[0] == "tapete_rate_limited_total") == 1
        assert seen["tapete_event_loop_lag_seconds",] > 0
        assert seen["tapete_redraw_wait_seconds",] >= 0

        with closing(sqlite3.connect(bot.folder / "tapete.db")) as intruder:
            intruder.execute("BEGIN IMMEDIATE")
            await server.add_member("cy").slash(server.add_channel(), "julepe").shown()
            assert await health_once(port, 503) == '{"gateway": "up", "database": "down"}'

        discord.gateway.drop(resumable=False)
        await eventually(lambda: get(port, "/health"), lambda got: '"gateway": "down"' in got[1])
        await eventually(lambda: get(port, "/health"), lambda got: '"gateway": "up"' in got[1])
        assert await bot.terminate() == 0


async def test_a_start_waits_when_the_days_logins_are_running_out(discord, port):
    discord.gateway.identifies = 900
    bot = BotProcess(discord, METRICS_PORT=port)
    try:
        await bot.start(ready=False)
        await logged(bot, "Only 100 of today's 1000 logins are left, so this start waits 864 s")
        assert await get(port, "/health") == (503, '{"gateway": "down", "database": "up"}')
        assert await bot.terminate() == 0
    finally:
        await bot.close()
    assert discord.gateway.identifies == 900


async def last_words(bot):
    try:
        await bot.start(ready=False)
        assert await bot.wait() == 1
    finally:
        await bot.close()
    assert "Traceback" not in bot.log and bot.discord.gateway.identifies == 0
    return bot.log.splitlines()[-1]


async def test_a_taken_port_is_one_clear_line(discord, port):
    with socket.create_server(("127.0.0.1", port)):
        line = await last_words(BotProcess(discord, METRICS_PORT=port))
    assert line.endswith(f"METRICS_PORT {port}: Address already in use")


async def test_a_missing_extra_is_one_clear_line(discord, port):
    without = "import sys; sys.modules['prometheus_client'] = None; import runpy; "
    command = [
        sys.executable,
        "-c",
        without + "runpy.run_module('bot', run_name='__main__')",
        "run",
    ]
    line = await last_words(BotProcess(discord, command, METRICS_PORT=port))
    assert line.startswith("tapete: METRICS_PORT needs the metrics extra")


async def test_the_containers_health_check_follows_the_endpoint(discord, port, monkeypatch):
    monkeypatch.setattr(healthcheck, "settings_for", lambda _: Settings(metrics_port=port))
    assert await asyncio.to_thread(healthcheck.main) == 1
    async with BotProcess(discord, METRICS_PORT=port):
        await health_once(port, 200)
        assert await asyncio.to_thread(healthcheck.main) == 0
        with discord.gateway.outage():
            await health_once(port, 503)
            assert await asyncio.to_thread(healthcheck.main) == 1
