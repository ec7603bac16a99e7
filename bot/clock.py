"""Time, behind a seam so that the demo and the tests can bring their own."""

import asyncio
import time


class Clock:
    def now(self) -> float:
        """Unix seconds."""
        return time.time()

    def stepped(self) -> float:
        """By how much `now` has been set forward (or back), rather than run, since it was made."""
        return 0.0

    def steady(self) -> float:
        """`now` as it would be had nobody set it. For measuring, never for storing or showing."""
        return self.now() - self.stepped()

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)


class SystemClock(Clock):
    """The machine's clock, which NTP or an operator can set at any moment."""

    def __init__(self) -> None:
        self._lead = time.time() - time.monotonic()
        self._stepped = 0.0

    def stepped(self) -> float:
        before, now, after = time.monotonic(), time.time(), time.monotonic()
        stepped = now - after - self._lead
        # Two clocks are never read at one instant, least of all by a process that is paused.
        if after - before < 0.01 and abs(stepped - self._stepped) > 0.5:
            self._stepped = stepped
        return self._stepped
