"""Preferences kept in memory, since every tap needs them and a read is two hops between threads."""

import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager

from cachetools import TTLCache

from storage.records import Preferences

MOST_MEMBERS = 4096
KEPT_SECONDS = 60.0  # so that the bot learns of an erasure by `tapete forget`
# A write whose caller was cancelled may still be on its way to the disk.
DOUBT_SECONDS = 60.0


class PreferenceCache:
    """Keeps nothing unless `is_on`, which is safe only if no other bot changes preferences."""

    def __init__(self) -> None:
        self.is_on = False
        self._kept = TTLCache[int, Preferences](MOST_MEMBERS, KEPT_SECONDS)
        self._begun = self._ended = 0
        self._doubted_until = 0.0

    async def get(self, user_id: int, read: Callable[[int], Awaitable[Preferences]]) -> Preferences:
        if (kept := self._kept.get(user_id)) is not None:
            return kept
        ended, is_trusted = self._ended, self.is_on and time.monotonic() >= self._doubted_until
        found = await read(user_id)
        if is_trusted and self._begun == ended:  # no change overlapped the read
            self._kept[user_id] = found
        return found

    @contextmanager
    def changing(self, user_id: int | None = None) -> Iterator[None]:
        """Wrap any write or deletion of a member's preferences. None stands for every member."""
        if user_id is None:
            self._kept.clear()
        else:
            self._kept.pop(user_id, None)
        self._begun += 1
        try:
            yield
        except BaseException:
            self._doubted_until = time.monotonic() + DOUBT_SECONDS
            raise
        finally:
            self._ended += 1
