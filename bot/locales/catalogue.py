"""Loads the Fluent catalogues. A language is a folder here, named by its code."""

import logging
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from fluent.runtime import FluentBundle, FluentResource

log = logging.getLogger(__name__)

DEFAULT_LANGUAGE = "en"
FOLDERS = [Path(__file__).parent]


@cache
def languages() -> tuple[str, ...]:
    return tuple(sorted({path.parent.name for path in FOLDERS[0].glob("*/*.ftl")}))


@cache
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
    """A message in a language, or in English if the translation lacks it or cannot be used.

    A message or an argument that English lacks too is a bug, and raises.
    """
    try:
        return _format(language, key, args)
    except LookupError:
        if language == DEFAULT_LANGUAGE:
            raise
    sentence = _format(DEFAULT_LANGUAGE, key, args)
    _log_gap(language, key)
    return sentence


@cache  # once for each, or every redraw would repeat it
def _log_gap(language: str, key: str) -> None:
    log.warning("The message %s is missing or broken in %s, so it is in English", key, language)


def _format(language: str, key: str, args: Mapping[str, object] | None) -> str:
    bundle = _bundle(language)
    pattern = bundle.get_message(key).value
    if pattern is None:
        raise LookupError(f"{language}/{key} is empty")
    sentence, errors = bundle.format_pattern(pattern, dict(args or {}))
    if errors:
        raise LookupError(f"{language}/{key}: {errors[0]}")
    return str(sentence)


def has_message(key: str) -> bool:
    return _bundle(DEFAULT_LANGUAGE).has_message(key)
