"""What the bot asked of Discord, and what it got wrong."""

from array import array
from collections import Counter, deque
from typing import NamedTuple

KEPT_WITHOUT_HISTORY = 1000


class Request(NamedTuple):
    at: float  # time.monotonic()
    method: str
    path: str
    status: int  # 0: the connection was cut
    code: int  # Discord's error code
    exempt: bool  # from the global limit
    channel_id: int | None


class Traffic:
    def __init__(self, keep_history):
        self._most = None if keep_history else KEPT_WITHOUT_HISTORY
        self.reset()

    def reset(self):
        self.requests = deque(maxlen=self._most)
        self.violations = deque(maxlen=self._most)
        self.unanswered = []
        self.answer_seconds = array("f")
        self.counted = self.exempt = self.bytes_received = self.files_received = 0
        self.by_route, self.by_status, self.by_code = Counter(), Counter(), Counter()
        self.rate_limited = Counter()  # 429s by scope: "global", "user", "shared"

    @property
    def invalid(self):
        """The requests that count towards Discord's ban of an address."""
        limited = self.rate_limited.total() - self.rate_limited["shared"]
        return self.by_status[401] + self.by_status[403] + limited

    def record(self, request, route_name, error):
        self.requests.append(request)
        self.exempt += request.exempt
        self.counted += not request.exempt
        self.by_route[route_name] += 1
        self.by_status[request.status] += 1
        if request.code:
            self.by_code[request.code] += 1
        if request.status == 429:
            self.rate_limited[error.scope] += 1

    def recent(self):
        requests = list(self.requests)[-8:]
        lines = [
            f"{each.method} {each.path} -> {each.status} {each.code or ''}" for each in requests
        ]
        return "\n".join([*lines, *(f"Violation: {each}" for each in list(self.violations)[-5:])])
