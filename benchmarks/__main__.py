"""`python -m benchmarks [NAME…]`: each target beside its baseline. See docs/performance.md."""

import asyncio
import gc
import sys
import tempfile
import time
import traceback
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

from benchmarks.club import purge, veteran
from benchmarks.economy import boards, transfers
from benchmarks.memory import memory
from benchmarks.night import night
from benchmarks.play import capacity, cost, thin, uploads
from benchmarks.releases import COMMIT, CURRENT
from benchmarks.report import CACHE, Missing, Run
from benchmarks.restart import restart
from benchmarks.servers import servers
from benchmarks.tap import tap

try:  # the stand-in shares the machine with the bot, and uvloop makes it cheaper
    from uvloop import new_event_loop
except ImportError:
    from asyncio import new_event_loop

USUAL = (uploads, thin, cost, capacity, tap)
BY_NAME_ONLY = (transfers, boards, purge, veteran, servers, restart, night, memory)
BENCHMARKS = {each.__name__: each for each in USUAL + BY_NAME_ONLY}


def main() -> int:
    parser = ArgumentParser(prog="python -m benchmarks", description="Measure Tapete's speed")
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(BENCHMARKS))
    parser.add_argument("--quick", action="store_true", help="a small scale, to try the rig")
    for name in ("tables", "seconds"):
        told = f"{name} of play in uploads, thin, cost and capacity, in place of their own"
        parser.add_argument(f"--{name}", type=_positive, metavar="N", help=told)
    args = parser.parse_args()
    if unknown := [name for name in args.names if name not in BENCHMARKS]:
        parser.error(f"no benchmark is called {unknown[0]}; there are {', '.join(BENCHMARKS)}")
    if args.quick:
        print("A quick run: the targets are set for the full scale, so its verdicts mean little.")
    elif args.tables or args.seconds:
        print("The scale was changed: the verdicts hold for that scale alone.")
    # The stand-in's own pauses for garbage would be counted against the bot.
    gc.set_threshold(50_000, 20, 100)
    runs = {name: _measure(name, args) for name in args.names or [b.__name__ for b in USUAL]}
    if rows := [row for run in runs.values() for row in run.rows]:
        print()
        for row in (("Measure", COMMIT, CURRENT.name, "Target"), ("---",) * 4, *rows):
            print(f"| {' | '.join(row)} |")
    missed = [f"{name}: {miss}" for name, run in runs.items() for miss in run.missed]
    print("\nMISSED:" if missed else "\nEvery target was met.", *missed, sep="\n  ")
    return 1 if missed else 0


def _positive(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise ArgumentTypeError(f"{text} is not a whole number above zero")
    return int(text)


def _measure(name: str, args: Namespace) -> Run:
    print(f"\n{name}: {BENCHMARKS[name].__doc__}", flush=True)
    CACHE.mkdir(parents=True, exist_ok=True)
    began = time.monotonic()
    with tempfile.TemporaryDirectory(dir=CACHE) as folder:
        run = Run(Path(folder), args.quick, args.tables, args.seconds)
        try:
            with asyncio.Runner(loop_factory=new_event_loop) as runner:
                runner.run(BENCHMARKS[name](run))
        except Missing as missing:
            run.judge("Not measured", str(missing), met=False)
        except Exception as error:
            traceback.print_exc()
            run.judge("Runs to its end", type(error).__name__, met=False)
    run.note(f"({time.monotonic() - began:.0f} s)")
    return run


if __name__ == "__main__":
    sys.exit(main())
