"""Gateway events that affect a night: a deleted card or channel, or a server left."""

from contextlib import suppress
from dataclasses import dataclass

import discord
from discord.ext import commands

from bot.club.nights.keeper import NightKeeper
from bot.club.nights.service import NightService
from cogs.nights.cards import NightCards
from storage.errors import Unavailable


@dataclass(eq=False)
class NightGatewayCog(commands.Cog):
    nights: NightService
    keeper: NightKeeper
    cards: NightCards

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
        # If this fails, `NightKeeper` finds the channel gone on its next run.
        with suppress(Unavailable):
            for night in await self.nights.open_on(guild_id):
                if channel_id in (None, night.channel_id):
                    await self.keeper.channel_lost(night)
