"""Work too heavy to do for everybody at once, such as an export: it waits its turn."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from enum import auto

from bot.locales.refusal import Reason, Refused

# docs/club.md states these. The two times together fit in an interaction's 15 minutes.
AT_ONCE = 2
MOST_WAITING = 50
WAIT_SECONDS = 6 * 60
RUN_SECONDS = 8 * 60


class JobRefusal(Reason):
    JOB_UNDER_WAY = auto()
    JOBS_BUSY = auto()
    JOB_TOO_LONG = auto()


class JobQueue:
    """Runs jobs in order of arrival, one for each member. Nothing is stored across a restart."""

    def __init__(self) -> None:
        self._slots = asyncio.Semaphore(AT_ONCE)
        self._members: set[int] = set()

    @asynccontextmanager
    async def turn(
        self, user_id: int, on_queued: Callable[[int], Awaitable[None]]
    ) -> AsyncIterator[None]:
        """Run the block when there is room. If it must wait, `on_queued` is given its place."""
        if user_id in self._members:
            raise Refused(JobRefusal.JOB_UNDER_WAY)
        place = len(self._members) - AT_ONCE + 1
        if place > MOST_WAITING:
            raise Refused(JobRefusal.JOBS_BUSY)
        self._members.add(user_id)
        try:
            async with _within(WAIT_SECONDS, JobRefusal.JOBS_BUSY):
                if place > 0:
                    await on_queued(place)
                await self._slots.acquire()
            try:
                async with _within(RUN_SECONDS, JobRefusal.JOB_TOO_LONG):
                    yield
            finally:
                self._slots.release()
        finally:
            self._members.remove(user_id)


@asynccontextmanager
async def _within(seconds: float, otherwise: JobRefusal) -> AsyncIterator[None]:
    try:
        async with asyncio.timeout(seconds) as limit:
            yield
    except TimeoutError:
        if limit.expired():
            raise Refused(otherwise) from None
        raise
