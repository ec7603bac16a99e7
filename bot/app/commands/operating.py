"""What the operator's commands share: opening the club, ids, times and confirmation."""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import UTC, datetime

from bot.app.commands.terminal import remark
from bot.app.config import Settings
from bot.incidents import CannotRun
from storage import Repository, schema
from storage.repository import opened_as_it_is


def discord_id(text: str) -> int:
    """Read an id that is typed bare or pasted as a mention."""
    found = re.fullmatch(r"\s*(?:<@!?)?([0-9]{15,19})>?\s*", text)
    if not found or int(found[1]) >= 2**63:
        raise ArgumentTypeError("it must be an id, from Copy ID in Discord's Developer Mode")
    return int(found[1])


def moment(at: float) -> str:
    return f"{datetime.fromtimestamp(at, UTC):%Y-%m-%d %H:%M:%S} UTC"


def printable(name: str) -> str:
    """Mask the control characters in a user's or server's name, which could garble a terminal."""
    return "".join(sign if sign.isprintable() else "?" for sign in name)


def add_yes(parser: ArgumentParser) -> None:
    parser.add_argument("--yes", action="store_true", help="do not ask first")


def confirm(args: Namespace, question: str) -> None:
    if args.yes:
        return
    remark(f"{question} [y/N]", end=" ")
    try:
        answer = input()
    except EOFError:
        raise CannotRun("nobody answered, so nothing was done; --yes skips the question") from None
    if answer.strip().lower() not in ("y", "yes"):
        raise CannotRun("nothing was done")


@asynccontextmanager
async def opened_club(
    settings: Settings, since_schema: int | None = None
) -> AsyncIterator[Repository]:
    async with opened_as_it_is(settings.database_url) as repository:
        if await repository.schema_version() < (since_schema or schema.latest_version()):
            raise CannotRun("this database is from an earlier release; `tapete run` upgrades it")
        yield repository
