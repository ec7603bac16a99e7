"""Proof that the gateway is alive. A connection can die with no close frame, and look idle."""

import asyncio
import time

import discord

from bot.tables.outages import HARMLESS_OUTAGE_SECONDS
from cogs.messaging.discord_internals import last_heard, send_heartbeat

# Discord allows 120 frames a minute on a connection.
SECONDS_BETWEEN_BEATS = 1.0
POLL_SECONDS = 0.1


class Heartbeats:
    """The regular one comes every 41 seconds, so another is sent when a turn depends on it."""

    def __init__(self, client: discord.AutoShardedClient) -> None:
        self._client = client
        self._sent_at: dict[int, float] = {}

    @property
    def silent_shards(self) -> set[int]:
        overdue = time.perf_counter() - HARMLESS_OUTAGE_SECONDS
        return {
            shard.id
            for shard in self._client.shards.values()
            if last_heard(shard) < self._sent_at.get(shard.id, 0.0) < overdue
        }

    async def hear_from(self, shard_id: int) -> None:
        """Return once anything has come on this shard, however long that takes."""
        asked_at = time.perf_counter()
        while (shard := self._client.get_shard(shard_id)) and last_heard(shard) <= asked_at:
            now, sent_at = time.perf_counter(), self._sent_at.get(shard_id, 0.0)
            if last_heard(shard) > sent_at and now >= sent_at + SECONDS_BETWEEN_BEATS:
                self._sent_at[shard_id] = now
                await send_heartbeat(shard)
            await asyncio.sleep(POLL_SECONDS)
