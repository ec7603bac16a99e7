"""Players' names, which may be in any script, as words that the font can draw."""

import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from bot.locales.localizer import Localizer
from bot.pictures import lettering
from bot.pictures.art import tokens
from bot.pictures.canvas import Align, Canvas
from bot.pictures.palette import Colour
from bot.pictures.picture import nameless

_COMPUTER = "🤖 "
_ROBOT_ROOM = 42


@dataclass(frozen=True, slots=True)
class Name:
    given: str
    number: int  # of the seat, from 1
    stand_in: str  # "Seat 3"

    @classmethod
    def of(cls, seat: int, say: Localizer) -> "Name":
        stand_in = nameless(say)("picture-seat", number=seat + 1)
        return cls(say.names[seat], seat + 1, stand_in)

    def describe(self, notes: Iterable[str]) -> str:
        """For alt text. It gives the seat as well, which may be all that the picture can show."""
        return f"{self.given} ({self.stand_in.lower()}): {', '.join(filter(None, notes))}"


@dataclass(frozen=True, slots=True)
class NameTag:
    words: str
    size: int
    robot: bool

    def paint(
        self, canvas: Canvas, at: tuple[int, int], ink: Colour, ground: Colour, align: Align
    ) -> None:
        indent = _ROBOT_ROOM * self.robot
        left = round(at[0] - (indent + lettering.width(self.words, self.size)) * align.value)
        canvas.write(self.words, (left + indent, at[1]), self.size, ink, ground)
        if self.robot:
            canvas.centre(tokens.robot(ink, ground), left + 17, at[1] - 2)


def name_tags(names: Sequence[Name], size: int, room: int) -> list[NameTag]:
    """Names that fit `room`. Any that would look alike get their seat's number in front."""

    def tag(name: Name, prefix: str = "") -> NameTag:
        robot = name.given.startswith(_COMPUTER)
        words = prefix + (drawable(name.given) or name.stand_in)
        return NameTag(*lettering.fit(words, size, room - _ROBOT_ROOM * robot), robot)

    tags = [tag(name) for name in names]
    return [
        plain if tags.count(plain) == 1 else tag(name, f"{name.number} · ")
        for name, plain in zip(names, tags, strict=True)
    ]


class Roster(NamedTuple):
    """The names at a table, and any word that takes the place of the reader's."""

    names: tuple[tuple[str, int, str], ...]  # the fields of each `Name`, which hash quickly
    you: str

    @classmethod
    def of(cls, names: Iterable[Name], you: str) -> "Roster":
        return cls(tuple((name.given, name.number, name.stand_in) for name in names), you)

    def tags(self, size: int, room: int) -> Mapping[int | None, NameTag]:
        """By the seat's number, with the reader's under None."""
        return _roster_tags(self, size, room)


@lru_cache(maxsize=2048)
def _roster_tags(roster: Roster, size: int, room: int) -> Mapping[int | None, NameTag]:
    names, you = [Name(*fields) for fields in roster.names], Name(roster.you, 0, "")
    # A member who calls themselves "You" gets a number too, and the reader never does.
    *tags, _ = name_tags([*names, you], size, room)
    numbered: dict[int | None, NameTag] = {
        name.number: tag for name, tag in zip(names, tags, strict=True)
    }
    return {None: name_tags([you], size, room)[0], **numbered}


@lru_cache(maxsize=4096)
def drawable(name: str) -> str:
    """What the font can draw of a name, or nothing if too little is left to know it by."""
    plain = unicodedata.normalize("NFKC", name)
    kept = " ".join("".join(map(_drawable_character, plain)).split())
    letters, letters_kept = (sum(map(str.isalnum, text)) for text in (plain, kept))
    if not letters:
        return kept if kept == plain else ""
    return kept if letters_kept >= min(3, letters) or 2 * letters_kept > letters else ""


def _drawable_character(character: str) -> str:
    if character.isspace():
        return " "
    if unicodedata.category(character)[0] in "CM":  # controls, and accents piled on letters
        return ""
    unaccented = unicodedata.normalize("NFD", character)[0]
    return next(filter(lettering.can_draw, (character, unaccented)), "")
