"""A picture is a small description of what it shows. The pixels come later, if at all."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from hashlib import blake2b
from typing import Protocol

from bot.locales.localizer import Localizer
from bot.pictures import palette
from bot.pictures.bands import Banded, HeldBand, hold
from bot.pictures.canvas import Canvas
from bot.pictures.png import joined_png

ALT_LIMIT = 1024


class Subject(Protocol):
    """A frozen dataclass of all that is shown and nothing else, already put into words."""

    def paint(self) -> Canvas: ...


@dataclass(frozen=True, slots=True)
class Picture:
    """Cheap to build, compare and hash. Equal pictures draw the same pixels."""

    subject: Subject = field(repr=False)  # a hand's cards must stay out of logs
    alt: str = field(compare=False, repr=False)
    _bands: tuple[HeldBand, ...] = field(default=(), init=False, compare=False, repr=False)

    def __post_init__(self) -> None:
        # Taken now, while the picture that this one replaces still holds the bands they share.
        if isinstance(self.subject, Banded):
            object.__setattr__(self, "_bands", tuple(map(hold, self.subject.bands())))

    @property
    def is_quick(self) -> bool:
        """Whether drawing it costs about as little as handing it to a thread would."""
        return bool(self._bands)

    @property
    def filename(self) -> str:
        shown = b"".join([band.digest for band in self._bands]) or repr(self.subject).encode()
        kind = type(self.subject).__name__.removesuffix("Image").lower()
        return f"{kind}-{blake2b(shown, digest_size=8).hexdigest()}.png"

    def draw(self) -> bytes:
        """The PNG. Unless it `is_quick`, it takes milliseconds, so call it from a thread."""
        if not self._bands:
            return self.subject.paint().png()
        return joined_png([band.rows for band in self._bands], palette.channels())


def nameless(say: Localizer) -> Localizer:
    """For words that name nobody, and spell cards out."""
    return _localizer(say.language, say.deck)


_localizer = lru_cache(maxsize=32)(Localizer)


def alt_text(sentences: Iterable[str]) -> str:
    text = " ".join(f"{sentence.rstrip('.')}." for sentence in sentences)
    return text if len(text) <= ALT_LIMIT else text[: ALT_LIMIT - 1] + "…"
