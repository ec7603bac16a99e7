"""One tap on a quiet bot, against a bare discord.py bot's fixed answer."""

import asyncio
import itertools
from statistics import median_low

from benchmarks.party import Club, Party, Tally, each_of
from benchmarks.report import Run, percentile, spread
from benchmarks.rig import bare_bot, stand_in
from tests.standin import BotProcess
from tests.standin.interactions import Interaction

TABLES = 8
# Long enough for one tap's redraws to be over before the next.
PAUSE_SECONDS = 0.07


async def tap(run: Run) -> None:
    """Tap to updated hand."""
    async with stand_in() as discord:
        club = Club(discord)
        parties = [club.add_full_table(rounds=10) for _ in range(TABLES)]
        async with BotProcess(discord, database_url=run.database("tap")):
            await each_of(parties, Party.sit_down, at_once=1)
            taps = _uploading_taps(parties)
            warm_up = [_size(await anext(taps)) for _ in range(run.scale(40, 10))]
            size = [median_low(each) for each in zip(*warm_up, strict=True)]
            ours, theirs, club.tally = [], [], Tally()
            async with bare_bot(*size) as (_, tap_bare_bot):
                for _ in range(run.scale(100, 20)):
                    ours.append((await anext(taps)).shown_seconds)
                    theirs.append((await tap_bare_bot()).shown_seconds)
    run.note(f"{len(ours)} taps each, in turns; only moves that upload a new picture count")
    run.note("The answer: {:,} characters, {} buttons, a file of {:,} bytes".format(*size))
    run.note(f"Tapete: {spread(ours, 50, 95)}")
    run.note(f"Bare discord.py: {spread(theirs, 50, 95)}")
    run.note(f"Every move, with a new picture or not: {spread(club.tally.hand_lags, 50, 95)}")
    ratio = percentile(ours, 50) / percentile(theirs, 50)
    run.judge("Median at most 3× the bare bot's", f"{ratio:.2f}×", ratio <= 3)


async def _uploading_taps(parties: list[Party]):
    """Plays on, one move at a time, and gives the moves whose answer had a new picture."""
    for party in itertools.cycle(parties):
        if party.turn is None:
            await asyncio.sleep(0.005)
            continue
        held = [file.id for file in party.turn.panel.files]
        answered = await party.move()
        uploaded = any(file.id not in held for file in answered.message.files)
        await asyncio.sleep(PAUSE_SECONDS)
        if uploaded and answered.message.files:
            yield answered


def _size(answered: Interaction) -> tuple[int, int, int]:
    panel = answered.message
    return len(panel.text), len(panel.buttons), panel.files[0].size
