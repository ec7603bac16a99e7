"""The log's lines about card nights. Their tables have lines of their own."""

import logging

from bot.club.nights.night import Night
from bot.club.nights.service import NightService
from bot.locales.refusal import Refused
from bot.tables.snapshot import NewerSnapshot
from bot.tasks import BackgroundTasks
from bot.worker import Worker

log = logging.getLogger(__name__)


class NightLogbook:
    def __init__(self, nights: NightService, tasks: BackgroundTasks) -> None:
        self._nights = nights
        self._running_since = tasks.clock.now()
        self._stages: dict[str, str] = {}
        nights.listeners.append(Worker(tasks, self._note, "logging night {}").wake)

    async def _note(self, night_id: str) -> None:
        try:
            night = await self._nights.get(night_id)
        except (Refused, NewerSnapshot):
            return
        before, stage = self._stages.pop(night_id, None), _stage(night)
        if night.is_active:
            self._stages[night_id] = stage
        if before is None and night.is_active:
            stage = "opened" if night.since >= self._running_since else "resumed"
        elif before in (None, stage):
            return
        where = night.id, night.guild_id, night.channel_id
        log.info("Night %s (server %d, channel %d) %s", *where, stage)


def _stage(night: Night) -> str:
    if night.ending:
        return f"ended: {night.ending}"
    if not night.has_started:
        return "waits for its start"
    if night.is_on_break:
        return f"waits after round {len(night.rounds)}"
    if night.threads_refused and not all(table.opened for table in night.tables):
        return f"waits for a place for a table of round {len(night.rounds)}"
    return f"started round {len(night.rounds)}: tables {' '.join(t.id for t in night.tables)}"
