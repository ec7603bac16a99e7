"""Rate limits. The global one is published; the buckets are what bots commonly observe."""

import time
import zlib
from dataclasses import dataclass

from .errors import too_fast

SWEEP_SECONDS = 30


@dataclass(slots=True)
class Window:
    ends: float
    remaining: int


class RateLimits:
    """Each limit is (requests, seconds), and a test may change it."""

    def __init__(self, enabled):
        self.enabled = enabled
        self.whole_bot = (50, 1.0)
        self.per_channel = (5, 5.0)
        self.per_token = (5, 2.0)
        self.shared = {}  # by channel: one limit for all its tokens, a first response excepted
        self._windows = {}
        self._next_sweep = 0

    def admit(self, route, params, headers, channel=None):
        """Count a request and add its bucket's headers, or refuse it with a 429."""
        if not self.enabled:
            # With no headers at all, discord.py sends a route's requests one at a time.
            headers.update(_headers(route.name, 1000, 999, 1.0))
            return
        now = time.monotonic()
        if now > self._next_sweep:
            self._windows = {key: each for key, each in self._windows.items() if each.ends > now}
            self._next_sweep = now + SWEEP_SECONDS
        if (
            not route.exempt
            and (window := self._spend("global", self.whole_bot, now)).remaining < 0
        ):
            raise too_fast(_seconds_left(window, now), "global")
        if "webhook_token" in params:
            if limit := self.shared.get(channel):
                window = self._spend(("shared", channel.id), limit, now)
                if window.remaining < 0:
                    raise too_fast(_seconds_left(window, now), "shared")
            bucket, owner, limit = "webhook", params["webhook_token"], self.per_token
        elif "channel_id" in params:
            bucket, owner, limit = route.name, params["channel_id"], self.per_channel
        else:
            headers.update(_headers(route.name, 1000, 999, 1.0))
            return
        window = self._spend((bucket, owner), limit, now)
        left = _seconds_left(window, now)
        headers.update(_headers(bucket, limit[0], max(window.remaining, 0), left))
        if window.remaining < 0:
            raise too_fast(left)

    def _spend(self, key, limit, now):
        window = self._windows.get(key)
        if window is None or window.ends <= now:
            requests, seconds = limit
            window = self._windows[key] = Window(now + seconds, requests)
        window.remaining -= 1
        return window


def _seconds_left(window, now):
    # Rounded up: a client that waits this long must find the window over.
    return round(window.ends - now + 0.001, 3)


def _headers(bucket, limit, remaining, seconds):
    return {
        "X-RateLimit-Bucket": f"{zlib.crc32(bucket.encode()):08x}",
        "X-RateLimit-Limit": str(limit),
        "X-RateLimit-Remaining": str(remaining),
        "X-RateLimit-Reset": f"{time.time() + seconds:.3f}",
        "X-RateLimit-Reset-After": f"{seconds:.3f}",
    }
