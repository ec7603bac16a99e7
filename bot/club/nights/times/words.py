"""The words of a typed time, in all our languages at once. They are listed in `times.ftl`."""

import re
from collections.abc import Callable, Mapping
from functools import cache

from babel.dates import get_day_names, get_month_names

from bot.locales.catalogue import languages, translate
from bot.locales.folding import folded

# A figure such as 21:30, 3/4 or 1,5 is one token. So is a word, and any sign but punctuation.
_TOKEN = re.compile(r"[0-9]+,[0-9]{1,2}(?![0-9:./])|[0-9]+(?:[:.'/-][0-9]+)*|[a-z]+|[^\s.,!?¡¿'’]")


def tokens(typed: str) -> list[str]:
    return _TOKEN.findall(folded(typed))


def means_now(typed: str) -> bool:
    return " ".join(tokens(typed)) in phrases("now")


@cache
def phrases(meaning: str) -> frozenset[str]:
    """Every phrase that has this meaning, as tokens with spaces between."""
    is_numbered = meaning in ("weekday", "weekdays", "month")
    return frozenset(numbered(meaning) if is_numbered else _listed(meaning))


@cache
def numbered(kind: str) -> dict[str, int]:
    """The number that each `number`, `weekday` (Monday is 0) or `month` stands for."""
    pairs = (entry.partition(" ") for entry in _listed(kind))
    found = {name: int(number) for number, _, name in pairs}
    if names_in := _NAMES.get(kind):
        for language in languages():
            for width in ("wide", "abbreviated"):
                names = names_in(width, locale=language.replace("-", "_"))
                found |= {" ".join(tokens(name)): number for number, name in names.items()}
    return found


_NAMES: dict[str, Callable[..., Mapping[int, str]]] = {
    "weekday": get_day_names,
    "month": get_month_names,
}


def _listed(meaning: str) -> list[str]:
    key = f"time-words-{meaning.replace('_', '-')}"
    entries = (entry for language in languages() for entry in translate(language, key).split(", "))
    return [" ".join(tokens(entry)) for entry in entries]
