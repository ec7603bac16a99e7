"""What Discord tells the bot unasked: taps, deletions, lost channels and its own outages."""

from collections.abc import Callable
from contextlib import suppress

import discord
from discord.ext import commands

from bot.locales.refusal import Refused
from bot.tables import play
from bot.tables.table import Table
from cogs.kit.room import RoomBot, RoomCog
from cogs.kit.visit import Visit, VisitRefusal
from storage.errors import Unavailable

_TAPS = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class Gateway(RoomCog):
    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in _TAPS:
            await Visit(self.room, interaction).serve(self._route)

    async def _route(self, visit: Visit) -> None:
        name, *args = (visit.interaction.custom_id or "").split(":")
        if name not in self.room.taps:
            raise Refused(VisitRefusal.OLD_BUTTON)
        await self.room.taps[name](visit, *args)

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if message.author != self.bot.user:
            self.room.publisher.note_chatter(message.channel.id)

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        self.room.publisher.note_deletion(event.channel_id, {event.message_id})

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        self.room.publisher.note_deletion(event.channel_id, event.message_ids)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._abandon(lambda table: table.channel_id == channel.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._abandon(lambda table: table.channel_id == event.thread_id)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._abandon(lambda table: table.guild_id == guild.id)

    async def _abandon(self, is_lost: Callable[[Table], bool]) -> None:
        for table in list(filter(is_lost, self.room.tables.live.values())):
            # Failing here, the next redraw finds the channel gone and tries again.
            with suppress(Refused, Unavailable):
                await self.room.tables.apply(table.id, play.abandon)

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard: int) -> None:
        self.room.timekeeper.shard_lost(shard)

    @commands.Cog.listener("on_shard_connect")
    @commands.Cog.listener("on_shard_resumed")
    async def on_shard_back(self, shard: int) -> None:
        self.room.timekeeper.shard_back(shard)


async def setup(bot: RoomBot) -> None:
    await bot.add_cog(Gateway(bot))
