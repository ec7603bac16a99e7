"""Telling Discord of the slash commands and emoji. No game waits long for either."""

import asyncio
import hashlib
import json
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

import discord
from discord import app_commands

from bot.tasks import BackgroundTasks
from bot.worker import Worker
from cogs.interaction.router import RoutedBot
from cogs.interaction.slash import CatalogueTranslator
from cogs.messaging.network import UNREACHABLE, reading_replies
from cogs.messaging.suit_emoji import SuitEmoji
from storage import Repository
from storage.errors import Unavailable

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 10
RETRY_SECONDS = (5, 3600)


async def register(
    client: RoutedBot,
    repository: Repository,
    suit_emoji: SuitEmoji,
    tasks: BackgroundTasks,
) -> None:
    """What fails or takes too long goes on in the background, while the tables resume."""
    jobs: dict[str, Callable[[], Awaitable[None]]] = {
        "registering the slash commands": lambda: _sync_if_changed(client, repository),
        "uploading the emoji": lambda: repository.database.exclusively(
            "emoji", lambda: suit_emoji.install(client)
        ),
    }
    untried, all_tried = set(jobs), asyncio.Event()

    async def run(doing: str) -> None:
        try:
            await jobs[doing]()
        finally:
            untried.discard(doing)
            if not untried:
                all_tried.set()

    worker = Worker(tasks, run, "{}", pauses=RETRY_SECONDS, temporary=(Unavailable, *UNREACHABLE))
    for doing in jobs:
        worker.wake(doing)
    with suppress(TimeoutError):
        await asyncio.wait_for(all_tried.wait(), PATIENCE_SECONDS)


async def command_payloads(
    tree: app_commands.CommandTree[discord.Client],
) -> list[dict[str, object]]:
    translator = CatalogueTranslator()
    return [await each.get_translated_payload(tree, translator) for each in tree.get_commands()]


async def _sync_if_changed(client: RoutedBot, repository: Repository) -> None:
    tree = client.tree

    async def sync() -> None:
        with reading_replies():
            log.info("Registered %d slash commands", len(await tree.sync()))

    payload = json.dumps([client.application_id, await command_payloads(tree)], sort_keys=True)
    if await repository.once("commands", hashlib.sha256(payload.encode()).hexdigest(), sync):
        return
    # Another program that used this token may have replaced them since.
    with reading_replies():
        registered = {command.name for command in await tree.fetch_commands()}
    if registered != {command.name for command in tree.get_commands()}:
        await sync()
