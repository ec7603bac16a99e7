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
# Tables and results give way to the players on turn for this long.
NEWS_PATIENCE = 10.0


class Redraws(Worker[K]):
    """Under load, more pressing redraws may go ahead of these for up to `patience` seconds.

    For one that has been hurried, that time is `hurried_patience`.
    """

    def __init__(
        self,
        scheduler: RedrawScheduler,
        draw: Callable[[K], Awaitable[None]],
        give_up: Callable[[K], Awaitable[None]],
        patience: float,
        hurried_patience: Callable[[K], float] = lambda _: 0,
    ) -> None:
        temporary = (Unavailable, *UNREACHABLE)
        super().__init__(scheduler.tasks, draw, "redrawing {}", give_up, temporary=temporary)
        self._scheduler = scheduler
        self._patience = patience
        self._hurried_patience = hurried_patience

    async def admit(self, key: K, is_hurried: bool) -> None:
        patience = self._hurried_patience(key) if is_hurried else self._patience
        await self._scheduler.wait_for_slot(patience)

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
