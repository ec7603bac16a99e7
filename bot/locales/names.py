"""Members' names, made visible and told apart before they are shown together."""

import itertools
import unicodedata
from collections import Counter
from collections.abc import Mapping
from typing import TypeVar

K = TypeVar("K", int, tuple[int, int])

# Letters and symbols by their category, which fonts draw as nothing.
_FILLERS = "\u115f\u1160\u2800\u3164\uffa0\U0001d159"
_UNSEEN_CATEGORIES = ("Cc", "Cf", "Me", "Mn", "Zl", "Zp", "Zs")


def is_unseen(character: str) -> bool:
    """Whether it shows nothing by itself."""
    return character in _FILLERS or unicodedata.category(character) in _UNSEEN_CATEGORIES


def is_blank(name: str) -> bool:
    return all(map(is_unseen, name))


def told_apart(names: Mapping[K, str]) -> dict[K, str]:
    """Names that look alike are numbered in the order of their keys, so alike on every screen."""
    looks = {key: _look(name) for key, name in names.items()}
    uses, distinct = Counter(looks.values()), dict(names)
    for key in sorted(key for key in names if uses[looks[key]] > 1):
        numbered = (f"{names[key]} ({number})" for number in itertools.count(1))
        distinct[key] = next(name for name in numbered if _look(name) not in uses)
        uses[_look(distinct[key])] = 1
    return distinct


def _look(name: str) -> str:
    letters = unicodedata.normalize("NFKC", name).casefold()
    return "".join(itertools.filterfalse(is_unseen, letters))
