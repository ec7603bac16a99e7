"""What a server costs when nobody is playing. There is no target: it feeds a capacity estimate."""

from benchmarks.report import Run, milliseconds
from benchmarks.rig import stand_in
from tests.standin import BotProcess

CHANNELS = 30
MESSAGES_AT_ONCE = 250


async def servers(run: Run) -> None:
    """An idle server, and members' chatter."""
    count, messages = run.scale(2_500, 250), run.scale(20_000, 2_000)
    async with stand_in() as discord:
        home = discord.add_server()
        channel, member = home.add_channel(), home.add_member("Ana")

        async def caught_up() -> None:
            """Events are handled in order, so an answer means that those before it were."""
            await member.slash(channel, "help")

        async with BotProcess(discord, database_url=run.database("servers")) as bot:
            await caught_up()
            rss = bot.rss_bytes
            for number in range(count):
                server = discord.add_server()
                for _ in range(CHANNELS):
                    server.add_channel()
                if (number + 1) % 50 == 0:
                    await caught_up()
            size, cpu = (bot.rss_bytes - rss) / count, bot.cpu_seconds
            for number in range(messages):
                member.say(channel)
                if (number + 1) % MESSAGES_AT_ONCE == 0:
                    await caught_up()
            cpu = (bot.cpu_seconds - cpu) / messages
    run.note(f"A server of {CHANNELS} channels holds {size / 1e3:.0f} kB")
    run.note(f"A member's message takes {milliseconds(cpu)} of CPU")
