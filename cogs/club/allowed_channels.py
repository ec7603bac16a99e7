"""Keeps deleted channels off a server's list of those where tables may open."""

from dataclasses import dataclass

import discord
from discord.ext import commands

from bot.club.moderation import drop_deleted_channels
from bot.tasks import BackgroundTasks
from bot.worker import Worker
from storage import Repository


@dataclass(eq=False)
class AllowedChannelsCog(commands.Cog):
    bot: discord.Client
    repository: Repository
    tasks: BackgroundTasks

    def __post_init__(self) -> None:
        self._checks = Worker(self.tasks, self._check, "checking the channels of server {}")

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        self.check_server(channel.guild)

    def check_server(self, guild: discord.Guild) -> None:
        self._checks.wake(guild.id)

    async def _check(self, guild_id: int) -> None:
        guild = self.bot.get_guild(guild_id)
        if guild is None or guild.unavailable:
            return
        await drop_deleted_channels(
            self.repository,
            guild_id,
            lambda channel_id: guild.get_channel(channel_id) is not None,
            self.tasks.clock.now(),
        )
