"""`kill -9` with a thousand games in progress."""

import asyncio
import time
from collections import deque

from benchmarks.party import Club, Party, each_of
from benchmarks.report import Run, spread
from benchmarks.rig import stand_in, troubles
from tests.standin import BotProcess, Unanswered

TAPS = 50
TAP_EVERY_SECONDS = 0.04
LONGEST_REDRAW_SECONDS = 300


async def restart(run: Run) -> None:
    """Restart with 1,000 open tables."""
    async with stand_in() as discord:
        club = Club(discord)
        parties = [club.add_party("julepe", 2) for _ in range(run.scale(1000, 150))]
        async with BotProcess(discord, database_url=run.database("restart")) as bot:
            await each_of(parties, _deal, at_once=8)
            # The newest tables are resumed last, so a tap on one has to wake it.
            before, _ = await _taps(parties[-2 * TAPS : -TAPS])
            await bot.kill()
            stale = {party.channel for party in parties}
            discord.on_message(lambda _, m: m.ephemeral or stale.discard(m.channel))
            discord.traffic.reset()
            discord.traffic.requests = deque()  # all of them, to find the busiest second
            started = time.monotonic()
            await bot.start()
            connected = time.monotonic()
            after, late = await _taps(parties[-TAPS:])
            await discord.until(lambda: not stale, LONGEST_REDRAW_SECONDS)
            redrawn = time.monotonic()
            problems = troubles(discord, bot)
    run.note(f"{len(parties):,} tables; the gateway was up {connected - started:.1f} s after exec")
    run.note(f"{TAPS} moves before the restart: {spread(before, 50)}")
    figure = f"{spread(after, 50)}; {late} late; {len(problems)} errors"
    run.judge("Taps answered as soon as the gateway is up", figure, not late and not problems)
    limited = discord.traffic.rate_limited.total()
    peak = _busiest_second([each.at for each in discord.traffic.requests if not each.exempt])
    figure = f"all in {redrawn - connected:.0f} s, at most {peak} requests a second, {limited} 429s"
    run.judge("Redraws spread within the rate limit", figure, not limited and peak <= 50)


async def _deal(party: Party) -> None:
    await party.sit_down()
    await party.next_turn()


async def _taps(parties: list[Party]) -> tuple[list[float], int]:
    """A move at each table. Gives the times to the updated hands, and how many got no answer."""

    async def move(party: Party, number: int) -> float | None:
        await asyncio.sleep(number * TAP_EVERY_SECONDS)
        try:
            return (await party.move()).shown_seconds
        except Unanswered:
            return None

    times = await asyncio.gather(*(move(party, number) for number, party in enumerate(parties)))
    return [each for each in times if each is not None], times.count(None)


def _busiest_second(times: list[float]) -> int:
    window: deque[float] = deque()
    most = 0
    for at in times:
        window.append(at)
        while window[0] <= at - 1:
            window.popleft()
        most = max(most, len(window))
    return most
