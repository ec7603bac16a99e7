"""A picture is a small description of what it shows. The pixels come later, if at all."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from hashlib import blake2b
from typing import Protocol

from bot.locales.localizer import Localizer
from bot.pictures.canvas import Canvas

ALT_LIMIT = 1024


class Subject(Protocol):
    """A frozen dataclass of all that is shown and nothing else, already put into words."""

    def paint(self) -> Canvas: ...


@dataclass(frozen=True, slots=True)
class Picture:
    """Cheap to build, compare and hash. Equal pictures draw the same pixels."""

    subject: Subject = field(repr=False)  # a hand's cards must stay out of logs
    alt: str = field(compare=False, repr=False)

    @property
    def filename(self) -> str:
        digest = blake2b(repr(self.subject).encode(), digest_size=8).hexdigest()
        kind = type(self.subject).__name__.removesuffix("Image").lower()
        return f"{kind}-{digest}.png"

    def draw(self) -> bytes:
        """The PNG. It takes milliseconds, so call it from a thread."""
        return self.subject.paint().png()


def nameless(say: Localizer) -> Localizer:
    """For words that name nobody. Every table then shares their cached translations."""
    return Localizer(say.language, say.deck)


def alt_text(sentences: Iterable[str]) -> str:
    text = " ".join(f"{sentence.rstrip('.')}." for sentence in sentences)
    return text if len(text) <= ALT_LIMIT else text[: ALT_LIMIT - 1] + "…"
