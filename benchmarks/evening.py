"""Full tables on a real process, each with a human move on a fixed beat."""

import asyncio
import math
import sqlite3
import time
from collections.abc import Awaitable, Callable
from contextlib import closing, suppress
from dataclasses import dataclass, field

from benchmarks.party import FULL_TABLES, TURN_SECONDS, Club, Party, Tally, Turn, each_of
from benchmarks.releases import Release
from benchmarks.report import Run, megabytes, milliseconds, spread
from benchmarks.rig import stand_in, troubles
from bot.tables.audit import audit
from storage import open_repository
from tests.standin import BotProcess, Unanswered
from tests.standin.traffic import Traffic

QUICKEST_SECONDS = 1.0
SAMPLE_SECONDS = 5.0
SETTLING_SECONDS = 12.0
MOVES_A_HAND = {"julepe": 24, "poker-roulette": 5}
KINDS = ("table", "turn", "off turn")


@dataclass(frozen=True)
class Plan:
    tables: int
    seconds: float
    beat: float = 5.0
    games: tuple[str, ...] = tuple(FULL_TABLES)
    turn_seconds: int = TURN_SECONDS
    uplink: float = math.inf  # in bits a second, once everyone is seated


@dataclass
class Evening:
    """What was measured after the warm-up. `problems` are those of the whole run."""

    plan: Plan
    tally: Tally = field(default_factory=Tally)
    traffic: Traffic = field(default_factory=lambda: Traffic(keep_history=False))
    moves: int = 0
    requests: int = 0
    bytes_sent: int = 0
    files: int = 0
    cpu: float = 0.0
    rig_cpu: float = 0.0
    rss: int = 0
    time_outs: int = 0
    next_lags: list[float] = field(default_factory=list)
    onlooker_lags: list[float] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)

    def a_move(self, total: float) -> float:
        """With no move it is NaN, which meets no target."""
        return total / self.moves if self.moves else math.nan

    @property
    def late(self) -> int:
        return len(self.traffic.unanswered)

    @property
    def taps(self) -> int:
        return len(self.traffic.answer_seconds) + self.late

    @property
    def share_of_moves(self) -> float:
        return self.moves / (self.plan.tables * self.plan.seconds / self.plan.beat)


