"""Ids that carry the real time, as the bot reads ages and shards from them."""

import itertools
import time
from datetime import UTC, datetime

EPOCH_MS = 1_420_070_400_000
YEAR_MS = 365 * 86_400_000

_serials = itertools.count(1)


def _now_ms():
    return time.time_ns() // 1_000_000 - EPOCH_MS


def _at(milliseconds):
    return milliseconds << 22 | next(_serials) % (1 << 22)


def new_id():
    return _at(_now_ms())


def old_id(shard=0, shard_count=1):
    """A year-old id which, as a server's, falls on the shard."""
    return _at((_now_ms() - YEAR_MS) // shard_count * shard_count + shard)


def shard_of(server_id, shard_count):
    return (server_id >> 22) % shard_count


def timestamp(snowflake):
    return datetime.fromtimestamp(((snowflake >> 22) + EPOCH_MS) / 1000, UTC).isoformat()
