"""`tapete export`: what `/privacy export` would send a user."""

import asyncio
import sys
from argparse import ArgumentParser, Namespace
from functools import partial

from bot.app.commands.operating import club_of, discord_id
from bot.app.commands.settings import add_env_file, settings_for
from bot.app.commands.terminal import remark
from bot.app.config import Settings
from bot.clock import SystemClock
from bot.club.alone.past import hands_played_alone
from bot.club.privacy import personal_facts, personal_hands


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("user", metavar="USER_ID", type=discord_id)
    add_env_file(parser)


def run(args: Namespace) -> int:
    if not asyncio.run(_export(settings_for(args), args.user)):
        remark(f"Nothing is stored about user {args.user}.")
    return 0


async def _export(settings: Settings, user_id: int) -> int:
    """In UTF-8 whatever the terminal speaks, since it is meant for a file."""
    written = 0
    async with club_of(settings) as repository:
        alone = partial(hands_played_alone, now=SystemClock().now())
        for lines in personal_facts, personal_hands, alone:
            async for line in lines(repository, user_id):
                written += sys.stdout.buffer.write(line.encode())
    return written
