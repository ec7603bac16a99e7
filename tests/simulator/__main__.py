"""The long run: one short seed after another, each on a new database."""

import asyncio
import gc
import os
import tempfile
import time
from argparse import ArgumentParser
from collections import Counter
from pathlib import Path

from tests.simulator.simulation import simulate
from tests.storage.databases import empty_database

STEPS_A_SEED = 10_000
# The simulated kills lose nothing that was committed, so waiting for a disk would prove nothing.
MEMORY = "/dev/shm" if Path("/dev/shm").is_dir() else None


async def run(first_seed, steps, kind, bad_luck):
    seed, taken, counts, started = first_seed, 0, Counter(), time.monotonic()
    while taken < steps:
        with tempfile.TemporaryDirectory(dir=MEMORY) as folder:
            async with empty_database(kind, Path(folder)) as url:
                simulation = await simulate(url, seed, min(steps, STEPS_A_SEED), bad_luck)
        taken += simulation.steps
        counts += simulation.model.counts
        print(f"seed {seed}: {taken:,} steps in {time.monotonic() - started:.0f} s", flush=True)
        seed += 1
    for event, count in sorted(counts.items()):
        print(f"{count:>10,}  {event}")
    print(f"{taken:,} steps over seeds {first_seed} to {seed - 1} on {kind}: nothing was wrong.")


def wait_for_postgres_however_long():
    """On a busy machine a real time-out would be a fault that no seed asked for."""
    from storage.drivers.postgres import connections, driver

    driver.PATIENCE = driver.SETTLE_SECONDS = connections._CONNECT_SECONDS = 3600


if __name__ == "__main__":
    parser = ArgumentParser(prog="python -m tests.simulator", description=__doc__)
    parser.add_argument("--steps", type=int, default=STEPS_A_SEED)
    parser.add_argument("--seed", type=int, default=0, help="the first seed")
    parser.add_argument(
        "--database",
        metavar="URL",
        help="a PostgreSQL server on which to create and drop databases (default: SQLite)",
    )
    parser.add_argument("--bad-luck", type=float, help="how much trouble (default: by the seed)")
    options = parser.parse_args()
    if options.database:
        os.environ["TEST_DATABASE_URL"] = options.database
        wait_for_postgres_however_long()
    gc.freeze()  # collections need not visit what was imported
    kind = "postgres" if options.database else "sqlite"
    asyncio.run(run(options.seed, options.steps, kind, options.bad_luck))
