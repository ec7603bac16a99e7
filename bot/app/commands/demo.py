"""`tapete demo`: the real cogs in a browser, with no token and no Discord."""

import asyncio
import logging
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from importlib.util import find_spec

from bot.app.commands.terminal import add_language, show, stop_signal
from bot.app.logs import start_logging
from bot.incidents import CannotRun
from bot.locales.localizer import Localizer

EXTRA_MODULES = ("simcord", "markdown_it", "linkify_it", "regex")


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--port", type=_port, default=0, metavar="N", help="on 127.0.0.1 (a free one by default)"
    )
    add_language(parser)


def run(args: Namespace) -> int:
    if not all(map(find_spec, EXTRA_MODULES)):
        raise CannotRun('the demo needs its extra: in Tapete\'s folder, pip install ".[demo]"')
    start_logging("WARNING", None)
    # simcord tries out a client with no intents, and discord.py would warn of it.
    logging.getLogger("discord.state").setLevel(logging.ERROR)
    asyncio.run(_serve(args.language, args.port))
    return 0


async def _serve(language: str, port: int) -> None:
    from bot.app.demo.club import demo_club
    from bot.app.demo.ticker import Ticker

    stop = stop_signal()
    async with demo_club(language, port) as (page, tables):
        show([Localizer(language)("demo-address", url=page.url)])
        await Ticker(page, tables).run(until=stop)


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise ArgumentTypeError("it must be a whole number up to 65535")
    return int(text)
