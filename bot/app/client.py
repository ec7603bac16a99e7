"""The discord.py client: it loads the cogs, and starts the background work."""

from functools import partial
from typing import Any

import aiohttp
import discord
from discord import app_commands
from discord.ext import commands

from bot.app.wiring import Overrides, Services
from bot.club.rating.backlog import rate_old_games
from bot.locales.refusal import Refused
from bot.worker import start_job
from cogs.interaction import registration
from cogs.interaction.context import Context
from cogs.interaction.refusals import InteractionRefusal
from cogs.interaction.router import RoutedBot, serve
from cogs.interaction.slash import CatalogueTranslator
from cogs.messaging.discord_internals import keep_to_given_gateway
from cogs.messaging.network import again_if_dropped
from cogs.messaging.rate_limits import observed
from cogs.messaging.uplink import bounded_socket
from storage import Repository
from storage.records import Shards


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
            connector=aiohttp.TCPConnector(limit=0, socket_factory=bounded_socket),
            http_trace=observed(http_trace),
            shard_count=shards.count if shards else None,
            shard_ids=list(shards.ids) if shards else None,  # type: ignore[arg-type]
        )
        self.services = Services(self, repository, overrides or Overrides())
        self.router = self.services.router
        self.services.tables.shards = shards or Shards()
        self.services.throttle.rate *= len(shards.ids) / shards.count if shards else 1
        self.tree.error(self._on_command_error)
        self._has_connected = False

    async def setup_hook(self) -> None:
        services = self.services
        await self.tree.set_translator(CatalogueTranslator())
        for cog in services.cogs(self):
            await self.add_cog(cog)
        await registration.register(self, services.repository, services.suit_emoji, services.tasks)
        await again_if_dropped(lambda: keep_to_given_gateway(self))
        await services.repository.listen(services.recovery.on_stored_elsewhere)

    async def add_cog(self, cog: commands.Cog, /, **options: Any) -> None:
        await super().add_cog(cog, **options)
        self.services.taps.add(cog)

    async def remove_cog(self, name: str, /, **options: Any) -> commands.Cog | None:
        if cog := await super().remove_cog(name, **options):
            self.services.taps.remove(cog)
        return cog

    async def on_message(self, message: discord.Message, /) -> None:
        """Skip discord.py's search for prefix commands, since there are none."""

    async def on_shard_connect(self, first: int) -> None:
        if self._has_connected:
            return
        self._has_connected, tables = True, self.services.tables
        if self.shard_ids is None and self.shard_count:
            tables.shards = Shards(self.shard_count, tuple(range(self.shard_count)))
        # Shards connect five seconds apart, and nobody can act on one until it has.
        for shard in set(tables.shards.ids) - {first}:
            self.services.timekeeper.shard_lost(shard)
        self.services.recovery.begin()

    async def on_ready(self) -> None:
        """Begin the jobs that need every server's channels and roles to be known."""
        services, shards = self.services, self.services.tables.shards
        start_job(services.tasks, partial(services.nights.resume, shards), "resuming the nights")
        start_job(services.tasks, services.duel_cards.resume, "resuming the duels")
        services.routine_keeper.begin(shards)
        services.daily_reminders.begin(shards)
        old_tallies = partial(services.tally_counter.catch_up, shards)
        start_job(services.tasks, old_tallies, "counting old games", pauses=(60, 3600))
        old_games = partial(rate_old_games, services.repository, shards)
        start_job(services.tasks, old_games, "rating old games")
        services.retention.begin()
        for guild in self.guilds:
            await self.on_guild_available(guild)

    async def on_guild_available(self, guild: discord.Guild) -> None:
        """Catch up with a server: at the start, after its outage, and when it invites the bot."""
        if self.is_ready():
            self.services.allowed_channels.check_server(guild)
            self.services.closed_threads.check_server(guild)

    on_guild_join = on_guild_available

    async def _on_command_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError
    ) -> None:
        """Answer an error from before the handler, as when Discord's command is out of date."""

        async def explain(ctx: Context) -> None:
            outdated = (app_commands.CommandNotFound, app_commands.CommandSignatureMismatch)
            raise Refused(InteractionRefusal.OLD_BUTTON) if isinstance(error, outdated) else error

        await serve(interaction, explain)

    async def close(self) -> None:
        await self.services.close()
        await super().close()
