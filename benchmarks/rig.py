"""Bot processes on the loopback stand-in, with its rate limits on."""

import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from tests.standin import BotProcess, Discord


def stand_in() -> Discord:
    return Discord(rate_limits=True, check_schema=False, keep_history=False)


@asynccontextmanager
async def bare_bot(characters: int = 1, buttons: int = 1, file_bytes: int = 1) -> AsyncIterator:
    """The baseline's process, and a function that taps its message."""
    command = [sys.executable, "-m", "benchmarks.bare_bot", *map(str, (characters, buttons))]
    async with stand_in() as discord:
        server = discord.add_server()
        channel, member = server.add_channel(), server.add_member("Ana")
        async with BotProcess(discord, [*command, str(file_bytes)]) as bot:
            member.say(channel)
            [message] = await channel.until(lambda: channel.messages[1:], within=30)
            yield bot, lambda: member.click(message, custom_id="tap:0")


def troubles(discord: Discord, bot: BotProcess) -> list[str]:
    """Anything that Discord refused as malformed, or that the bot logged as an error."""
    errors = [line for line in bot.log.splitlines() if " ERROR " in line]
    if errors:
        print(bot.log.partition(errors[0])[2][:4000], file=sys.stderr)
    return [*discord.traffic.violations, *errors]
