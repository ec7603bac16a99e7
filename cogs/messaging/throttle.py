"""Keeps the bot within Discord's global rate limit."""

import asyncio

# Discord allows 50; the rest is for requests that discord.py makes or repeats by itself.
GLOBAL_RATE = 40.0
BURST_SECONDS = 0.15


class Throttle:
    """Spaces the requests that count against Discord's global limit."""

    def __init__(self, rate: float = GLOBAL_RATE) -> None:
        self.rate = rate
        self._next = 0.0

    async def wait(self) -> None:
        now = asyncio.get_running_loop().time()
        self._next = max(self._next, now - BURST_SECONDS) + 1 / self.rate
        if self._next > now:
            await asyncio.sleep(self._next - now)
