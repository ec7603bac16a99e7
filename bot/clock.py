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
        _, self._lead = _read_both_clocks()
        self._stepped = 0.0

    def stepped(self) -> float:
        self.steady()
        return self._stepped

    def steady(self) -> float:
        now, lead = _read_both_clocks()
        if abs(lead - self._lead - self._stepped) > 0.5:
            self._stepped = lead - self._lead
        return now - self._stepped


def _read_both_clocks() -> tuple[float, float]:
    """The time, and its lead over the monotonic clock. A pause between the two is no step."""
    while True:
        before, now, after = time.monotonic(), time.time(), time.monotonic()
        if after - before < 0.05:
            return now, now - after
