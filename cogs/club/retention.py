"""Watches which servers the bot is in, so that one it has left is deleted in time."""

import logging
from dataclasses import dataclass

import discord
from discord.ext import commands

from bot.clock import Clock
from bot.club.privacy import delete_expired_data
from bot.tables.service import TableService
from bot.tasks import BackgroundTasks
from bot.worker import Worker
from storage.errors import Unavailable
from storage.stores.servers import ServerStore

log = logging.getLogger(__name__)

SWEEP_SECONDS = 6 * 3600
RETRY_SECONDS = (60, 3600)  # a server that is half purged cannot play until that is finished


@dataclass(eq=False)
class RetentionCog(commands.Cog):
    """A shard's READY lists even servers in an outage, so a missing server has removed the bot."""

    bot: discord.Client
    servers: ServerStore
    clock: Clock
    tables: TableService
    tasks: BackgroundTasks

    def __post_init__(self) -> None:
        self._connected: set[int] = set()
        self._cached_when_lost: dict[int, list[discord.Guild]] = {}
        self._stale: set[int] = set()
        self._sweeps = Worker(self.tasks, self._sweep, "deleting old data", pauses=RETRY_SECONDS)

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard: int) -> None:
        self._connected.discard(shard)
        self._cached_when_lost[shard] = [g for g in self.bot.guilds if g.shard_id == shard]

    @commands.Cog.listener()
    async def on_shard_resumed(self, shard: int) -> None:
        self._cached_when_lost.pop(shard, None)
        self._connected.add(shard)

    @commands.Cog.listener()
    async def on_shard_connect(self, shard: int) -> None:
        # A new session replaces the cached servers that it lists, and leaves the rest behind.
        for guild in self._cached_when_lost.pop(shard, ()):
            if self.bot.get_guild(guild.id) is guild:
                self._stale.add(guild.id)
            else:
                self._stale.discard(guild.id)
        self._connected.add(shard)

    def begin(self) -> None:
        self._sweeps.wake(None)

    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener("on_guild_available")
    async def on_guild_back(self, guild: discord.Guild) -> None:
        self._stale.discard(guild.id)

    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener("on_guild_remove")
    async def note_change(self, guild: discord.Guild) -> None:
        servers, is_in = self.servers, self.bot.get_guild(guild.id) is not None
        log.info("%s server %d", "Joined" if is_in else "Left", guild.id)
        try:
            # Clear any earlier removal first, so that a second one starts the 30 days again.
            await servers.note_present([guild.id])
            if self.bot.get_guild(guild.id) is None:
                await servers.note_removed([guild.id], self.clock.now())
        except Unavailable as error:
            log.warning("Server %d is left for the next sweep: %s", guild.id, error)

    async def _sweep(self, _: None) -> float:
        await delete_expired_data(self.tables, self._is_in)
        return SWEEP_SECONDS

    def _is_in(self, guild_id: int) -> bool | None:
        if self.tables.shards.of(guild_id) not in self._connected:
            return None
        return self.bot.get_guild(guild_id) is not None and guild_id not in self._stale
