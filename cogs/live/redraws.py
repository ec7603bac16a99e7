"""Redraws a message whenever it is behind, merging bursts and outlasting Discord's bad spells."""

import logging
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass
from typing import Generic, TypeVar

import discord

from bot import incidents
from bot.clock import Clock
from bot.locks import KeyedLocks
from bot.tasks import BackgroundTasks
from cogs.messaging.network import UNREACHABLE
from cogs.messaging.scheduler import RedrawScheduler
from storage.errors import Unavailable

log = logging.getLogger(__name__)
K = TypeVar("K", bound=Hashable)

LONGEST_RETRY_SECONDS = 60
FAULTS_ALLOWED = 3


@dataclass(frozen=True, slots=True)
class RedrawRunner:
    """What every redraw runs on."""

    clock: Clock
    scheduler: RedrawScheduler
    tasks: BackgroundTasks


class Redraws(Generic[K]):
    """Whoever else writes to one of these messages holds `locks[key]`, to keep edits in order.

    Under load, other redraws may go ahead of these for up to `longest_rest` seconds.
    """

    def __init__(
        self,
        runner: RedrawRunner,
        draw: Callable[[K], Awaitable[None]],
        give_up: Callable[[K], Awaitable[None]],
        longest_rest: float,
    ) -> None:
        self.locks = KeyedLocks()
        self._runner = runner
        self._draw = draw
        self._give_up = give_up
        self._longest_rest = longest_rest
        self._behind: set[K] = set()
        self._running: set[K] = set()

    def request(self, key: K) -> None:
        self._behind.add(key)
        if key not in self._running:
            self._running.add(key)
            self._runner.tasks.spawn(self._catch_up(key), f"redrawing {key}")

    async def _catch_up(self, key: K) -> None:
        setbacks = faults = 0
        try:
            while key in self._behind:
                await self._runner.scheduler.wait_for_slot(self._longest_rest)
                try:
                    async with self.locks[key]:
                        self._behind.discard(key)
                        await self._draw(key)
                except Exception as error:
                    setbacks += 1
                    if _will_pass(error):
                        log.warning("Redrawing %s must wait: %s", key, error)
                    else:
                        incidents.report(error, f"redrawing {key}")
                        if (faults := faults + 1) >= FAULTS_ALLOWED:
                            await self._give_up(key)
                            return
                    self._behind.add(key)
                    rest = min(2.0 ** min(setbacks - 1, 8), LONGEST_RETRY_SECONDS)
                    await self._runner.clock.sleep(rest)
                else:
                    setbacks = faults = 0
        finally:
            self._running.discard(key)
            self._behind.discard(key)


def _will_pass(error: Exception) -> bool:
    if isinstance(error, discord.HTTPException):
        # A token that was reset is no fault of the table's: it resumes with the new one.
        return error.status >= 500 or error.status in (401, 429)
    return isinstance(error, (Unavailable, *UNREACHABLE))
