"""Faults injected into REST requests."""

import random
from dataclasses import dataclass
from fnmatch import fnmatchcase

from .errors import ApiError


@dataclass(kw_only=True)
class Fault:
    method: str
    path: str
    channel: object = None  # only requests about this channel, by its id or by a token
    member: object = None  # only requests by this member's tokens
    status: int | None = None
    code: int = 0
    retry_after: float = 0.1  # for status 429, with scope "user", "shared" or "global"
    scope: str = "user"
    delay: float = 0
    drop: bool = False  # cut the connection
    body: str | None = None  # answer with this instead, as JSON unless it begins with "<"
    after: bool = False  # the request takes effect first
    times: int | None = 1  # None: for ever
    chance: float = 1
    hits: int = 0

    def error(self):
        return ApiError(
            self.status, self.code, "Injected fault", retry_after=self.retry_after, scope=self.scope
        )


class Faults:
    def __init__(self, seed):
        self._random = random.Random(seed)
        self._faults = []
        self.weather = None  # a `weather.Weather`, for every request that no other fault takes

    def add(self, method="*", path="*", **effect):
        """Patterns are globs, as in "/channels/*/messages". A `chance` does not run out."""
        if "chance" in effect:
            effect.setdefault("times", None)
        self._faults.append(Fault(method=method, path=path, **effect))
        return self._faults[-1]

    def clear(self):
        self._faults.clear()

    def draw(self, method, path, channel=None, interaction=None):
        for fault in self._faults:
            matches = fnmatchcase(method, fault.method) and fnmatchcase(path, fault.path)
            matches = matches and fault.channel in (None, channel)
            matches = matches and fault.member in (None, interaction and interaction.member)
            if matches and fault.hits != fault.times and self._random.random() < fault.chance:
                fault.hits += 1
                return fault
        return self.weather and self.weather.draw()
