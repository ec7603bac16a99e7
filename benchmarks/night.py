"""How long the largest card night takes to seat, with Discord's rate limits on."""

import time

from benchmarks.party import each_of
from benchmarks.report import Run
from benchmarks.rig import stand_in, troubles
from tests.process.players import controls, tap
from tests.standin import BotProcess

TARGET_SECONDS = 30
ROUND_TRIP_SECONDS = 0.1


async def night(run: Run) -> None:
    """A card night of 120 starts its first round."""
    for game, seats in (("julepe", 6), ("poker-roulette", 5)):
        await _start(run, game, seats, run.scale(120, 30))


async def _start(run: Run, game: str, seats: int, entrants: int) -> None:
    async with stand_in() as discord:
        server = discord.add_server()
        channel, tables = server.add_channel(), entrants // seats
        members = [server.add_member(f"guest{number}") for number in range(entrants)]
        async with BotProcess(discord, database_url=run.database(f"night-{game}")) as bot:
            card = await members[0].slash(channel, "night open", game=game, entry=10).shown()
            await each_of(
                members, lambda member: tap(member, card, "night-join").shown(), at_once=4
            )
            await channel.until(lambda: str(entrants) in card.text, within=60)
            dealt, called = set(), set()

            def watch(_, message):
                called.update(message.pings)
                if controls(message, "cards"):
                    dealt.add(message.channel)

            discord.on_message(watch)
            discord.traffic.reset()
            discord.faults.add(delay=ROUND_TRIP_SECONDS, times=None)
            began, cpu = time.monotonic(), bot.cpu_seconds
            await tap(members[0], card, "night-start")
            await discord.until(lambda: (len(dealt), len(called)) == (tables, entrants), 300)
            seconds, cpu = time.monotonic() - began, bot.cpu_seconds - cpu
            problems = troubles(discord, bot)
    limited = discord.traffic.rate_limited
    figure = (
        f"{tables} tables in {seconds:.1f} s, with {cpu:.1f} s of the bot's CPU; "
        f"{limited['global']} global 429s, {limited.total()} in all; {len(problems)} errors"
    )
    met = seconds <= TARGET_SECONDS and not limited["global"] and not problems
    run.judge(f"{game}: all called and dealt within {TARGET_SECONDS} s", figure, met)
