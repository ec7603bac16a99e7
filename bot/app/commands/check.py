"""`tapete check`: tests the settings, the database and the token, and changes nothing."""

import asyncio
from argparse import ArgumentParser, Namespace

import storage
from bot.app.commands.settings import add_env_file, required_token, settings_for
from bot.app.commands.terminal import show
from bot.app.config import Settings
from bot.app.login import Application, installation_warning, logged_in
from bot.app.start_up import RunFlags, inspect_database, require_own_application
from cogs.messaging.discord_internals import point_at
from cogs.messaging.permissions import invite_link
from storage.backups import latest_backup
from storage.drivers.urls import sqlite_path


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--offline", action="store_true", help="do not ask Discord")
    add_env_file(parser)


def run(args: Namespace) -> int:
    settings = settings_for(args)
    show(f"{name:<20} {value}" for name, value in settings.describe())
    show(f"Warning: {warning}" for warning in settings.warnings)
    asyncio.run(_check(settings, args.offline))
    return 0


async def _check(settings: Settings, offline: bool) -> None:
    found = await inspect_database(settings, RunFlags())
    show([f"Database: {await storage.probe(settings.database_url)}"])
    if path := sqlite_path(settings.database_url):
        show([f"Latest backup: {latest_backup(path) or 'none yet'}"])
    token = required_token(settings)
    if offline:
        show(["Token: set, and not tried (--offline)"])
        return
    point_at(settings.api_url, settings.gateway_url)
    async with logged_in(token, settings.proxy) as client:
        show([f"Token: accepted, as {client.user}", f"Invite link: {invite_link(client)}"])
        await require_own_application(settings, RunFlags(), found, Application(client))
        if warning := installation_warning(client):
            show([f"Warning: {warning}"])
