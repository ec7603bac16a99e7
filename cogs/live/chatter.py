"""How far up its channel a message has been pushed."""

from collections import deque
from weakref import WeakValueDictionary

# On a phone, this many lines of chat push the top of a panel off the screen.
PANEL_BURIED_UNDER = 4


class Chatter:
    """The latest messages of each channel that somebody is following."""

    def __init__(self) -> None:
        self._latest: WeakValueDictionary[int, deque[int]] = WeakValueDictionary()

    def follow(self, channel_id: int) -> deque[int]:
        """The ids of its latest messages, updated for as long as the caller keeps the result."""
        return self._latest.setdefault(channel_id, deque(maxlen=PANEL_BURIED_UNDER))

    def note(self, channel_id: int, message_id: int, fills_screen: bool) -> None:
        if (latest := self._latest.get(channel_id)) is not None:
            latest.extend([message_id] * (PANEL_BURIED_UNDER if fills_screen else 1))


def is_buried(message_id: int, latest: deque[int]) -> bool:
    return sum(later > message_id for later in latest) >= PANEL_BURIED_UNDER
