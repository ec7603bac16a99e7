"""`tapete check`: tests the settings, the database and the token, and changes nothing."""

from argparse import ArgumentParser, Namespace

import storage
from bot.app.commands.settings import add_env_file, settings_for
from bot.app.commands.terminal import show
from bot.app.login import installation_warning, logged_in
from bot.app.start_up import RunFlags, inspect_database, require_own_application
from cogs.messaging.permissions import invite_link
from storage.backups import latest_backup
from storage.drivers.urls import sqlite_path


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--offline", action="store_true", help="do not ask Discord")
    add_env_file(parser)


async def run(args: Namespace) -> int:
    settings = settings_for(args)
    show(f"{name:<20} {value}" for name, value in settings.describe())
    show(f"Warning: {warning}" for warning in settings.warnings)
    found = await inspect_database(settings, RunFlags())
    show([f"Database: {await storage.probe(settings.database_url)}"])
    if path := sqlite_path(settings.database_url):
        show([f"Latest backup: {latest_backup(path) or 'none yet'}"])
    settings.require_token()
    if args.offline:
        show(["Token: set, and not tried (--offline)"])
        return 0
    async with logged_in(settings) as application:
        client = application.client
        show([f"Token: accepted, as {client.user}", f"Invite link: {invite_link(client)}"])
        await require_own_application(settings, RunFlags(), found, application)
        if warning := installation_warning(client):
            show([f"Warning: {warning}"])
    return 0
