"""Moves the simulation's clock in step with the real one, and the page with it."""

import asyncio

from bot.app.demo.page import LivePage
from bot.tables.schedule import next_due
from bot.tables.service import TableService

TICK_SECONDS = 0.1
# A laptop that wakes from sleep does not make up the hours.
LONGEST_STEP_SECONDS = 1.0
# Long enough for the bot to catch up with redraws that it had merged.
AFTERMATH_SECONDS = 1.5
PATIENCE_SECONDS = 600


class Ticker:
    """While the tables wait for people, the clock is held for a time: a newcomer has to read."""

    def __init__(
        self, page: LivePage, tables: TableService, patience: float = PATIENCE_SECONDS
    ) -> None:
        self._page = page
        self._tables = tables
        self._patience = patience
        self._requests_seen = self._actions_seen = 0
        self._shown = (0, 0)
        self._since_change = self._since_action = 0.0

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
        async with page.floor:
            self._since_change += seconds
            self._since_action += seconds
            if page.actions_taken != self._actions_seen:
                self._actions_seen, self._since_action = page.actions_taken, 0.0
            if not self._holds_the_clock():
                await env.advance_time(seconds)
            if len(env.http_requests) != self._requests_seen:
                self._requests_seen, self._since_change = len(env.http_requests), 0.0
            world = (self._requests_seen, page.countdown_step)
            if world != self._shown and not page.is_closed:
                self._shown = world
                await page.refresh()

    def _holds_the_clock(self) -> bool:
        dues = (next_due(table, self._tables.pace) for table in self._tables.live.values())
        return (
            {due.chore.waits_for_people for due in dues if due} == {True}
            and self._since_change > AFTERMATH_SECONDS
            and self._since_action < self._patience
        )
