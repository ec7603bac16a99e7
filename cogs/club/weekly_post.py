"""Puts each weekly post in its channel, once."""

import logging
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from http import HTTPStatus

import discord

from bot.clock import Clock
from bot.club.routines.keeper import PostOutcome
from bot.club.routines.news import WeekNews
from bot.club.settings import ServerSettings
from bot.locales.catalogue import DEFAULT_LANGUAGE, language_for
from bot.locales.localizer import Localizer
from cogs.club.screens.weekly import WEEKLY_BOARD, weekly_screen
from cogs.messaging.messenger import Messenger, nonce_for
from cogs.messaging.network import UNREACHABLE, is_refusal

log = logging.getLogger(__name__)

NONCE_SECONDS = 120  # Discord promises to remember one for "a few minutes"
CLOCK_SLACK_SECONDS = 300  # between this machine and Discord
MOST_MESSAGES_SEARCHED = 500


@dataclass(frozen=True, slots=True)
class DiscordPublisher:
    client: discord.Client
    clock: Clock
    messenger: Messenger

    async def publish(
        self, news: WeekNews, settings: ServerSettings, tried_at: float | None
    ) -> PostOutcome:
        channel_id, guild = settings.weekly_post, self.client.get_guild(news.guild_id)
        assert channel_id is not None
        spoken = language_for(guild.preferred_locale.value) if guild else DEFAULT_LANGUAGE
        nights = tuple(n for n in news.nights if self._is_open_to(n.channel_id, channel_id))
        if (news := replace(news, nights=nights)).is_empty:
            return PostOutcome.DONE
        screen = weekly_screen(news, Localizer(settings.language or spoken))
        try:
            is_nonce_forgotten = tried_at and self.clock.now() - tried_at > NONCE_SECONDS
            if (
                tried_at
                and is_nonce_forgotten
                and (found := await self._find(channel_id, tried_at))
            ):
                return found
            nonce = nonce_for(news.guild_id, news.monday.isoformat())
            await self.messenger.send(channel_id, screen, nonce=nonce)
        except UNREACHABLE as error:
            log.warning("The weekly post failed in channel %d: %r", channel_id, error)
            is_limit = getattr(error, "status", None) == HTTPStatus.TOO_MANY_REQUESTS
            is_final = is_refusal(error) and not is_limit
            return PostOutcome.REFUSED if is_final else PostOutcome.UNKNOWN
        return PostOutcome.DONE

    async def _find(self, channel_id: int, tried_at: float) -> PostOutcome | None:
        """What became of the earlier tries. None only if it is certain that none arrived."""
        channel = self.client.get_channel(channel_id)
        if not isinstance(channel, discord.TextChannel):
            return PostOutcome.UNKNOWN
        me = channel.guild.me
        if not channel.permissions_for(me).read_message_history:  # it would look empty
            return PostOutcome.UNKNOWN
        since = datetime.fromtimestamp(tried_at - CLOCK_SLACK_SECONDS, UTC)

        async def search() -> list[discord.Message]:
            return [m async for m in channel.history(limit=MOST_MESSAGES_SEARCHED, after=since)]

        seen = await self.messenger.ask(search)
        if any(m.author.id == me.id and any(map(_marks_the_post, m.components)) for m in seen):
            return PostOutcome.DONE
        return PostOutcome.UNKNOWN if len(seen) == MOST_MESSAGES_SEARCHED else None

    def _is_open_to(self, channel_id: int, readers_of: int) -> bool:
        """Whether every role that can see the second channel can see the first."""
        there, here = self.client.get_channel(channel_id), self.client.get_channel(readers_of)
        if not isinstance(there, discord.abc.GuildChannel):
            return False
        return isinstance(here, discord.abc.GuildChannel) and all(
            there.permissions_for(role).view_channel
            for role in here.guild.roles
            if not role.managed and here.permissions_for(role).view_channel
        )


def _marks_the_post(component: object) -> bool:
    is_mark = getattr(component, "custom_id", None) == WEEKLY_BOARD
    return is_mark or any(map(_marks_the_post, getattr(component, "children", ())))
