import signal
import sys

import pytest

from . import BotExited, BotProcess, tiny_bot

COMMAND = [sys.executable, tiny_bot.__file__]


async def test_two_processes_share_the_shards_and_one_is_restarted(discord, channel, ana):
    async def answerer(where):
        return (await ana.slash(where, "who").shown()).text

    async with (
        BotProcess(discord, COMMAND, SHARD_COUNT=2, SHARD_IDS=0) as first,
        BotProcess(discord, COMMAND, SHARD_COUNT=2, SHARD_IDS=1) as second,
    ):
        assert await answerer(channel) == f"pid {second.pid}"
        assert await answerer(ana.dm) == f"pid {first.pid}"
        assert 10**7 < first.rss_bytes < 10**9
        assert first.cpu_seconds > 0

        assert await second.kill() == -signal.SIGKILL
        await discord.until(lambda: discord.gateway.shards == {0})
        await second.restart()
        assert await answerer(channel) == f"pid {second.pid}"
        assert await first.terminate() == 0
    assert "Goodbye" in first.log
    assert not second.running
    discord.assert_clean()


async def test_the_environment_is_minimal_and_an_early_exit_shows_the_log(discord, monkeypatch):
    monkeypatch.setenv("OUTSIDE", "leak")
    command = ["sh", "-c", 'echo "[$OUTSIDE] $DATABASE_URL $DISCORD_API_URL"; exit 3']
    bot = BotProcess(discord, command, database_url="sqlite:///x", DISCORD_API_URL="elsewhere")
    with pytest.raises(BotExited, match="exited with 3"):
        async with bot:
            pass
    assert bot.log == f"[] sqlite:///x {discord.api_url}\n"
