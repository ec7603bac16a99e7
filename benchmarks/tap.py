"""One tap on a quiet bot, against a bare discord.py bot's fixed answer."""

import asyncio
import itertools
from collections.abc import AsyncIterator
from statistics import median_low

from benchmarks.party import Club, Party, Tally, each_of
from benchmarks.report import Run, milliseconds, percentile, spread
from benchmarks.rig import bare_bot, stand_in
from tests.standin import BotProcess, Discord
from tests.standin.interactions import Interaction

TABLES = 8
# With no request for this long, one tap's redraws are over.
QUIET_SECONDS = 0.06


async def tap(run: Run) -> None:
    """Tap to updated hand."""
    async with stand_in() as discord:
        club = Club(discord)
        parties = [club.add_full_table(rounds=10) for _ in range(TABLES)]
        async with BotProcess(discord, database_url=run.database("tap")):
            await each_of(parties, Party.sit_down, at_once=1)
            taps = _uploading_taps(discord, parties)
            warm_up = [_size(await anext(taps)) for _ in range(run.scale(40, 10))]
            size = [median_low(each) for each in zip(*warm_up, strict=True)]
            ours, theirs, club.tally = [], [], Tally()
            async with bare_bot(*size) as (_, tap_bare_bot):
                for _ in range(run.scale(300, 40)):
                    ours.append((await anext(taps)).shown_seconds)
                    await _until_quiet(discord)
                    theirs.append((await tap_bare_bot()).shown_seconds)
    run.note(f"{len(ours)} taps each, in turns; only moves that upload a new picture count")
    run.note("The answer: {:,} characters, {} buttons, a file of {:,} bytes".format(*size))
    run.note(f"Tapete: {spread(ours, 50, 95)}")
    run.note(f"Bare discord.py: {spread(theirs, 50, 95)}")
    run.note(f"Every move, with a new picture or not: {spread(club.tally.hand_lags, 50, 95)}")
    for name, percent, most in (("Median", 50, 2), ("p95", 95, 3)):
        our, their = percentile(ours, percent), percentile(theirs, percent)
        figure = f"{our / their:.2f}× ({milliseconds(our)} against {milliseconds(their)})"
        run.judge(f"{name} at most {most}× the bare bot's", figure, our <= most * their)


async def _uploading_taps(discord: Discord, parties: list[Party]) -> AsyncIterator[Interaction]:
    """Plays on, one move at a time, and gives the moves whose answer had a new picture."""
    for party in itertools.cycle(parties):
        if party.turn is None:
            await asyncio.sleep(0.005)
            continue
        await _until_quiet(discord)
        held = [file.id for file in party.turn.panel.files]
        answered = await party.move()
        uploaded = any(file.id not in held for file in answered.message.files)
        if uploaded and answered.message.files:
            yield answered


async def _until_quiet(discord: Discord) -> None:
    """Before a tap on either bot, so that neither is timed while the other works."""
    seen = -1
    while (requests := discord.traffic.by_status.total()) > seen:
        seen = requests
        await asyncio.sleep(QUIET_SECONDS)


def _size(answered: Interaction) -> tuple[int, int, int]:
    panel = answered.message
    return len(panel.text), len(panel.buttons), panel.files[0].size
