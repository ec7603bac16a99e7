"""What every benchmark shares: its scale, a folder on a real disk, and how it prints."""

import math
import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

# Not the temporary folder, which is often in memory and would make a sync free.
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "tapete-benchmarks"


class Missing(Exception):
    """This machine lacks something that a benchmark needs."""


@dataclass
class Run:
    folder: Path
    quick: bool
    tables: int | None = None  # in place of the scale of an evening's play
    seconds: int | None = None
    missed: list[str] = field(default_factory=list)
    rows: list[tuple[str, ...]] = field(default_factory=list)

    def scale(self, full: T, quick: T) -> T:
        return quick if self.quick else full

    def database(self, name: str) -> str:
        return f"sqlite:///{self.folder / name}.db"

    def note(self, text: str) -> None:
        print(f"          {text}", flush=True)

    def judge(self, target: str, figure: str, met: bool) -> None:
        print(f"  {'met' if met else 'MISSED':7} {target}: {figure}", flush=True)
        if not met:
            self.missed.append(f"{target}: {figure}")

    def compare(self, measure: str, before: str, now: str, target: str, met: bool) -> None:
        """Judge a figure that has a row in the table at the end of the run."""
        self.judge(measure, f"{now}, from {before}. Target: {target}", met)
        self.rows.append((measure, before, now if met else f"**{now}**", target))


def percentile(samples: Sequence[float], percent: float) -> float:
    """By nearest rank. With no samples it is NaN, which meets no target."""
    if not samples:
        return math.nan
    return sorted(samples)[math.ceil(len(samples) * percent / 100) - 1]


def spread(seconds: Sequence[float], *percents: int) -> str:
    parts = [f"p{each} {milliseconds(percentile(seconds, each))}" for each in percents]
    return ", ".join([*parts, f"max {milliseconds(percentile(seconds, 100))}"])


def milliseconds(seconds: float) -> str:
    return f"{seconds * 1000:,.{2 if seconds < 0.01 else 1 if seconds < 0.1 else 0}f} ms"


def megabytes(size: float) -> str:
    return f"{size / 1e6:.1f} MB"
