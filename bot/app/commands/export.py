"""`tapete export`: what `/privacy export` would send a user."""

import sys
from argparse import ArgumentParser, Namespace
from functools import partial

from bot.app.commands.operating import discord_id, opened_club
from bot.app.commands.settings import add_env_file, settings_for
from bot.app.commands.terminal import remark
from bot.clock import SystemClock
from bot.club.alone.past import hands_played_alone
from bot.club.privacy import personal_facts, personal_hands


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("user", metavar="USER_ID", type=discord_id)
    add_env_file(parser)


async def run(args: Namespace) -> int:
    """Write UTF-8 whatever the terminal's encoding, since the output is meant for a file."""
    written = 0
    async with opened_club(settings_for(args)) as repository:
        alone = partial(hands_played_alone, now=SystemClock().now())
        for lines in personal_facts, personal_hands, alone:
            async for line in lines(repository, args.user):
                written += sys.stdout.buffer.write(line.encode())
    if not written:
        remark(f"Nothing is stored about user {args.user}.")
    return 0
