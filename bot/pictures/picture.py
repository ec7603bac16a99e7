"""A picture is a small description of what it shows. The pixels come later, if at all."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from hashlib import blake2b
from typing import Protocol

import msgspec

from bot.locales.localizer import Localizer
from bot.pictures.canvas import Canvas

ALT_LIMIT = 1024

_describe = msgspec.msgpack.Encoder(enc_hook=repr).encode


class Subject(Protocol):
    """A frozen dataclass of all that is shown and nothing else, already put into words."""

    def paint(self) -> Canvas: ...


@dataclass(frozen=True, slots=True)
class Picture:
    """Cheap to build, compare and hash. Equal pictures draw the same pixels."""

    subject: Subject = field(repr=False)  # a hand's cards must stay out of logs
    alt: str = field(compare=False, repr=False)
    _filename: str = field(default="", init=False, compare=False, repr=False)

    @property
    def is_slow(self) -> bool:
        """Whether it takes so long to draw that it belongs in a thread."""
        return getattr(self.subject, "is_slow", False)

    @property
    def filename(self) -> str:
        if not self._filename:
            kind = type(self.subject).__name__.removesuffix("Image").lower()
            digest = blake2b(_describe(self.subject), digest_size=8).hexdigest()
            object.__setattr__(self, "_filename", f"{kind}-{digest}.png")
        return self._filename

    def draw(self) -> bytes:
        return self.subject.paint().png()


def nameless(say: Localizer) -> Localizer:
    """A localizer with no names or emoji, which every table can share."""
    return _localizer(say.language, say.deck)


_localizer = lru_cache(maxsize=32)(Localizer)


def alt_text(sentences: Iterable[str]) -> str:
    text = " ".join(f"{sentence.rstrip('.')}." for sentence in sentences)
    return text if len(text) <= ALT_LIMIT else text[: ALT_LIMIT - 1] + "…"
