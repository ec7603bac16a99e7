"""Time, behind a seam so that the demo and the tests can bring their own."""

import asyncio
import time


class Clock:
    def now(self) -> float:
        """Unix seconds."""
        return time.time()

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)
