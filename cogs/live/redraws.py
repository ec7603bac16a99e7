"""The worker that redraws a message whenever it is behind."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable, Iterator
from contextlib import contextmanager, suppress
from typing import TypeVar

from bot.worker import Worker
from cogs.messaging.network import UNREACHABLE
from cogs.messaging.scheduler import RedrawScheduler
from storage.errors import Unavailable

K = TypeVar("K", bound=Hashable)

# After this Discord has given up on the tap, unless it was deferred.
ANSWER_SECONDS = 3
# Under load, the table and results queue behind the players on turn for up to this.
TABLE_YIELD_SECONDS = 10.0


class Redraws(Worker[K]):
    """Under load, more pressing redraws may go ahead of these for up to `yield_seconds`.

    For one that has been hurried, that time is `hurried_yield`.
    """

    def __init__(
        self,
        scheduler: RedrawScheduler,
        draw: Callable[[K], Awaitable[None]],
        give_up: Callable[[K], Awaitable[None]],
        yield_seconds: float,
        hurried_yield: Callable[[K], float] = lambda _: 0,
    ) -> None:
        temporary = (Unavailable, *UNREACHABLE)
        super().__init__(scheduler.tasks, draw, "redrawing {}", give_up, temporary=temporary)
        self._scheduler = scheduler
        self._yield_seconds = yield_seconds
        self._hurried_yield = hurried_yield

    async def admit(self, key: K, is_hurried: bool) -> None:
        yield_seconds = self._hurried_yield(key) if is_hurried else self._yield_seconds
        await self._scheduler.wait_for_slot(yield_seconds)

    @contextmanager
    def answering(self, key: K) -> Iterator[None]:
        """Hold redraws back while a tap is answered, since the answer may do their work."""
        answered = asyncio.Event()

        async def hold_redraws() -> None:
            with suppress(TimeoutError):
                async with asyncio.timeout(ANSWER_SECONDS), self.locks[key]:
                    await answered.wait()

        self.tasks.spawn(hold_redraws(), f"holding the redraws of {key}")
        try:
            yield
        finally:
            answered.set()
