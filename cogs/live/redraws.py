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


class Redraws(Worker[K]):
    """Under load, more pressing redraws may go ahead of these for up to `patience` seconds."""

    def __init__(
        self,
        scheduler: RedrawScheduler,
        draw: Callable[[K], Awaitable[None]],
        give_up: Callable[[K], Awaitable[None]],
        patience: float,
    ) -> None:
        temporary = (Unavailable, *UNREACHABLE)
        super().__init__(scheduler.tasks, draw, "redrawing {}", give_up, temporary=temporary)
        self._scheduler = scheduler
        self._patience = patience

    async def admit(self, is_hurried: bool) -> None:
        await self._scheduler.wait_for_slot(0 if is_hurried else self._patience)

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
