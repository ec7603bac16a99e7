"""Rate limits of our own: on what the bot asks of Discord, and on what one member asks of it."""

import asyncio
from collections import Counter

from bot import limits
from bot.clock import Clock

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


class MemberLimit:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._window = 0
        self._actions: Counter[int] = Counter()

    def allows(self, user_id: int) -> bool:
        window = int(self._clock.now() // limits.ACTION_WINDOW_SECONDS)
        if window != self._window:
            self._window, self._actions = window, Counter()
        self._actions[user_id] += 1
        return self._actions[user_id] <= limits.ACTIONS_PER_MEMBER
