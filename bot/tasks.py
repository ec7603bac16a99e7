"""Work that runs in the background until it ends or the bot stops."""

import asyncio
from collections.abc import Coroutine
from typing import Any

from bot import incidents
from bot.clock import Clock


class BackgroundTasks:
    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self.is_closed = False
        self._tasks: set[asyncio.Task[Any]] = set()

    def spawn(self, work: Coroutine[Any, Any, object], doing: str) -> asyncio.Task[Any]:
        """If it fails, the incident says what it was `doing`."""

        def finished(task: asyncio.Task[Any]) -> None:
            self._tasks.discard(task)
            if not task.cancelled() and (error := task.exception()):
                incidents.report(error, doing)

        task = asyncio.create_task(work)
        self._tasks.add(task)
        if self.is_closed:
            task.cancel()
        task.add_done_callback(finished)
        return task

    async def close(self) -> None:
        self.is_closed = True
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
