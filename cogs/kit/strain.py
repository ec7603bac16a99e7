"""How far the event loop is behind, and what to leave out so that taps stay quick."""

import asyncio

SAMPLE_SECONDS = 0.1
# Below this lag nothing is held back.
EASY_SECONDS = 0.03


class Strain:
    def __init__(self) -> None:
        self.lag = 0.0

    async def measure(self) -> None:
        loop = asyncio.get_running_loop()
        while True:
            wanted = loop.time() + SAMPLE_SECONDS
            await asyncio.sleep(SAMPLE_SECONDS)
            self.lag += (loop.time() - wanted - self.lag) * 0.2

    @property
    def is_heavy(self) -> bool:
        return self.lag > EASY_SECONDS

    def rest(self, most: float) -> float:
        """Seconds to wait between two redraws of one message."""
        return min(most, self.lag * 40) if self.is_heavy else 0.0
