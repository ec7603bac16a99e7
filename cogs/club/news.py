"""Puts each daily and weekly post in its channel, once."""

import logging
from dataclasses import dataclass, replace

import discord

from bot.club.routines.day_news import DayNews
from bot.club.routines.keeper import News
from bot.club.routines.schedule import channel_for
from bot.club.settings import ServerSettings
from bot.locales.catalogue import DEFAULT_LANGUAGE, language_for
from bot.locales.localizer import Localizer
from cogs.club.screens.daily import day_mark, day_post
from cogs.club.screens.weekly import week_mark, weekly_screen
from cogs.messaging.messenger import Messenger, nonce_for
from cogs.messaging.network import UNREACHABLE

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class DiscordPublisher:
    client: discord.Client
    messenger: Messenger

    async def publish(self, news: News, settings: ServerSettings, was_tried: bool) -> bool:
        channel_id, guild = channel_for(news.kind, settings), self.client.get_guild(news.guild_id)
        assert channel_id is not None
        spoken = language_for(guild.preferred_locale.value) if guild else DEFAULT_LANGUAGE
        say = Localizer(settings.language or spoken)
        if isinstance(news, DayNews):
            screen, mark = day_post(news, say), day_mark(news.day)
        else:
            nights = tuple(n for n in news.nights if self._is_visible(n.channel_id, channel_id))
            if (news := replace(news, nights=nights)).is_empty:
                return True
            screen, mark = weekly_screen(news, say), week_mark(news.monday)
        try:
            if not (was_tried and await self.messenger.find(channel_id, mark)):
                await self.messenger.send(channel_id, screen, nonce=nonce_for(channel_id, mark))
        except UNREACHABLE as error:
            log.warning("The %s failed in channel %d: %r", news.kind, channel_id, error)
            return False
        return True

    def _is_visible(self, channel_id: int, readers_of: int) -> bool:
        """Whether every role that can see the second channel can see the first."""
        there, here = self.client.get_channel(channel_id), self.client.get_channel(readers_of)
        if not isinstance(there, discord.abc.GuildChannel):
            return False
        return isinstance(here, discord.abc.GuildChannel) and all(
            there.permissions_for(role).view_channel
            for role in here.guild.roles
            if not role.managed and here.permissions_for(role).view_channel
        )
