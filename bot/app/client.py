"""The discord.py client: it loads the cogs and resumes the tables."""

import asyncio
import logging
from typing import Any

import aiohttp
import discord
from discord import app_commands
from discord.ext import commands

from bot import incidents
from bot.app.wiring import Overrides, Services
from bot.clock import SystemClock
from bot.locales.refusal import Refused
from bot.tables.snapshot import NewerSnapshot
from cogs.interaction import registration
from cogs.interaction.context import Context
from cogs.interaction.refusals import InteractionRefusal
from cogs.interaction.router import RoutedBot, serve
from cogs.interaction.slash import CatalogueTranslator
from cogs.messaging.discord_internals import keep_to_given_gateway
from cogs.messaging.network import again_if_dropped
from cogs.messaging.rate_limits import observed
from storage import Repository
from storage.errors import Unavailable
from storage.records import Shards

log = logging.getLogger(__name__)

RETRY_SECONDS = 5
SWEEP_SECONDS = 15
# What is allowed for each resumed table: its redraw, another for its new deadline, and a margin.
RESUME_REQUESTS = 2.5


class Tapete(RoutedBot):
    def __init__(
        self,
        repository: Repository,
        shards: Shards | None = None,
        overrides: Overrides | None = None,
        http_trace: aiohttp.TraceConfig | None = None,
        proxy: str | None = None,
    ) -> None:
        """Without `shards`, this one process runs as many as Discord advises."""
        super().__init__(
            command_prefix=(),
            help_command=None,
            intents=discord.Intents(guilds=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            max_messages=None,
            proxy=proxy,
            http_trace=observed(http_trace),
            shard_count=shards.count if shards else None,
            shard_ids=list(shards.ids) if shards else None,  # type: ignore[arg-type]
        )
        self.services = Services(self, repository, overrides or Overrides())
        self.router = self.services.router
        self.services.tables.shards = shards or Shards()
        self.services.throttle.rate *= len(shards.ids) / shards.count if shards else 1
        self.tree.error(self._on_command_error)
        self._resuming = False
        self._resumed = asyncio.Event()

    async def setup_hook(self) -> None:
        services = self.services
        await self.tree.set_translator(CatalogueTranslator())
        for cog in services.cogs(self):
            await self.add_cog(cog)
        await registration.register(
            self, services.repository, services.suit_emoji, services.tasks, services.clock
        )
        await again_if_dropped(lambda: keep_to_given_gateway(self))
        await services.repository.listen(self._on_stored_elsewhere)

    async def add_cog(self, cog: commands.Cog, /, **options: Any) -> None:
        await super().add_cog(cog, **options)
        self.services.routes.add(cog)

    async def remove_cog(self, name: str, /, **options: Any) -> commands.Cog | None:
        if cog := await super().remove_cog(name, **options):
            self.services.routes.remove(cog)
        return cog

    async def command_payloads(self) -> list[dict[str, object]]:
        return await registration.command_payloads(self.tree)

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no prefix commands to look for."""

    async def on_shard_connect(self, first: int) -> None:
        if self._resuming:
            return
        self._resuming, tables = True, self.services.tables
        if self.shard_ids is None and self.shard_count:
            tables.shards = Shards(self.shard_count, tuple(range(self.shard_count)))
        # Shards connect five seconds apart, and nobody can act on one until it has.
        for shard in set(tables.shards.ids) - {first}:
            self.services.timekeeper.shard_lost(shard)
        services = self.services
        services.tasks.spawn(self._resume_tables(), "resuming the tables")
        # A simulated clock has no host to watch, and must be able to skip a quiet week.
        if isinstance(services.clock, SystemClock):
            services.tasks.spawn(services.timekeeper.watch_for_freezes(), "keeping a pulse")
            services.tasks.spawn(self._sweep_tables(), "looking for lost tables")

    async def _sweep_tables(self) -> None:
        await self._resumed.wait()
        while True:
            await self.services.clock.sleep(SWEEP_SECONDS)
            try:
                await self.services.tables.sweep()
                await self._end_tables_of_lost_servers()
            except Unavailable as error:
                log.warning("Looking for lost tables must wait: %s", error)
            except Exception as error:
                incidents.report(error, "looking for lost tables")

    async def _end_tables_of_lost_servers(self) -> None:
        """A server that removed the bot while it was down is merely missing from READY."""
        tables, timekeeper = self.services.tables, self.services.timekeeper
        for table in list(tables.live.values()):
            is_connected = tables.shards.of(table.guild_id) not in timekeeper.offline_shards
            is_missing = is_connected and self.get_guild(table.guild_id) is None
            if is_missing and timekeeper.is_unreachable(table.id):
                await timekeeper.channel_lost(table.id)

    async def _resume_tables(self) -> None:
        """At a pace that leaves room in the rate limit. A tap wakes its own table at once."""
        services = self.services
        while True:
            try:
                rows = await services.repository.tables.unfinished(services.tables.shards)
                for table_id in [row.id for row in rows]:
                    await self._resume(table_id)
                self._resumed.set()
                return
            except Unavailable as error:
                log.warning("Resuming the tables must wait: %s", error)
                await services.clock.sleep(RETRY_SECONDS)

    async def _resume(self, table_id: str) -> None:
        services = self.services
        if table_id in services.tables.live:
            return
        try:
            table = await services.tables.get(table_id)
        except (Refused, NewerSnapshot) as error:
            log.warning("Table %s was not resumed: %s", table_id, error)
            return
        if not table.is_active:
            services.tables.announce(table)
        await asyncio.sleep(RESUME_REQUESTS / services.throttle.rate)

    def _on_stored_elsewhere(self, table_id: str | None) -> None:
        tables = self.services.tables
        if table_id is None:
            # The database was out of reach, so another process may have refused taps by DM.
            tables.outages.note_storage_failure()
        for changed in [table_id] if table_id else list(tables.live):
            self.services.tasks.spawn(tables.reload(changed), f"reloading table {changed}")

    async def _on_command_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError
    ) -> None:
        """Errors from before a command's own code: Discord knew it in another shape."""

        async def explain(ctx: Context) -> None:
            outdated = (app_commands.CommandNotFound, app_commands.CommandSignatureMismatch)
            raise Refused(InteractionRefusal.OLD_BUTTON) if isinstance(error, outdated) else error

        await serve(interaction, explain)

    async def close(self) -> None:
        await self.services.close()
        await super().close()
