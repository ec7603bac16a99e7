"""What a move costs, and how many tables a process holds, beside the earlier release."""

import asyncio
from dataclasses import replace

from benchmarks.evening import Evening, Plan, evening
from benchmarks.releases import CURRENT, earlier_release
from benchmarks.report import Run, megabytes, milliseconds, percentile
from benchmarks.rig import bare_bot

JULEPE = ("julepe",)
# A table between two hands owes a move or two, which it makes up for afterwards.
LEAST_SHARE_OF_MOVES = 0.9


async def uploads(run: Run) -> None:
    """Pictures and bytes a move at six-seat Julepe."""
    theirs, ours = await _side_by_side(run, Plan(24, 45, beat=2.0, games=JULEPE))

    def figure(night: Evening) -> str:
        return f"{night.a_move(night.files):.1f}, {night.a_move(night.bytes_sent) / 1e3:.0f} kB"

    met = ours.a_move(ours.files) <= 4 and ours.a_move(ours.bytes_sent) <= 90_000
    measure = "Pictures and bytes a move, six-seat Julepe"
    run.compare(measure, figure(theirs), figure(ours), "At most 4 and 90 kB", met)


async def thin(run: Run) -> None:
    """Six tables of Julepe on an uplink of 1 Mbit/s, with 15 s for a turn."""
    plan = Plan(6, 60, games=JULEPE, turn_seconds=15, uplink=1e6)
    theirs, ours = await _side_by_side(run, plan)

    def figure(night: Evening) -> str:
        return f"{night.late} of {night.taps}; {night.time_outs} timed out"

    measure = f"{ours.plan.tables} such tables on 1 Mbit/s: taps answered after 3 s"
    met = ours.moves > 0 and not ours.late and not ours.time_outs
    run.compare(measure, figure(theirs), figure(ours), "None, and nobody timed out", met)


async def cost(run: Run) -> None:
    """CPU a move, at 60 full tables of both games."""
    nights = await _side_by_side(run, Plan(60, 45))
    theirs, ours = (night.a_move(night.cpu) for night in nights)
    figures = (f"{cpu / theirs:.2f}× ({milliseconds(cpu)})" for cpu in (theirs, ours))
    run.compare("CPU a move", *figures, "At most 0.6×", ours <= 0.6 * theirs)


async def capacity(run: Run) -> None:
    """300 full tables with a move every 5 s, and the earlier release with half as many."""
    async with bare_bot() as (idle, _):
        idle_rss = idle.rss_bytes
    plan = _scaled(run, Plan(300, 60))
    theirs = await evening(run, earlier_release(), replace(plan, tables=max(plan.tables // 2, 1)))
    ours = await evening(run, CURRENT, plan)
    _judge_losses(run, ours)

    def lags(night: Evening) -> list[float]:
        return [percentile(each, 95) for each in (night.tally.table_lags, night.next_lags)]

    def pace(night: Evening) -> str:
        table, next_player = map(milliseconds, lags(night))
        return f"{night.plan.tables}: {night.late} late, {table}, {next_player}"

    def memory(night: Evening) -> str:
        return f"{night.rss / idle_rss:.1f}× ({megabytes(night.rss)})"

    keeps_up = not ours.late and ours.share_of_moves >= LEAST_SHARE_OF_MOVES
    measure = "Tables with a move every 5 s: late taps, then the table and the next player at p95"
    met = keeps_up and all(lag <= 1 for lag in lags(ours))
    run.compare(measure, pace(theirs), pace(ours), f"{plan.tables}: none, 1 s, 1 s", met)
    measure = f"Memory at that load, against an idle discord.py bot's {megabytes(idle_rss)}"
    run.compare(measure, memory(theirs), memory(ours), "At most 6×", ours.rss <= 6 * idle_rss)


async def _side_by_side(run: Run, plan: Plan) -> list[Evening]:
    """The earlier release and this checkout at once, so that both meet the same machine."""
    plan, releases = _scaled(run, plan), (earlier_release(), CURRENT)
    nights = await asyncio.gather(*(evening(run, release, plan) for release in releases))
    _judge_losses(run, nights[-1])
    return nights


def _scaled(run: Run, plan: Plan) -> Plan:
    tables = run.tables or run.scale(plan.tables, min(plan.tables, 12))
    return replace(plan, tables=tables, seconds=run.seconds or run.scale(plan.seconds, 15))


def _judge_losses(run: Run, night: Evening) -> None:
    figure = "; ".join(night.problems[:3]) or "every move stored, a clean audit, no error"
    run.judge("Nothing lost", figure, not night.problems)
