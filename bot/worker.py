"""The one mechanism for work that is timed, repeated or retried."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from bot import incidents
from bot.locks import KeyedLocks
from bot.tasks import BackgroundTasks
from storage.errors import Unavailable

log = logging.getLogger(__name__)
K = TypeVar("K", bound=Hashable)

FAULTS_TO_GIVE_UP = 3
FAULT_PAUSE_SECONDS = 60.0


@dataclass(slots=True)
class _Job:
    """Times are by `Clock.steady`."""

    due: float | None = None
    retry_at: float = -math.inf
    is_hurried: bool = False
    failures: int = 0  # in a row
    faults: int = 0  # the failures that were our own
    waiting: asyncio.Timeout | None = None  # around its sleep, which `_interrupt` cuts short

    def forget_failures(self) -> None:
        self.failures, self.faults, self.retry_at = 0, 0, -math.inf


@dataclass(eq=False)
class Worker(Generic[K]):
    """Calls `run` for each key that is woken: one run at a time for a key, and wakes merged.

    `run` returns the seconds until its next run, or None. After one of the `temporary` errors it
    is tried again, with a pause that doubles within `pauses`, or after the error's `retry_after`.
    Any other error is a fault, and is reported as an incident. The third in a row calls `give_up`;
    without one, the run is tried for ever. In `doing`, {} stands for the key.
    """

    tasks: BackgroundTasks
    run: Callable[[K], Awaitable[float | None]]
    doing: str
    give_up: Callable[[K], Awaitable[object]] | None = None
    pauses: tuple[float, float] = (1, 60)
    temporary: tuple[type[Exception], ...] = (Unavailable,)
    sleep: Callable[[float], Awaitable[object]] | None = None  # in place of the clock's

    def __post_init__(self) -> None:
        self.locks = KeyedLocks()  # a run holds its key's lock
        self._clock = self.tasks.clock
        self._jobs: dict[K, _Job] = {}

    def __contains__(self, key: K) -> bool:
        """Whether a run for this key has yet to begin."""
        return key in self._jobs and self._jobs[key].due is not None

    def faults(self, key: K) -> int:
        return self._jobs[key].faults if key in self._jobs else 0

    def wake(self, key: K, after: float = 0) -> None:
        """Run within `after` seconds, or when the pause after a failure ends."""
        if self.tasks.is_closed:
            return
        if (job := self._jobs.get(key)) is None:
            job = self._jobs[key] = _Job()
            self.tasks.spawn(self._work(key, job), self.doing.format(key))
        now = self._clock.steady()
        if job.due is None or now + after < job.due:
            job.due = now + after
            _interrupt(job)

    def hurry(self, key: K) -> None:
        """Run now, even after a failure."""
        self.wake(key)
        if (job := self._jobs.get(key)) and not job.is_hurried:
            job.is_hurried = True
            _interrupt(job)

    def cancel(self, key: K) -> None:
        """Drop the next run. One that has begun goes on, since it may be in a transaction."""
        if job := self._jobs.get(key):
            job.due, job.retry_at = None, -math.inf
            _interrupt(job)

    async def admit(self, key: K, is_hurried: bool) -> None:
        """A subclass may hold back a run that is due."""

    async def _work(self, key: K, job: _Job) -> None:
        try:
            while job.due is not None:
                if await self._wait(key, job, max(job.due, job.retry_at)):
                    await self._attempt(key, job)
        finally:
            del self._jobs[key]

    async def _wait(self, key: K, job: _Job, until: float) -> bool:
        """False if the job's time was changed meanwhile."""
        with suppress(TimeoutError):
            async with asyncio.timeout(None) as job.waiting:
                if not job.is_hurried and (seconds := until - self._clock.steady()) > 0:
                    await (self.sleep or self._clock.sleep)(seconds)
                await self.admit(key, job.is_hurried)
        waited, job.waiting = job.waiting, None
        return waited is not None

    async def _attempt(self, key: K, job: _Job) -> None:
        try:
            async with self.locks[key]:
                job.due, job.is_hurried = None, False
                after = await self.run(key)
        except Exception as error:
            await self._recover(key, job, error)
        else:
            job.forget_failures()
            if after is not None:
                self.wake(key, after)

    async def _recover(self, key: K, job: _Job, error: Exception) -> None:
        doing, (first, longest) = self.doing.format(key), self.pauses
        pause = min(first * 2 ** min(job.failures, 16), longest)
        job.failures += 1
        if isinstance(error, self.temporary):
            pause = getattr(error, "retry_after", pause)
            log.warning("%s must wait: %s", doing[0].upper() + doing[1:], error)
        else:
            incidents.report(error, doing)
            job.faults += 1
            if self.give_up is None:
                pause = max(longest, FAULT_PAUSE_SECONDS)
            elif job.faults >= FAULTS_TO_GIVE_UP:
                job.due = None  # a wake from here on is new work
                try:
                    await self.give_up(key)
                    job.forget_failures()
                    return
                except Exception as second_error:
                    incidents.report(second_error, f"giving up {doing}")
        job.due = job.retry_at = self._clock.steady() + pause


def _interrupt(job: _Job) -> None:
    if job.waiting and not job.waiting.expired():
        job.waiting.reschedule(0)
    job.waiting = None


def start_job(
    tasks: BackgroundTasks,
    run: Callable[[], Awaitable[float | None]],
    doing: str,
    after: float = 0,
    **options: Any,
) -> None:
    """Work that has no key, and that nothing else wakes."""
    Worker[None](tasks, lambda _: run(), doing, **options).wake(None, after)
