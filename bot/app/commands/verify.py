"""`tapete verify`: deals a file's hands again from their secret, and compares every card."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from bot.app.commands.terminal import add_language, remark, show
from bot.app.recordfile import RecordFile
from bot.app.textfile import UnreadableFile
from bot.games.verify import Verifier
from bot.locales.localizer import Localizer
from bot.locales.refusal import Refused


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", type=Path, help="hand records, from /history or simulate --json"
    )
    add_language(parser)


def run(args: Namespace) -> int:
    say = Localizer(args.language)
    try:
        records, verifier = RecordFile(args.file), Verifier()
        for record in records:
            verifier.check(record)
    except UnreadableFile as error:
        remark(str(error))
        return 2
    except Refused as flaw:
        remark(say("verify-failed", file=str(args.file), line=str(records.line), flaw=flaw.text))
        return 1
    if not verifier.hands:
        remark(say("verify-empty", file=str(args.file)))
        return 1
    first, *others = verifier.commitments
    passed = say("verify-passed", hands=verifier.hands, games=1 + len(others))
    show([passed] if others else [passed, say("verify-compare", commitment=first)])
    return 0
