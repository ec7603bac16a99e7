"""Talking to a terminal that may not speak UTF-8, or a pipe that may close."""

import asyncio
import errno
import os
import signal
import sys
import unicodedata
from argparse import ArgumentParser
from collections.abc import Iterable
from contextlib import suppress
from typing import TextIO

from bot.locales.catalogue import DEFAULT_LANGUAGE, languages

_PLAINER = dict(zip("♠♥♦♣−–—·’“”", 'SHDC----\'""', strict=True)) | {"±": "+/-", "¡": "", "¿": ""}


def add_language(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--language", choices=languages(), default=DEFAULT_LANGUAGE, help="of what is printed"
    )


def fit(text: str, stream: TextIO) -> str:
    """The text, with a plainer sign for each one that the stream cannot show."""
    if text.isascii():
        return text
    encoding = stream.encoding or "utf-8"

    def fitted(sign: str) -> str:
        if sign.encode(encoding, "ignore"):
            return sign
        unaccented = unicodedata.normalize("NFKD", sign).encode("ascii", "ignore").decode()
        return _PLAINER.get(sign, unaccented or "?")

    return "".join(map(fitted, text))


def show(lines: Iterable[str]) -> None:
    """Print lines as they come, and stop quietly if their reader goes, as `head` does."""
    try:
        for line in lines:
            print(fit(line, sys.stdout))
        sys.stdout.flush()
    except OSError as error:
        # Windows reports a closed pipe as an invalid argument.
        if error.errno not in (errno.EPIPE, errno.EINVAL):
            raise
        # Python flushes once more on its way out, which would fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def remark(line: str, end: str = "\n") -> None:
    print(fit(line, sys.stderr), end=end, file=sys.stderr, flush=True)


def stop_signal() -> asyncio.Event:
    """An event that Ctrl-C or SIGTERM sets. On Windows, Ctrl-C cancels the running task."""
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    return stop
