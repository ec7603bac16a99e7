"""`tapete forget`: `/privacy forget`, for a user who can only ask the operator."""

import asyncio
from argparse import ArgumentParser, Namespace

from bot.app.commands.operating import add_yes, confirm, discord_id, opened_club, printable
from bot.app.commands.settings import add_env_file, settings_for
from bot.app.commands.terminal import show
from bot.app.config import Settings
from bot.clock import SystemClock
from bot.club import privacy
from bot.incidents import CannotRun
from bot.locales.refusal import Refused


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("user", metavar="USER_ID", type=discord_id)
    add_yes(parser)
    add_env_file(parser)


def run(args: Namespace) -> int:
    settings = settings_for(args)
    try:
        if (who := asyncio.run(_describe(settings, args.user))) is None:
            show([f"There is nothing to erase about user {args.user}."])
            return 0
        confirm(args, f"Erase {who}, with their chips and history, for good?")
        asyncio.run(_forget(settings, args.user))
    except Refused:
        raise CannotRun(
            f"user {args.user} is at a table or in a card night; try again when that is over"
        ) from None
    show([f"User {args.user} is forgotten."])
    return 0


async def _describe(settings: Settings, user_id: int) -> str | None:
    async with opened_club(settings) as repository:
        facts = await repository.personal.facts(user_id)
        if all(fact["kind"] in ("forgotten", "banned") for fact in facts):  # these outlast it
            return None
        await privacy.check_forgettable(repository, user_id)
    names = sorted({printable(str(fact["name"])) for fact in facts if fact["kind"] == "member"})
    return f"user {user_id} ({', '.join(names) or 'who is in no server'})"


async def _forget(settings: Settings, user_id: int) -> None:
    async with opened_club(settings) as repository:
        await privacy.forget(repository, user_id, SystemClock().now())
