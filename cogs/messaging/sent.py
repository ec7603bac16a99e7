"""A message that the bot has sent: what it takes to edit it, and what it shows."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from cogs.messaging.discord_internals import KeptAttachment
from cogs.messaging.screen import Screen
from cogs.messaging.tokens import Token


@dataclass(slots=True, eq=False)
class SentMessage:
    """`original` says that it is its token's own response, and not a follow-up.

    No write to it waits for another, so a slow one can land on top of a later one. Then `shown`
    becomes unknown, and `on_late_write` asks whoever keeps the message to look at it again.
    """

    channel_id: int
    message_id: int
    token: Token | None = None
    original: bool = False
    ephemeral: bool = False
    picture: KeptAttachment | None = None
    shown: Screen | None = None
    on_late_write: Callable[[], None] = lambda: None
    is_deleted: bool = False
    writes_under_way: int = field(default=0, init=False)
    _latest: Screen | None = field(default=None, init=False)

    @contextmanager
    def writing(self, screen: Screen) -> Iterator[KeptAttachment | None]:
        """Wraps an edit. It yields the present attachment; set `picture` to the new one."""
        attached = self.picture
        self._latest, self.shown, self.picture = screen, None, None
        self.writes_under_way += 1
        try:
            yield attached
            self.shown = screen
        finally:
            self.writes_under_way -= 1
            if self._latest is not screen and self._latest != screen:
                self._latest = self.shown = self.picture = None
                self.on_late_write()

    def renew(self, answer: "SentMessage") -> None:
        """A tap on it has been answered by redrawing it, and brought a new token."""
        self.token, self.original, self.picture = answer.token, answer.original, answer.picture
