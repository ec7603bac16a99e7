"""What Discord tells the bot unasked, where it bears on a night."""

import logging
from contextlib import suppress
from dataclasses import dataclass

import discord
from discord.ext import commands

from bot.club.nights.keeper import RETRY_SECONDS, NightKeeper
from bot.club.nights.service import NightService
from bot.tables.service import TableService
from bot.tasks import BackgroundTasks
from cogs.nights.cards import NightCards
from storage.errors import Unavailable

log = logging.getLogger(__name__)


@dataclass(eq=False)
class NightGatewayCog(commands.Cog):
    nights: NightService
    tables: TableService
    keeper: NightKeeper
    cards: NightCards
    tasks: BackgroundTasks

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        self.tasks.spawn(self._resume(), "resuming the nights")

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        self.cards.note_deletion({event.message_id})

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        self.cards.note_deletion(event.message_ids)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._give_up(channel.guild.id, channel.id)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._give_up(guild.id)

    async def _give_up(self, guild_id: int, channel_id: int | None = None) -> None:
        # Failing here, each night finds its channel gone when it next needs it.
        with suppress(Unavailable):
            for night in await self.nights.open_on(guild_id):
                if channel_id in (None, night.channel_id):
                    await self.keeper.channel_lost(night)

    async def _resume(self) -> None:
        while True:
            try:
                await self.nights.resume(self.tables.shards)
                return
            except Unavailable as error:
                log.warning("Resuming the nights must wait: %s", error)
                await self.tables.clock.sleep(RETRY_SECONDS)
