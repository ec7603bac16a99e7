"""A busy evening, and one that is too busy."""

from benchmarks.evening import BEAT_SECONDS, KINDS, Evening, evening
from benchmarks.report import Run, megabytes, milliseconds, percentile
from benchmarks.rig import bare_bot

# A table between two hands owes a move or two, which it makes up for afterwards.
LEAST_SHARE_OF_MOVES = 0.98


async def capacity(run: Run) -> None:
    """200 tables, each moving every 5 s, for 10 minutes: about as many as fill a core."""
    await _busy_evening(run, "capacity", run.scale(200, 20))


async def load(run: Run) -> None:
    """The same at 400 tables, which is the aim."""
    await _busy_evening(run, "load", run.scale(400, 40))


async def _busy_evening(run: Run, name: str, tables: int) -> None:
    async with bare_bot() as (idle, _):
        baseline = idle.rss_bytes
    night = await evening(run, name, tables, run.scale(600, 30))
    traffic = night.traffic
    _judge_answers(run, night)
    rate, planned = night.moves / night.seconds, night.tables / BEAT_SECONDS
    target = f"At least {LEAST_SHARE_OF_MOVES:.0%} of the planned moves at {night.tables} tables"
    figure = f"{rate / planned:.1%} ({rate:.1f} a second against {planned:.1f})"
    run.judge(target, figure, rate >= planned * LEAST_SHARE_OF_MOVES)
    run.judge("Every picture", *night.pictures(*KINDS))
    for what, lags in (
        ("The public table", night.tally.table_lags),
        ("The mover's panel", night.tally.hand_lags),
        ("The next player's panel", night.next_lags),
        ("Onlookers' panels", night.onlooker_lags),
    ):
        behind = percentile(lags, 95)
        run.judge(f"{what} at most 1 s behind at p95", milliseconds(behind), behind <= 1)
    limited = traffic.rate_limited
    run.judge("No global 429", f"{limited['global']}, of {limited.total()}", not limited["global"])
    counted = traffic.counted / night.moves
    figure = f"{counted:.3f} ({traffic.counted:,} in all)"
    run.judge("At most 0.5 globally limited requests a move", figure, counted <= 0.5)
    figure = f"{night.rss / baseline:.2f}× ({megabytes(night.rss)} against {megabytes(baseline)})"
    target = "Memory of all its processes at most 5× an idle discord.py bot"
    run.judge(target, figure, night.rss <= 5 * baseline)


async def overload(run: Run) -> None:
    """600 tables for 90 s."""
    night = await evening(run, "overload", run.scale(600, 80), run.scale(90, 20))
    run.note(f"With their picture: {night.pictures(*KINDS)[0]}")
    _judge_answers(run, night)


def _judge_answers(run: Run, night: Evening) -> None:
    answers, missed = night.traffic.answer_seconds, len(night.traffic.unanswered)
    figure = f"{missed} late of {len(answers) + missed:,}"
    run.judge("Every tap answered within 3 s", figure, not missed)
    figure = "; ".join(night.problems[:3]) or "every move stored, a clean audit, no error"
    run.judge("Nothing lost", figure, not night.problems)
