"""Loads the Fluent catalogues. A language is a folder here, named by its code."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from fluent.runtime import FluentBundle, FluentResource

DEFAULT_LANGUAGE = "en"
FOLDERS = [Path(__file__).parent]


@cache
def languages() -> tuple[str, ...]:
    return tuple(sorted({path.parent.name for path in FOLDERS[0].glob("*/*.ftl")}))


def language_for(locale: str) -> str:
    """The catalogue that serves a Discord locale such as `es-419`."""
    candidates = (locale, locale.partition("-")[0])
    return next((code for code in candidates if code in languages()), DEFAULT_LANGUAGE)


@cache
def _bundle(language: str) -> FluentBundle:
    bundle = FluentBundle([language], use_isolating=False)
    for folder in FOLDERS:
        for path in sorted((folder / language).glob("*.ftl")):
            bundle.add_resource(FluentResource(path.read_text(encoding="utf-8")))
    return bundle


def translate(language: str, key: str, args: Mapping[str, object] | None = None) -> str:
    """A message in a language. A missing message or argument is a bug, and raises."""
    bundle = _bundle(language)
    pattern = bundle.get_message(key).value
    assert pattern is not None
    sentence, errors = bundle.format_pattern(pattern, dict(args or {}))
    if errors:
        raise LookupError(f"{language}/{key}: {errors[0]}")
    return str(sentence)


def has_message(key: str) -> bool:
    return _bundle(DEFAULT_LANGUAGE).has_message(key)
