"""Saying no: a typed reason that the catalogue turns into a sentence."""

from enum import StrEnum

from bot.locales.text import Text


class Reason(StrEnum):
    """Subclass it with `auto()` members; each needs a message `refusal-<its-name>`."""

    @property
    def key(self) -> str:
        return "refusal-" + self.value.replace("_", "-")


class Refused(Exception):
    """What was asked is not allowed, and nothing has changed."""

    def __init__(self, reason: Reason, /, **details: object) -> None:
        # The details may name a hidden card, so they stay out of tracebacks.
        super().__init__(reason.value)
        self.reason = reason
        self.text = Text(reason.key, **details)
