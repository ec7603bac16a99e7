"""One tap on a quiet bot, against a bare discord.py bot's fixed answer."""

import asyncio
import itertools
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack
from statistics import median_low

from benchmarks.party import Club, Party, each_of
from benchmarks.releases import CURRENT, Release, earlier_release
from benchmarks.report import Run, milliseconds, percentile, spread
from benchmarks.rig import bare_bot, stand_in
from tests.standin import Discord
from tests.standin.interactions import Interaction

TABLES = 8
# With no request for this long, one tap's redraws are over.
QUIET_SECONDS = 0.04

Timings = tuple[float, float]  # of a release, and of its bare bot


async def tap(run: Run) -> None:
    """From a tap to the player's new hand."""
    releases, figures = (earlier_release(), CURRENT), []
    async with AsyncExitStack() as stack:
        timers = [await _timer(run, release, stack) for release in releases]
        rounds = [[await time() for time in timers] for _ in range(run.scale(120, 20))]
    for release, timings in zip(releases, zip(*rounds, strict=True), strict=True):
        taps, bare = zip(*timings, strict=True)
        run.note(f"{release.name}: {spread(taps, 50, 95)}. Its bare bot: {spread(bare, 50, 95)}")
        ratio = percentile(taps, 50) / percentile(bare, 50)
        figures.append(f"{ratio:.1f}× ({milliseconds(percentile(taps, 50))})")
    run.compare("Tap to answer, median, against a bare bot", *figures, "At most 2.5×", ratio <= 2.5)


async def _timer(
    run: Run, release: Release, stack: AsyncExitStack
) -> Callable[[], Awaitable[Timings]]:
    """Starts a release, and a bare bot whose answer is as large as that release's."""
    discord = await stack.enter_async_context(stand_in())
    club, database = Club(discord), run.database(release.name)
    parties = [club.add_full_table(rounds=10) for _ in range(TABLES)]
    await stack.enter_async_context(release.process(discord, database_url=database))
    await each_of(parties, Party.sit_down, at_once=1)
    taps = _uploading_taps(discord, parties)
    warm_up = [_size(await anext(taps)) for _ in range(run.scale(40, 10))]
    size = [median_low(each) for each in zip(*warm_up, strict=True)]
    run.note("{} answers with {:,} characters, {} buttons, {:,} bytes".format(release.name, *size))
    _, tap_bare_bot = await stack.enter_async_context(bare_bot(*size))

    async def time() -> Timings:
        answered = await anext(taps)
        await _until_quiet(discord)
        return answered.shown_seconds, (await tap_bare_bot()).shown_seconds

    return time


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
