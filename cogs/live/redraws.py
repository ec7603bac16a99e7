"""Redraws a message whenever it is behind, merging bursts and outlasting Discord's bad spells."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable, Iterator
from contextlib import contextmanager, suppress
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
# After this Discord has given up on the tap, unless it was deferred.
ANSWER_SECONDS = 3


@dataclass(frozen=True, slots=True)
class RedrawRunner:
    """What every redraw runs on."""

    clock: Clock
    scheduler: RedrawScheduler
    tasks: BackgroundTasks


class Redraws(Generic[K]):
    """A message's redraws go one at a time, each holding `locks[key]`.

    Under load, other redraws may go ahead of these for up to `longest_rest` seconds. Whatever
    Discord or the database says, a redraw is tried again; only our own faults lead to `give_up`.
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
        self._behind: dict[K, float] = {}  # with how long each may be put off
        self._hurried: set[K] = set()
        self._running: set[K] = set()
        self._rests: dict[K, asyncio.Timeout] = {}

    def __contains__(self, key: K) -> bool:
        """Whether a redraw of it has yet to begin."""
        return key in self._behind

    def request(self, key: K, after: float = 0.0) -> None:
        self._behind[key] = after
        if key not in self._running:
            self._running.add(key)
            self._runner.tasks.spawn(self._catch_up(key), f"redrawing {key}")

    def hurry(self, key: K) -> None:
        """Redraw ahead of the others, even if it is resting after a failure."""
        self._hurried.add(key)
        self.request(key)
        if rest := self._rests.pop(key, None):
            rest.reschedule(0)

    @contextmanager
    def answering(self, key: K) -> Iterator[None]:
        """Redraws wait a while for a tap's answer, which may do their work. It waits for none."""
        answered = asyncio.Event()

        async def hold_redraws() -> None:
            with suppress(TimeoutError):
                async with asyncio.timeout(ANSWER_SECONDS), self.locks[key]:
                    await answered.wait()

        self._runner.tasks.spawn(hold_redraws(), f"holding the redraws of {key}")
        try:
            yield
        finally:
            answered.set()

    async def _catch_up(self, key: K) -> None:
        setbacks = faults = 0
        try:
            while key in self._behind:
                await self._wait_for_turn(key)
                try:
                    async with self.locks[key]:
                        del self._behind[key]
                        self._hurried.discard(key)
                        await self._draw(key)
                except Exception as error:
                    setbacks += 1
                    if isinstance(error, (Unavailable, *UNREACHABLE)):
                        log.warning("Redrawing %s must wait: %s", key, error)
                    else:
                        incidents.report(error, f"redrawing {key}")
                        if (faults := faults + 1) >= FAULTS_ALLOWED:
                            await self._give_up(key)
                            return
                    self._behind[key] = _rest_after(error, setbacks)
                else:
                    setbacks = faults = 0
        finally:
            self._running.discard(key)
            self._hurried.discard(key)
            self._behind.pop(key, None)

    async def _wait_for_turn(self, key: K) -> None:
        scheduler = self._runner.scheduler
        if key not in self._hurried:
            with suppress(TimeoutError):
                async with asyncio.timeout(None) as self._rests[key]:
                    if rest := self._behind[key]:
                        await self._runner.clock.sleep(rest)
                    await scheduler.wait_for_slot(self._longest_rest)
            self._rests.pop(key, None)
        if key in self._hurried:
            await scheduler.wait_for_slot(0)


def _rest_after(error: Exception, setbacks: int) -> float:
    if isinstance(error, discord.RateLimited):
        return error.retry_after
    return float(min(2 ** min(setbacks - 1, 8), LONGEST_RETRY_SECONDS))