async def evening(run: Run, release: Release, plan: Plan) -> Evening:
    night, database = Evening(plan), run.database(release.name)
    async with stand_in() as discord:
        club = Club(discord)
        # Half the games are long; the rest reach the podium and are played again.
        parties = [
            club.add_full_table(
                plan.games, rounds=(1, 10)[number // 2 % 2], turn_seconds=plan.turn_seconds
            )
            for number in range(plan.tables)
        ]
        async with release.process(discord, database_url=database) as bot:
            await each_of(parties, Party.sit_down, at_once=4)
            await _stagger(parties)
            warm_up, discord.uplink.bits_a_second = club.tally, plan.uplink
            await _play(club, bot, night)
            night.problems += warm_up.stuck + night.tally.stuck + troubles(discord, bot)
            await bot.terminate()
    await _check_books(database, night, warm_up.moves + night.tally.moves)
    _describe(run, release, night)
    return night


async def _stagger(parties: list[Party]) -> None:
    """Spread the tables evenly over a hand, so that a short run has its share of results."""
    busy = asyncio.Semaphore(8)

    async def play_ahead(party: Party, share: float) -> None:
        with suppress(TimeoutError, Unanswered):  # the first, at a result
            for _ in range(int(share * MOVES_A_HAND[party.game])):
                await party.channel.until(lambda: party.turn, within=3)
                async with busy:
                    if party.turn:
                        await party.move()

    await asyncio.gather(*(play_ahead(p, n / len(parties)) for n, p in enumerate(parties)))


async def _play(club: Club, bot: BotProcess, night: Evening) -> None:
    parties, traffic = list(club.parties.values()), club.discord.traffic
    async with asyncio.TaskGroup() as group:
        playing = [group.create_task(p.play(_beat(p, night.plan.beat))) for p in parties]
        await asyncio.sleep(SETTLING_SECONDS)
        night.problems += traffic.violations
        night.problems += [f"{each} got no answer in the warm-up" for each in traffic.unanswered]
        traffic.reset()
        for party in parties:
            party.unshown.clear()
        club.tally, night.traffic, began = night.tally, traffic, time.monotonic()
        await _watch(bot, night)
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


async def _watch(bot: BotProcess, night: Evening) -> None:
    """Everything that is divided by the moves is counted over the same time as they are."""
    began, cpu, rig_cpu = time.monotonic(), bot.cpu_seconds, time.process_time()
    seconds = night.plan.seconds
    samples = max(round(seconds / SAMPLE_SECONDS), 1)
    for sample in range(1, samples + 1):
        await asyncio.sleep(began + seconds * sample / samples - time.monotonic())
        night.rss = max(night.rss, bot.rss_bytes)
    night.cpu, night.rig_cpu = bot.cpu_seconds - cpu, time.process_time() - rig_cpu
    night.moves, traffic = night.tally.moves, night.traffic
    night.requests, night.bytes_sent = traffic.counted + traffic.exempt, traffic.bytes_received
    night.files = traffic.files_received


def _beat(party: Party, seconds: float) -> Callable[[Turn], Awaitable[None]]:
    """The beat is fixed in advance, so a slow bot or a long deal does not lighten the load."""
    first = time.monotonic() + party.rng.uniform(0, seconds) - party.taps * seconds

    async def wait(turn: Turn) -> None:
        due = first + party.taps * seconds
        await asyncio.sleep(max(due, turn.shown_at + QUICKEST_SECONDS) - time.monotonic())

    return wait


async def _check_books(database: str, night: Evening, answered: int) -> None:
    count = "SELECT COUNT(*) FROM moves WHERE json_extract(move, ?) = ?"
    with closing(sqlite3.connect(database.removeprefix("sqlite:///"))) as connection:
        [(stored,)] = connection.execute(count, ("$.step", "move"))
        [(night.time_outs,)] = connection.execute(count, ("$.chore", "time_out"))
    if stored < answered:
        night.problems.append(f"{answered - stored} answered moves were not stored")
    repository = await open_repository(database)
    try:
        night.problems += (await audit(repository)).problems
    finally:
        await repository.close()


def _describe(run: Run, release: Release, night: Evening) -> None:
    tally, plan, a_move = night.tally, night.plan, night.a_move
    written, pictured = (sum(n[kind] for kind in KINDS) for n in (tally.written, tally.pictured))
    run.note(f"{release.name}, {plan.tables} tables for {plan.seconds:.0f} s:")
    for line in (
        f"{night.moves:,} human moves, {night.share_of_moves:.0%} of those planned",
        f"For each move: {a_move(night.requests):.1f} requests, {a_move(night.files):.1f} "
        f"pictures, {a_move(night.bytes_sent) / 1e3:.0f} kB, {milliseconds(a_move(night.cpu))} of "
        "CPU",
        f"{pictured:,} of {written:,} tables and panels had a picture; "
        f"{night.traffic.counted:,} requests were under the global limit",
        f"The bot took {night.cpu / plan.seconds:.0%} of a core and {megabytes(night.rss)}, and "
        f"the stand-in {night.rig_cpu / plan.seconds:.0%}",
        f"Tap to answer: {spread(night.traffic.answer_seconds, 50, 99)}; {night.late} late",
        f"Tap to own hand: {spread(tally.hand_lags, 50, 95)}",
        f"Tap to the next player's panel: {spread(night.next_lags, 50, 95)}",
        f"Tap to the public table: {spread(tally.table_lags, 50, 95)}",
        f"Tap to a waiting player's panel: {spread(night.onlooker_lags, 50, 95)}",
        *(problem.splitlines()[0] for problem in night.problems[:3]),
    ):
        run.note(f"  {line}")
