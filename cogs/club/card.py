"""Posting the club card: on joining a server, on a mention, and from its set-up page."""

import logging
import math
from contextlib import suppress
from dataclasses import dataclass

import discord
from cachetools import TTLCache
from discord.ext import commands

from bot.clock import Clock
from bot.club.budget import Cost
from bot.club.routines.channel import default_news_to
from bot.club.routines.keeper import RoutineKeeper
from bot.club.settings import ServerSettings, settings_of
from bot.locales.catalogue import language_for
from bot.locales.localizer import Localizer
from bot.locales.refusal import Refused
from cogs.club.screens.card import club_card
from cogs.interaction.arguments import moderated_server
from cogs.interaction.context import Context
from cogs.interaction.door import Door
from cogs.interaction.taps import tap
from cogs.messaging.messenger import Messenger
from cogs.messaging.network import UNREACHABLE
from storage import Repository
from storage.errors import Unavailable

log = logging.getLogger(__name__)

QUIET_SECONDS = 60  # for this long after a card, a mention in its channel posts no other


@dataclass(eq=False)
class ClubCardCog(commands.Cog):
    repository: Repository
    clock: Clock
    messenger: Messenger
    routines: RoutineKeeper
    door: Door

    def __post_init__(self) -> None:
        self._quiet = TTLCache[int, bool](math.inf, QUIET_SECONDS, self.clock.now)  # by channel

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        settings = await self._settings(guild)
        if channel := _best_channel(guild, settings):
            await self._post(channel.id, guild, settings)

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        guild, channel = message.guild, message.channel
        if guild is None or message.author.bot or channel.id in self._quiet:
            return
        if _mentions_bot(message, guild) and _may_post(channel, guild):
            with suppress(Refused):  # a message cannot be answered in private
                with suppress(Unavailable):
                    await self.door.bans.check(guild.id, message.author.id)
                self.door.budget.spend(message.author.id, Cost.POST)
                await self._post(channel.id, guild, await self._settings(guild))

    @tap("setup-post")
    async def post_to_pin(self, ctx: Context) -> None:
        settings = await settings_of(self.repository, moderated_server(ctx))
        await ctx.reply(club_card(Localizer(settings.language or ctx.language)), public=True)
        await self._default_news_to(ctx.interaction.channel, settings)

    async def _settings(self, guild: discord.Guild) -> ServerSettings:
        with suppress(Unavailable):
            return await settings_of(self.repository, guild.id)
        return ServerSettings()

    async def _post(self, channel_id: int, guild: discord.Guild, settings: ServerSettings) -> None:
        if channel_id in self._quiet:
            return
        self._quiet[channel_id] = True
        say = Localizer(settings.language or language_for(guild.preferred_locale.value))
        try:
            await self.messenger.send(channel_id, club_card(say))
        except UNREACHABLE as error:
            log.info("The club card could not be posted in channel %s: %s", channel_id, error)
        else:
            await self._default_news_to(guild.get_channel(channel_id), settings)

    async def _default_news_to(self, channel: object, settings: ServerSettings) -> None:
        if settings.news_channel or not isinstance(channel, discord.TextChannel):
            return
        if _may_post(channel, channel.guild):
            with suppress(Unavailable):
                now = self.clock.now()
                await default_news_to(self.repository, channel.guild.id, channel.id, now)
            self.routines.wake()


def _mentions_bot(message: discord.Message, guild: discord.Guild) -> bool:
    """The bot's role counts as a mention. A reply pings the bot too, but does not count."""
    return guild.me.id in message.raw_mentions or guild.self_role in message.role_mentions


def _may_post(channel: object, guild: discord.Guild) -> bool:
    if isinstance(channel, discord.Thread):
        return bool(channel.parent) and channel.permissions_for(guild.me).send_messages_in_threads
    if isinstance(channel, discord.abc.GuildChannel):
        return channel.permissions_for(guild.me).send_messages
    return False


def _best_channel(guild: discord.Guild, settings: ServerSettings) -> discord.TextChannel | None:
    """Prefer a channel that allows tables, then one where all may talk, then the system channel."""

    def merit(channel: discord.TextChannel) -> tuple[bool, ...]:
        return (
            channel.id in settings.channels or channel.category_id in settings.channels,
            channel.permissions_for(guild.default_role).send_messages,
            channel == guild.system_channel,
        )

    usable = (channel for channel in guild.text_channels if _may_post(channel, guild))
    return max(usable, key=merit, default=None)
