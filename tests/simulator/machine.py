"""The machine under a simulated process. Each has a clock of its own, and can stand still."""

import asyncio

from bot.clock import Clock


class Machine(Clock):
    def __init__(self, true_clock):
        self._true_clock = true_clock
        self.offset = 0.0
        self.running = asyncio.Event()
        self.running.set()

    def now(self):
        return self._true_clock.now() + self.offset

    def stepped(self):
        return self.offset

    async def sleep(self, seconds):
        await self._true_clock.sleep(seconds)
        await self.running.wait()
