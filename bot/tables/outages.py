"""Spells in which the bot could not take a move, which must not count against any player."""

from bot.clock import Clock


class Outages:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._storage_failed_at = 0.0

    @property
    def storage_failed_at(self) -> float:
        return self._storage_failed_at

    def note_storage_failure(self, at: float | None = None) -> None:
        self._storage_failed_at = self._clock.now() if at is None else at
