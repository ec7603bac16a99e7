"""`tapete leave`: takes the bot out of a server, just as if the server had removed it."""

import asyncio
from argparse import ArgumentParser, Namespace

from bot.app.commands.operating import add_yes, confirm, discord_id, opened_club, printable
from bot.app.commands.settings import add_env_file, settings_for
from bot.app.commands.terminal import show
from bot.app.config import Settings
from bot.app.login import logged_in
from bot.club.privacy import PURGE_DAYS
from bot.incidents import CannotRun


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("server", metavar="SERVER_ID", type=discord_id)
    add_yes(parser)
    add_env_file(parser)


def run(args: Namespace) -> int:
    settings = settings_for(args)
    name, tables = asyncio.run(_describe(settings, args.server))
    confirm(args, f"Leave {name} ({args.server}), and end its open tables ({tables})?")
    asyncio.run(_leave(settings, args.server))
    show(
        [f"Left {name}. Its data is deleted in {PURGE_DAYS} days, unless the bot is invited back."]
    )
    return 0


async def _describe(settings: Settings, guild_id: int) -> tuple[str, int]:
    async with opened_club(settings) as repository, logged_in(settings) as application:
        if await repository.application() not in (None, application.id):
            raise CannotRun("DISCORD_TOKEN is another application's; use this club's own")
        if (name := (await application.servers()).get(guild_id)) is None:
            raise CannotRun(
                f"the bot is not in server {guild_id}; `tapete status` lists its servers"
            )
        return printable(name), await repository.tables.count_open(guild_id)


async def _leave(settings: Settings, guild_id: int) -> None:
    """Nothing is stored here. Discord tells the bot, at once or at its next start."""
    async with logged_in(settings) as application:
        await application.leave(guild_id)
