"""Making a thread, and saying why where Discord will not."""

import logging
from enum import auto

import discord

from bot.locales.refusal import Reason, Refused
from cogs.messaging.network import again_if_dropped
from cogs.messaging.throttle import Throttle

log = logging.getLogger(__name__)

LONGEST_NAME = 100


class ThreadRefusal(Reason):
    THREAD_REFUSED = auto()
    THREAD_LOCKED = auto()


async def create_thread(
    channel: discord.TextChannel, throttle: Throttle, name: str, neutral_name: str
) -> discord.Thread:
    """A server's filters may refuse a `name` that holds a nickname."""

    async def named(wanted: str) -> discord.Thread:
        await throttle.wait()
        return await again_if_dropped(
            lambda: channel.create_thread(
                name=wanted[:LONGEST_NAME], type=public_thread_type(channel)
            )
        )

    try:
        return await named(name)
    except discord.HTTPException as error:
        log.info("A thread was refused in channel %s: %s", channel.id, error)
    try:
        return await named(neutral_name)
    except discord.HTTPException as error:
        raise Refused(ThreadRefusal.THREAD_REFUSED, code=str(error.code or error.status)) from None


def thread_parent(channel: object) -> discord.TextChannel | None:
    """From a thread a new one goes beside it, unless that would make a private game public."""
    if isinstance(channel, discord.Thread):
        channel = None if channel.is_private() else channel.parent
    return channel if isinstance(channel, discord.TextChannel) else None


def public_thread_type(channel: discord.TextChannel) -> discord.ChannelType:
    kinds = discord.ChannelType
    return kinds.news_thread if channel.is_news() else kinds.public_thread


def is_locked(interaction: discord.Interaction) -> bool:
    """Whether this came from a thread that is locked against the bot."""
    channel = interaction.channel
    locked = isinstance(channel, discord.Thread) and channel.locked
    return locked and not interaction.app_permissions.manage_threads
