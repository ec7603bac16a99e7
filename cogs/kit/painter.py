"""Draws pictures off the event loop, and gives them up before it lets a message be late."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from bot import incidents
from bot.pictures import Picture
from cogs.kit.strain import Strain

BACKLOG = 12


class Painter:
    def __init__(self, strain: Strain) -> None:
        self._strain = strain
        self._pool = ThreadPoolExecutor(1, thread_name_prefix="painter")
        self._waiting = 0

    async def paint(self, picture: Picture) -> bytes | None:
        if self._waiting >= BACKLOG or self._strain.is_heavy:
            return None
        self._waiting += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._pool, picture.draw)
        except Exception as error:
            incidents.report(error, "drawing a picture")
            return None
        finally:
            self._waiting -= 1

    def close(self) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)
