"""Puts each daily and weekly post in its channel, once."""

import logging
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from http import HTTPStatus

import discord

from bot.clock import Clock
from bot.club.routines.day_news import DayNews
from bot.club.routines.keeper import News, PostOutcome
from bot.club.routines.schedule import channel_for
from bot.club.settings import ServerSettings
from bot.locales.catalogue import DEFAULT_LANGUAGE, language_for
from bot.locales.localizer import Localizer
from cogs.club.screens.daily import day_mark, day_post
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
        self, news: News, settings: ServerSettings, tried_at: float | None
    ) -> PostOutcome:
        channel_id, guild = channel_for(news.kind, settings), self.client.get_guild(news.guild_id)
        assert channel_id is not None
        spoken = language_for(guild.preferred_locale.value) if guild else DEFAULT_LANGUAGE
        say = Localizer(settings.language or spoken)
        if isinstance(news, DayNews):
            screen, mark = day_post(news, say), day_mark(news.day)
            nonce = nonce_for(news.guild_id, mark)
        else:
            nights = tuple(n for n in news.nights if self._is_open_to(n.channel_id, channel_id))
            if (news := replace(news, nights=nights)).is_empty:
                return PostOutcome.DONE
            screen, mark = weekly_screen(news, say), WEEKLY_BOARD
            nonce = nonce_for(news.guild_id, news.monday.isoformat())
        try:
            if (
                tried_at
                and self.clock.now() - tried_at > NONCE_SECONDS
                and (found := await self._find(channel_id, mark, tried_at))
            ):
                return found
            await self.messenger.send(channel_id, screen, nonce=nonce)
        except UNREACHABLE as error:
            log.warning("The %s failed in channel %d: %r", news.kind, channel_id, error)
            is_limit = getattr(error, "status", None) == HTTPStatus.TOO_MANY_REQUESTS
            is_final = is_refusal(error) and not is_limit
            return PostOutcome.REFUSED if is_final else PostOutcome.UNKNOWN
        return PostOutcome.DONE

    async def _find(self, channel_id: int, mark: str, tried_at: float) -> PostOutcome | None:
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
        if any(m.author.id == me.id and _has_control(m.components, mark) for m in seen):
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


def _has_control(components: Iterable[object], control_id: str) -> bool:
    return any(
        getattr(component, "custom_id", None) == control_id
        or _has_control(getattr(component, "children", ()), control_id)
        for component in components
    )
