"""Spells in which a table's players could not have moved, which must not count against them."""

import math
from collections.abc import Mapping

from bot.clock import Clock
from bot.tables.table import Table

# Discord replays the taps of a shorter gap in time for them to be answered.
HARMLESS_OUTAGE_SECONDS = 3.0


class Outages:
    """When service last failed: for everyone, a shard, or one table. Times are `Clock.steady`."""

    def __init__(self, clock: Clock, live: Mapping[str, Table]) -> None:
        self._clock = clock
        self._live = live
        self.storage_failed_at = 0.0
        self._everyone = -math.inf
        self._shards: dict[int, float] = {}
        self._tables: dict[str, float] = {}

    def last_at(self, table_id: str, shard: int) -> float:
        never = -math.inf
        return max(
            self._everyone, self._shards.get(shard, never), self._tables.get(table_id, never)
        )

    def note_for_everyone(self) -> None:
        self._everyone = self._clock.steady()

    def note_for_shard(self, shard: int) -> None:
        self._shards[shard] = self._clock.steady()

    def note_for_table(self, table_id: str) -> None:
        self._tables[table_id] = self._clock.steady()

    def note_storage_failure(self) -> None:
        """The whole database was out of reach, so anyone may have been turned away."""
        self.storage_failed_at = self._everyone = self._clock.steady()

    def note_table_failure(self, table_id: str) -> None:
        """The database would not read or write one table."""
        self.storage_failed_at = self._tables[table_id] = self._clock.steady()

    def note_storage_failure_for(self, user_id: int, guild_id: int | None) -> None:
        """The database turned a member away, in a server or (with None) by DM."""
        self.storage_failed_at = self._clock.steady()
        for table in self._live.values():
            seated = (player.user_id for player in table.players if player.is_seated_human)
            if guild_id in (None, table.guild_id) and user_id in seated:
                self.note_for_table(table.id)

    def forget(self, table_id: str) -> None:
        self._tables.pop(table_id, None)
