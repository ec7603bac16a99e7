"""Remembering for a while that something went wrong in a channel."""

import time


class RecentChannels:
    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._until: dict[int, float] = {}

    def __contains__(self, channel_id: int) -> bool:
        return self._until.get(channel_id, 0) > time.monotonic()

    def add(self, channel_id: int) -> None:
        now = time.monotonic()
        self._until = {each: until for each, until in self._until.items() if until > now}
        self._until[channel_id] = now + self._seconds
