"""What Discord tells the bot unasked: taps, deletions, lost channels and its own outages."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

import discord
from discord.ext import commands

from bot.tables.service import TableService
from bot.tables.table import Table
from bot.tables.timekeeper import Timekeeper
from cogs.interaction.router import serve
from cogs.interaction.taps import Taps
from cogs.live.chatter import Chatter
from cogs.live.reminders import Reminders
from cogs.live.table_messages import TableMessages
from storage.errors import Unavailable

_TAPS = (discord.InteractionType.component, discord.InteractionType.modal_submit)


@dataclass(eq=False)
class GatewayCog(commands.Cog):
    bot: discord.Client
    taps: Taps
    tables: TableService
    timekeeper: Timekeeper
    table_messages: TableMessages
    reminders: Reminders
    chatter: Chatter

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in _TAPS:
            await serve(interaction, self.taps.route)

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if message.author != self.bot.user:
            self.table_messages.note_chatter(message.channel.id)
            self.chatter.note(message.channel.id, message.id, fills_screen=False)
        elif message.flags.components_v2 and not message.flags.ephemeral:
            self.chatter.note(message.channel.id, message.id, fills_screen=True)

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        self.table_messages.note_deletion(event.channel_id, {event.message_id})

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        self.table_messages.note_deletion(event.channel_id, event.message_ids)

    @commands.Cog.listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        if event.data["thread_metadata"].get("locked"):
            self.reminders.note_thread_locked(event.thread_id)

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
        """Only a channel or a server that is gone for good ends its tables at once."""
        for table in list(filter(is_lost, self.tables.live.values())):
            # Failing here, the next redraw finds the channel gone and tries again.
            with suppress(Unavailable):
                await self.timekeeper.channel_lost(table.id)

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard: int) -> None:
        self.timekeeper.shard_lost(shard)

    @commands.Cog.listener("on_shard_connect")
    @commands.Cog.listener("on_shard_resumed")
    async def on_shard_back(self, shard: int) -> None:
        self.timekeeper.shard_back(shard)
