"""A busy evening: full tables of both games, each with a human move every five seconds."""

import asyncio
import sqlite3
import time
from contextlib import closing
from dataclasses import dataclass

from benchmarks.party import Club, Party, Tally, Turn, each_of
from benchmarks.report import Run, megabytes, milliseconds, percentile, spread
from benchmarks.rig import bare_bot, stand_in, troubles
from bot.tables.audit import audit
from storage import open_repository
from tests.standin import BotProcess
from tests.standin.traffic import Traffic

BEAT_SECONDS = 5.0
QUICKEST_SECONDS = 1.0


@dataclass
class Evening:
    tally: Tally
    traffic: Traffic
    rss: int
    problems: list[str]


async def load(run: Run) -> None:
    """250 tables, each moving every 5 s, for 20 minutes."""
    async with bare_bot() as (idle, _):
        baseline = idle.rss_bytes
    night = await evening(run, "load", run.scale(250, 40), run.scale(1200, 30))
    tally, traffic = night.tally, night.traffic
    _judge_answers(run, night)
    limited = traffic.rate_limited
    run.judge("No global 429", f"{limited['global']}, of {limited.total()}", not limited["global"])
    behind = percentile(tally.table_lags, 95)
    run.judge("Public table at most 2 s behind at p95", milliseconds(behind), behind <= 2)
    counted = traffic.counted / tally.moves
    figure = f"{counted:.3f} ({traffic.counted:,} in all)"
    run.judge("At most 0.5 globally limited requests a move", figure, counted <= 0.5)
    figure = f"{night.rss / baseline:.2f}× ({megabytes(night.rss)} against {megabytes(baseline)})"
    run.judge("Memory at most 4× an idle discord.py bot", figure, night.rss <= 4 * baseline)


async def overload(run: Run) -> None:
    """Twice that load."""
    _judge_answers(run, await evening(run, "overload", run.scale(500, 80), run.scale(90, 20)))


def _judge_answers(run: Run, night: Evening) -> None:
    answers, missed = night.traffic.answer_seconds, len(night.traffic.unanswered)
    figure = f"{missed} late of {len(answers) + missed:,}"
    run.judge("Every tap answered within 3 s", figure, not missed)
    figure = "; ".join(night.problems[:3]) or "every move stored, a clean audit, no error"
    run.judge("Nothing lost", figure, not night.problems)


async def evening(run: Run, name: str, tables: int, seconds: float) -> Evening:
    async with stand_in() as discord:
        club = Club(discord)
        # Half the games outlast a token; the rest reach the podium and are played again.
        parties = [club.add_full_table(rounds=(1, 10)[n // 2 % 2]) for n in range(tables)]
        async with BotProcess(discord, database_url=run.database(name)) as bot:
            await each_of(parties, Party.sit_down, at_once=4)
            run.note(f"{tables} tables seated; playing for {seconds} s")
            club.tally, problems = Tally(), list(discord.traffic.violations)
            discord.traffic.reset()
            rss = await _play(run, club, bot, seconds)
            problems += club.tally.stuck + troubles(discord, bot)
            await bot.terminate()
    problems += await _losses(run, name, club.tally.moves)
    _describe(run, club.tally, discord.traffic)
    return Evening(club.tally, discord.traffic, rss, problems)


async def _play(run: Run, club: Club, bot: BotProcess, seconds: float) -> int:
    """Returns the most memory that the bot was seen to hold."""
    began, bot_cpu, rig_cpu = time.monotonic(), bot.cpu_seconds, time.process_time()
    parties, rss = list(club.parties.values()), 0
    async with asyncio.TaskGroup() as group:
        playing = [group.create_task(party.play(_beat(party, began))) for party in parties]
        for tenth in range(1, 11):
            await asyncio.sleep(began + seconds * tenth / 10 - time.monotonic())
            rss = max(rss, bot.rss_bytes)
            if seconds > 300:
                run.note(f"{tenth}0%: {club.tally.moves:,} moves, {megabytes(bot.rss_bytes)}")
        for task in playing:
            task.cancel()
    bot_cpu, rig_cpu = bot.cpu_seconds - bot_cpu, time.process_time() - rig_cpu
    moves, ended = club.tally.moves, time.time()
    run.note(f"{moves / seconds:.1f} human moves a second; {club.tally.games} games finished")
    run.note(
        f"CPU: the bot {bot_cpu / seconds:.0%} of a core ({milliseconds(bot_cpu / moves)} a move), "
        f"the stand-in and players {rig_cpu / seconds:.0%}"
    )
    # The last taps get their time, and a move that was never shown counts as late.
    await asyncio.sleep(club.discord.answer_within)
    club.tally.table_lags += [time.time() - at for p in parties for at in p.unshown if at < ended]
    return rss


def _beat(party: Party, began: float):
    """The beat is fixed in advance, so a slow bot or a long deal does not lighten the load."""
    due = began - party.rng.uniform(0, BEAT_SECONDS)

    async def wait(turn: Turn) -> None:
        nonlocal due
        due += BEAT_SECONDS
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


def _describe(run: Run, tally: Tally, traffic: Traffic) -> None:
    run.note(f"Tap to answer: {spread(traffic.answer_seconds, 50, 99)}")
    run.note(f"Tap to own hand: {spread(tally.hand_lags, 50, 99)}")
    run.note(f"Tap to the next player's panel: {spread(tally.turn_lags, 50, 95, 99)}")
    run.note(f"Tap to the public table: {spread(tally.table_lags, 50, 95, 99)}")
    requests, sent = traffic.counted + traffic.exempt, traffic.bytes_received
    run.note(
        f"For each move: {requests / tally.moves:.1f} requests, {sent / tally.moves / 1e3:.0f} kB "
        f"sent, {(tally.written['off turn'] - tally.moves) / tally.moves:.1f} onlookers' redraws"
    )
    hands, boards = (tally.pictured[kind] / tally.written[kind] for kind in ("turn", "table"))
    run.note(f"With their picture: {hands:.1%} of hands on turn, {boards:.1%} of public tables")
