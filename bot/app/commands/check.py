"""`tapete check`: tests the settings, the database and the token, and changes nothing."""

import asyncio
from argparse import ArgumentParser, Namespace

import storage
from bot.app.commands.settings import current_settings, required_token
from bot.app.commands.terminal import show
from bot.app.config import Settings
from bot.app.login import try_token
from cogs.messaging.discord_internals import point_at


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--offline", action="store_true", help="do not ask Discord")


def run(args: Namespace) -> int:
    settings = current_settings()
    show(f"{name:<20} {value}" for name, value in settings.describe())
    show(f"Warning: {warning}" for warning in settings.warnings)
    asyncio.run(_check(settings, args.offline))
    return 0


async def _check(settings: Settings, offline: bool) -> None:
    show([f"Database: {await storage.probe(settings.database_url)}"])
    token = required_token(settings)
    if offline:
        show(["Token: set, and not tried (--offline)"])
        return
    point_at(settings.api_url, settings.gateway_url)
    name, link = await try_token(token)
    show([f"Token: accepted, as {name}", f"Invite link: {link}"])
