"""Redraws a message whenever it is behind, merging bursts and outlasting Discord's bad spells."""

import logging
from collections.abc import Awaitable, Callable, Hashable
from typing import TYPE_CHECKING, Generic, TypeVar

import discord

from bot import incidents
from bot.locks import KeyedLocks
from cogs.kit.network import UNREACHABLE
from storage.errors import Unavailable

if TYPE_CHECKING:
    from cogs.kit.room import Room

log = logging.getLogger(__name__)
K = TypeVar("K", bound=Hashable)

LONGEST_RETRY_SECONDS = 60
FAULTS_ALLOWED = 3


class Redraws(Generic[K]):
    """Whoever else writes to one of these messages holds `locks[key]`, to keep edits in order.

    Under strain, other redraws may go ahead of these for up to `longest_rest` seconds.
    """

    def __init__(
        self,
        room: "Room",
        draw: Callable[[K], Awaitable[None]],
        give_up: Callable[[K], Awaitable[None]],
        longest_rest: float,
    ) -> None:
        self.locks = KeyedLocks()
        self._room = room
        self._draw = draw
        self._give_up = give_up
        self._longest_rest = longest_rest
        self._behind: set[K] = set()
        self._running: set[K] = set()

    def request(self, key: K) -> None:
        self._behind.add(key)
        if key not in self._running:
            self._running.add(key)
            self._room.spawn(self._catch_up(key), f"redrawing {key}")

    async def _catch_up(self, key: K) -> None:
        setbacks = faults = 0
        try:
            while key in self._behind:
                await self._room.strain.lull(self._longest_rest)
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
                    await self._room.clock.sleep(rest)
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
