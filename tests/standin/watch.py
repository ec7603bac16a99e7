"""Waiting for a condition without polling."""

import asyncio


class Watch:
    def __init__(self, describe):
        self._changed = asyncio.Event()
        self._describe = describe

    def notify(self):
        self._changed.set()
        self._changed.clear()

    async def until(self, predicate, within=10):
        """The predicate's first true result; it is asked now and after every change."""
        try:
            async with asyncio.timeout(within):
                while not (result := predicate()):
                    await self._changed.wait()
        except TimeoutError:
            raise TimeoutError(f"Still waiting after {within} s.\n{self._describe()}") from None
        return result
