"""Bounds the bytes that are on their way to Discord.

A home router queues whatever it is given, and an answer to a tap would wait at the back. So the
queue is kept here, where an answer can go first. The line's speed is learnt from the uploads.
"""

import asyncio
import socket
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from statistics import median

import aiohttp

from cogs.messaging.rate_limits import observing

LEAST_BYTES = 40_000  # may be in flight on any line: about two pictures
QUEUE_SECONDS = 0.4  # how much longer than usual an upload may take, for having others ahead of it
QUICK_SECONDS = 1.0  # of the 3 that Discord gives an answer
HUNG_SECONDS = 5.0  # by then a request is held up at Discord, and no longer on the line
SOCKET_BYTES = 32_768  # that one connection may have on the line
MOST_PICTURE_BYTES = 100_000


def bounded_socket(address: aiohttp.AddrInfoType) -> socket.socket:
    """An export is one large upload, with which TCP would fill the router's whole queue."""
    bounded = socket.socket(*address[:3])
    bounded.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SOCKET_BYTES)
    return bounded


@dataclass(slots=True, eq=False)
class _Flight:
    size: int
    queued: int  # its own bytes, and all that were ahead of it
    began: float


class Uplink:
    def __init__(self) -> None:
        self._flights: dict[_Flight, None] = {}  # oldest first
        self._in_flight = 0
        self._allowed = LEAST_BYTES
        self._speeds = deque([LEAST_BYTES / QUICK_SECONDS], maxlen=3)  # in bytes a second
        self._usual_seconds = deque([0.0], maxlen=5)  # of uploads with little ahead of them
        self._answers_waiting = self._others_waiting = 0
        self._changed = asyncio.Event()

    @property
    def room(self) -> int:
        """How many more bytes may set out now."""
        hung_since = time.monotonic() - HUNG_SECONDS
        while self._flights and (oldest := next(iter(self._flights))).began < hung_since:
            self._land(oldest)
        return self._allowed - self._in_flight

    def is_quick(self, size: int) -> bool:
        """Whether so many bytes, if they set out now, would be in good time as a tap's answer."""
        is_soon = self._in_flight + size <= max(self._speeds) * QUICK_SECONDS
        return is_soon and not self._answers_waiting

    async def wait_for_room(self, is_answer: bool) -> None:
        self._answers_waiting += is_answer
        self._others_waiting += not is_answer
        try:
            while self.room <= 0 or (self._answers_waiting and not is_answer):
                await self._next_change()
        finally:
            self._answers_waiting -= is_answer
            self._others_waiting -= not is_answer
            self._wake_waiters()

    async def wait_until_clear(self) -> None:
        """Until there is room, and nothing is waiting for it."""
        while self.room <= 0 or self._answers_waiting or self._others_waiting:
            await self._next_change()

    @contextmanager
    def carrying(self, size: int, is_upload: bool) -> Iterator[None]:
        """Count a request until its first response, after which discord.py may sleep in it."""
        if size > MOST_PICTURE_BYTES:  # its socket lets only so much out at a time
            size, is_upload = SOCKET_BYTES, False
        self._in_flight += size
        flight = _Flight(size, self._in_flight, time.monotonic())
        self._flights[flight] = None

        def arrived(_: object = None) -> None:
            nonlocal is_upload
            if is_upload:
                is_upload = False
                self._learn(flight)
            self._land(flight)

        try:
            with observing(arrived):
                yield
            arrived()
        finally:
            self._land(flight)

    def _learn(self, flight: _Flight) -> None:
        """The usual time is Discord's own, so a slow Discord is not taken for a full line."""
        seconds = max(time.monotonic() - flight.began, 0.001)
        self._speeds.append(flight.queued / seconds)
        if flight.queued - flight.size < LEAST_BYTES:
            self._usual_seconds.append(seconds)
        allowed = max(self._speeds) * (median(self._usual_seconds) + QUEUE_SECONDS)
        self._allowed = max(round(allowed), LEAST_BYTES)

    def _land(self, flight: _Flight) -> None:
        if flight in self._flights:
            del self._flights[flight]
            self._in_flight -= flight.size
            self._wake_waiters()

    def _wake_waiters(self) -> None:
        self._changed.set()
        self._changed.clear()

    async def _next_change(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(1):  # nothing tells of a request that has hung
                await self._changed.wait()
