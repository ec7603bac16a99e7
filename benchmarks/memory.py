"""Whether a finished game leaves anything behind."""

import asyncio

from benchmarks.party import PATIENCE_SECONDS, Club, Party
from benchmarks.report import Run, megabytes, milliseconds
from benchmarks.rig import stand_in, troubles
from tests.process.players import leave
from tests.standin import BotProcess

TABLES = 40
TABLES_WITH_PICTURES = 10  # they are half of what so short a game costs
BUSY_AT_ONCE = 4
# One forgotten table would be several times this.
FLAT_BYTES_A_GAME = 1000


async def memory(run: Run) -> None:
    """Memory over 10,000 finished games."""
    games, sizes = run.scale(10_000, 400), []
    async with stand_in() as discord:
        club = Club(discord)
        parties = [club.add_party("julepe", 2) for _ in range(TABLES)]
        for party in parties[TABLES_WITH_PICTURES:]:
            party.channel.deny("attach_files")
        async with (
            BotProcess(discord, database_url=run.database("memory")) as bot,
            asyncio.TaskGroup() as group,
        ):
            busy = asyncio.Semaphore(BUSY_AT_ONCE)
            playing = [group.create_task(_short_games(party, busy)) for party in parties]
            for tenth in range(1, 11):
                goal = games * tenth // 10
                await discord.until(lambda goal=goal: club.tally.games >= goal, within=None)
                sizes.append(bot.rss_bytes)
                run.note(f"{goal:,} games: {megabytes(sizes[-1])}")
            for task in playing:
                task.cancel()
            problems, cpu = troubles(discord, bot), bot.cpu_seconds / games
    if problems:
        raise AssertionError(problems[:3])
    run.note(f"{milliseconds(cpu)} of CPU a game")
    # The first half fills the caches of words and sprites, which have a fixed size.
    growth = (sizes[-1] - sizes[4]) / (games / 2)
    target = f"Flat over {games:,} games (under {FLAT_BYTES_A_GAME:,} bytes each in the last half)"
    run.judge(target, f"{growth:+,.0f} bytes a game", growth < FLAT_BYTES_A_GAME)


async def _short_games(party: Party, busy: asyncio.Semaphore) -> None:
    """Two newcomers deal and leave. Their hand is played out for them, and the podium follows."""
    while True:
        async with busy:
            await party.sit_down()
            await asyncio.gather(*(leave(each, party.channel) for each in party.members))
        await party.channel.until(lambda: party.is_over, PATIENCE_SECONDS)
        party.gather()
