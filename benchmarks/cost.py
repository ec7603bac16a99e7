"""The CPU that a move takes, against release 0.1 and against discord.py doing nothing else."""

from benchmarks.earlier import COMMIT, earlier_release
from benchmarks.evening import KINDS, Evening, evening
from benchmarks.floor import floor_cpu_a_move
from benchmarks.report import Run, milliseconds


async def cost(run: Run) -> None:
    """CPU a move at 100 tables."""
    earlier, scale = earlier_release(), (run.scale(100, 30), run.scale(60, 15))
    run.note("This checkout:")
    ours = await evening(run, "cost", *scale)
    run.note(f"Release {COMMIT}:")
    theirs = await evening(run, "cost-earlier", *scale, earlier)
    floor = await floor_cpu_a_move(run, ours, run.scale(30, 10))
    run.judge("Every picture", *ours.pictures(*KINDS))
    # There an onlooker who held no cards had no picture, and tables were the first to lose theirs.
    run.judge(f"Every picture in {COMMIT}", *theirs.pictures("table", "turn"))
    problems = _problems(ours) + [f"{COMMIT}: {each}" for each in _problems(theirs)]
    figure = "; ".join(problems[:3]) or "every move answered and stored, clean audits, no error"
    run.judge("Nothing lost in either", figure, not problems)
    ratio = ours.cpu_a_move / theirs.cpu_a_move
    target = f"CPU a move at {ours.tables} tables at most 0.5× that of {COMMIT}"
    run.judge(target, _against(ours, theirs.cpu_a_move), ratio <= 0.5)
    run.note(f"Against the floor, with no target: {_against(ours, floor)}")


def _problems(night: Evening) -> list[str]:
    return night.problems + [f"{each} got no answer" for each in night.traffic.unanswered]


def _against(ours: Evening, baseline: float) -> str:
    cpu = ours.cpu_a_move
    return f"{cpu / baseline:.2f}× ({milliseconds(cpu)} against {milliseconds(baseline)})"
