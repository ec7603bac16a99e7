"""`tapete verify`: deals a file's hands again from their secret, and compares every card."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from bot.app.commands.terminal import add_language, remark, show
from bot.app.textfile import UnreadableFile, read_text
from bot.games.contract import Json
from bot.games.verify import Flaw, Verifier
from bot.locales.localizer import Localizer
from bot.locales.refusal import Refused
from bot.locales.text import Text


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", type=Path, help="hand records, from /history or simulate --json"
    )
    add_language(parser)


def run(args: Namespace) -> int:
    say = Localizer(args.language)
    try:
        lines = read_text(args.file).split("\n")
    except UnreadableFile as error:
        remark(str(error))
        return 2
    verifier = Verifier()
    for number, line in enumerate(lines, 1):
        try:
            if line.strip():
                verifier.check(_parse(line.strip()))
        except Refused as flaw:
            remark(say("verify-failed", file=str(args.file), line=str(number), flaw=flaw.text))
            return 1
    if not verifier.hands:
        remark(say("verify-empty", file=str(args.file)))
        return 1
    first, *others = verifier.commitments
    passed = say("verify-passed", hands=verifier.hands, games=1 + len(others))
    show([passed] if others else [passed, say("verify-compare", commitment=first)])
    return 0


def _parse(line: str) -> Json:
    try:
        record = json.loads(line, object_pairs_hook=_without_repeats, parse_float=_number)
    except (ValueError, RecursionError):
        record = None
    if not isinstance(record, dict):
        raise Refused(Flaw.RECORD_DAMAGED, cause=Text("verify-not-json"))
    return record


def _number(text: str) -> float:
    """Data tools write 1 back as 1.0."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _without_repeats(pairs: list[tuple[str, object]]) -> Json:
    """A field given twice could show one card to a person and another to this check."""
    if len(fields := dict(pairs)) < len(pairs):
        raise Refused(Flaw.RECORD_DAMAGED, cause=Text("verify-field-twice"))
    return fields
