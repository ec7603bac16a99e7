"""Moves the simulation's clock in step with the real one, and the page with it."""

import asyncio

from bot.app.demo.page import LivePage
from bot.tables.service import TableService

TICK_SECONDS = 0.1
# A laptop that wakes from sleep does not make up the hours.
LONGEST_STEP_SECONDS = 1.0
IDLE_SECONDS = 600


class Ticker:
    """Countdowns are redrawn while a table is open, and for a while after any action."""

    def __init__(self, page: LivePage, tables: TableService) -> None:
        self._page = page
        self._tables = tables
        self._actions_seen = 0
        self._shown = (0, 0)
        self._since_action = 0.0

    async def run(self, until: asyncio.Event) -> None:
        real_time = asyncio.get_running_loop().time
        before = real_time()
        while not (until.is_set() or self._page.is_closed):
            now = real_time()
            await self.tick(min(now - before, LONGEST_STEP_SECONDS))
            before = now
            await asyncio.sleep(TICK_SECONDS)

    async def tick(self, seconds: float) -> None:
        page, env = self._page, self._page.env
        async with page.lock:
            self._since_action += seconds
            if page.actions_taken != self._actions_seen:
                self._actions_seen, self._since_action = page.actions_taken, 0.0
            await env.advance_time(seconds)
            watched = self._tables.live or self._since_action < IDLE_SECONDS
            world = (len(env.http_requests), page.countdown_step if watched else 0)
            if world != self._shown and not page.is_closed:
                self._shown = world
                await page.refresh()
