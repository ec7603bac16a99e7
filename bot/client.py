"""The discord.py client: it loads the cogs, registers their commands and resumes the tables."""

import asyncio
import hashlib
import json
import logging

import aiohttp
import discord
from discord import app_commands

from bot.locales.refusal import Refused
from bot.tables.snapshot import NewerSnapshot
from cogs.kit.room import Fittings, Room, RoomBot
from cogs.kit.slash import CatalogueTranslator
from cogs.kit.visit import Visit, VisitRefusal
from storage import Repository
from storage.errors import Unavailable
from storage.records import Shards

log = logging.getLogger(__name__)

COGS = (
    "gateway",
    "opening",
    "seating",
    "playing",
    "preferences",
    "guide",
    "club.chips",
    "club.standing",
    "club.history",
    "club.admin",
    "club.privacy",
    "club.retention",
)
RETRY_SECONDS = 5
# What is allowed for each resumed table: its redraw, another for its new deadline, and a margin.
RESUME_REQUESTS = 2.5


class Tapete(RoomBot):
    def __init__(
        self,
        repository: Repository,
        shards: Shards | None = None,
        fittings: Fittings | None = None,
        http_trace: aiohttp.TraceConfig | None = None,
    ) -> None:
        """Without `shards`, this one process runs as many as Discord advises."""
        super().__init__(
            command_prefix=(),
            help_command=None,
            intents=discord.Intents(guilds=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            max_messages=None,
            http_trace=http_trace,  # type: ignore[arg-type]
            shard_count=shards.count if shards else None,
            shard_ids=list(shards.ids) if shards else None,  # type: ignore[arg-type]
        )
        self.room = Room(self, repository, fittings or Fittings())
        self.room.tables.shards = shards or Shards()
        self.room.throttle.rate *= len(shards.ids) / shards.count if shards else 1
        self.tree.error(self._on_command_error)
        self._resuming = False

    async def setup_hook(self) -> None:
        await self.tree.set_translator(CatalogueTranslator())
        for name in COGS:
            await self.load_extension(f"cogs.{name}")
        await self._register_commands()
        await self.room.repository.database.exclusively(
            "emoji", lambda: self.room.emblems.install(self)
        )
        await self.room.repository.listen(self._on_stored_elsewhere)

    async def command_payloads(self) -> list[dict[str, object]]:
        translator = CatalogueTranslator()
        return [
            await command.get_translated_payload(self.tree, translator)
            for command in self.tree.get_commands()
        ]

    async def _register_commands(self) -> None:
        async def sync() -> None:
            log.info("Registered %d slash commands", len(await self.tree.sync()))

        payload = json.dumps([self.application_id, await self.command_payloads()], sort_keys=True)
        fingerprint = hashlib.sha256(payload.encode()).hexdigest()
        if not await self.room.repository.once("commands", fingerprint, sync):
            # Another program that used this token may have replaced them since.
            registered = {command.name for command in await self.tree.fetch_commands()}
            if registered != {command.name for command in self.tree.get_commands()}:
                await sync()

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no prefix commands to look for."""

    async def on_shard_connect(self, first: int) -> None:
        if self._resuming:
            return
        self._resuming, tables = True, self.room.tables
        if self.shard_ids is None and self.shard_count:
            tables.shards = Shards(self.shard_count, tuple(range(self.shard_count)))
        # Shards connect five seconds apart, and nobody can act on one until it has.
        for shard in set(tables.shards.ids) - {first}:
            self.room.timekeeper.shard_lost(shard)
        self.room.spawn(self._resume_tables(), "resuming the tables")

    async def _resume_tables(self) -> None:
        """At a pace that leaves room in the rate limit. A tap wakes its own table at once."""
        room = self.room
        while True:
            try:
                rows = await room.repository.tables.unfinished(room.tables.shards)
                for table_id in [row.id for row in rows]:
                    await self._resume(table_id)
                return
            except Unavailable as error:
                log.warning("Resuming the tables must wait: %s", error)
                await room.clock.sleep(RETRY_SECONDS)

    async def _resume(self, table_id: str) -> None:
        room = self.room
        if table_id in room.tables.live:
            return
        try:
            table = await room.tables.get(table_id)
        except (Refused, NewerSnapshot) as error:
            log.warning("Table %s was not resumed: %s", table_id, error)
            return
        if not table.is_open:
            room.publisher.watch(table)
        await asyncio.sleep(RESUME_REQUESTS / room.throttle.rate)

    def _on_stored_elsewhere(self, table_id: str | None) -> None:
        tables = self.room.tables
        if table_id is None:
            # The database was out of reach, so another process may have refused taps by DM.
            tables.storage_failed_at = self.room.clock.now()
        for changed in [table_id] if table_id else list(tables.live):
            self.room.spawn(tables.reload(changed), f"reloading table {changed}")

    async def _on_command_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError
    ) -> None:
        """Errors from before a command's own code: Discord knew it in another shape."""

        async def explain(visit: Visit) -> None:
            outdated = (app_commands.CommandNotFound, app_commands.CommandSignatureMismatch)
            raise Refused(VisitRefusal.OLD_BUTTON) if isinstance(error, outdated) else error

        await Visit(self.room, interaction).serve(explain)

    async def close(self) -> None:
        await self.room.close()
        await super().close()
