"""Full tables of both games on a real process, each with a human move every five seconds."""

import asyncio
import sqlite3
import time
from collections.abc import Awaitable, Callable
from contextlib import closing
from dataclasses import dataclass, field

from benchmarks.party import Club, Party, Tally, Turn, each_of
from benchmarks.report import Run, megabytes, milliseconds, spread
from benchmarks.rig import stand_in, troubles
from bot.tables.audit import audit
from storage import open_repository
from tests.standin import BotProcess
from tests.standin.traffic import Traffic

BEAT_SECONDS = 5.0
QUICKEST_SECONDS = 1.0
SAMPLE_SECONDS = 5.0
KINDS = {"table": "public tables", "turn": "panels on turn", "off turn": "other panels"}


@dataclass
class Evening:
    """What was measured after the warm-up. `problems` are those of the whole run."""

    tables: int
    seconds: float
    tally: Tally = field(default_factory=Tally)
    traffic: Traffic = field(default_factory=lambda: Traffic(keep_history=False))
    moves: int = 0
    requests: int = 0
    bytes_sent: int = 0
    files: int = 0
    file_bytes: int = 0
    cpu: float = 0.0
    rig_cpu: float = 0.0
    rss: int = 0
    next_lags: list[float] = field(default_factory=list)
    onlooker_lags: list[float] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)

    @property
    def cpu_a_move(self) -> float:
        return self.cpu / self.moves

    def pictures(self, *kinds: str) -> tuple[str, bool]:
        """The share of these messages that had their picture, and whether all did."""
        written, pictured = self.tally.written, self.tally.pictured
        figure = ", ".join(f"{pictured[k]:,} of {written[k]:,} {KINDS[k]}" for k in kinds)
        return figure, all(0 < written[kind] == pictured[kind] for kind in kinds)


async def evening(
    run: Run,
    name: str,
    tables: int,
    seconds: float,
    process: Callable[..., BotProcess] = BotProcess,
) -> Evening:
    night = Evening(run.tables or tables, run.seconds or seconds)
    async with stand_in() as discord:
        club = Club(discord)
        # Half the games outlast a token; the rest reach the podium and are played again.
        parties = [club.add_full_table(rounds=(1, 10)[n // 2 % 2]) for n in range(night.tables)]
        async with process(discord, database_url=run.database(name)) as bot:
            await each_of(parties, Party.sit_down, at_once=4)
            run.note(f"{night.tables} tables seated; playing for {night.seconds:.0f} s")
            warm_up = club.tally
            await _play(run, club, bot, night)
            night.problems += warm_up.stuck + night.tally.stuck + troubles(discord, bot)
            await bot.terminate()
    night.problems += await _losses(run, name, warm_up.moves + night.tally.moves)
    _describe(run, night)
    return night


async def _play(run: Run, club: Club, bot: BotProcess, night: Evening) -> None:
    parties, traffic = list(club.parties.values()), club.discord.traffic
    async with asyncio.TaskGroup() as group:
        playing = [group.create_task(party.play(_beat(party))) for party in parties]
        await asyncio.sleep(run.scale(20, 10))
        night.problems += traffic.violations
        night.problems += [f"{each} got no answer in the warm-up" for each in traffic.unanswered]
        traffic.reset()
        club.tally, night.traffic, began = night.tally, traffic, time.monotonic()
        await _watch(run, bot, night)
        for task in playing:
            task.cancel()
    ended = time.time()
    # The last taps get their time, and a move that was never shown counts as late.
    await asyncio.sleep(club.discord.answer_within)
    night.tally.table_lags += [time.time() - at for p in parties for at in p.unshown if at < ended]
    now = time.monotonic()
    for lag in (lag for p in parties for trail in p.trails.values() for lag in trail.lags(now)):
        if lag.tapped_at >= began:
            (night.next_lags if lag.moves_next else night.onlooker_lags).append(lag.seconds)


async def _watch(run: Run, bot: BotProcess, night: Evening) -> None:
    """Everything that is divided by the moves is counted over the same time as they are."""
    began, cpu, rig_cpu = time.monotonic(), bot.cpu_seconds, time.process_time()
    samples = max(round(night.seconds / SAMPLE_SECONDS), 1)
    for sample in range(1, samples + 1):
        await asyncio.sleep(began + night.seconds * sample / samples - time.monotonic())
        night.rss = max(night.rss, rss := bot.rss_bytes)
        if night.seconds > 300 and sample % (samples // 10) == 0:
            run.note(f"{sample / samples:.0%}: {night.tally.moves:,} moves, {megabytes(rss)}")
    night.cpu, night.rig_cpu = bot.cpu_seconds - cpu, time.process_time() - rig_cpu
    night.moves, traffic = night.tally.moves, night.traffic
    night.requests, night.bytes_sent = traffic.counted + traffic.exempt, traffic.bytes_received
    night.files, night.file_bytes = traffic.files_received, traffic.file_bytes_received


def _beat(party: Party) -> Callable[[Turn], Awaitable[None]]:
    """The beat is fixed in advance, so a slow bot or a long deal does not free_unused the load."""
    first = time.monotonic() + party.rng.uniform(0, BEAT_SECONDS)

    async def wait(turn: Turn) -> None:
        due = first + party.taps * BEAT_SECONDS
        await asyncio.sleep(max(due, turn.shown_at + QUICKEST_SECONDS) - time.monotonic())

    return wait


async def _losses(run: Run, name: str, answered: int) -> list[str]:
    repository = await open_repository(run.database(name))
    try:
        problems = list((await audit(repository)).problems)
    finally:
        await repository.close()
    file = run.folder / f"{name}.db"
    with closing(sqlite3.connect(file)) as database:
        count = "SELECT COUNT(*) FROM moves WHERE json_extract(move, '$.step') = 'move'"
        [(stored,)] = database.execute(count)
    run.note(f"The database holds {stored:,} human moves in {megabytes(file.stat().st_size)}")
    return problems + [f"{answered - stored} answered moves were not stored"] * (stored < answered)


def _describe(run: Run, night: Evening) -> None:
    tally, moves, seconds = night.tally, night.moves, night.seconds
    run.note(f"{moves / seconds:.1f} human moves a second; {tally.games} games finished")
    run.note(
        f"CPU: the bot {night.cpu / seconds:.0%} of a core ({milliseconds(night.cpu_a_move)} a "
        f"move), the stand-in and players {night.rig_cpu / seconds:.0%} "
        f"({milliseconds(night.rig_cpu / moves)}). The bot's peak memory: {megabytes(night.rss)}"
    )
    run.note(f"Tap to answer: {spread(night.traffic.answer_seconds, 50, 99)}")
    run.note(f"Tap to own hand: {spread(tally.hand_lags, 50, 95, 99)}")
    run.note(f"Tap to the next player's panel: {spread(night.next_lags, 50, 95, 99)}")
    run.note(f"Tap to an onlooker's panel: {spread(night.onlooker_lags, 50, 95, 99)}")
    run.note(f"Tap to the public table: {spread(tally.table_lags, 50, 95, 99)}")
    redraws = tally.written["off turn"] + tally.written["no cards"] - tally.moves
    run.note(
        f"For each move: {night.requests / moves:.1f} requests, {night.files / moves:.1f} files, "
        f"{night.bytes_sent / moves / 1e3:.0f} kB sent, "
        f"{redraws / tally.moves:.1f} onlookers' redraws"
    )
