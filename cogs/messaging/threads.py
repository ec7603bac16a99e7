"""Makes a thread, or says why Discord will not."""

import logging
import math
from collections.abc import Hashable, Iterable
from enum import auto

import aiohttp
import discord
from cachetools import TTLCache

from bot.clock import Clock
from bot.locales.refusal import Reason, Refused
from cogs.messaging.messenger import Messenger
from cogs.messaging.network import UNREACHABLE, ErrorCode, UnreadableReply, code_of, is_refusal
from cogs.messaging.rate_limits import observing

log = logging.getLogger(__name__)

LONGEST_NAME = 100
TRIES = 3
REMEMBERED_SECONDS = 3600


class ThreadRefusal(Reason):
    THREAD_REFUSED = auto()
    THREAD_LIMITED = auto()
    THREADS_FULL = auto()
    THREAD_UNANSWERED = auto()
    THREAD_LOCKED = auto()
    NO_THREAD_NO_ROOM = auto()


class Threads:
    """Discord takes no nonce for a thread, so a request is repeated only if it made none."""

    def __init__(self, messenger: Messenger, clock: Clock) -> None:
        self._messenger = messenger
        self._clock = clock
        self._request_keys = TTLCache[int, Hashable](math.inf, REMEMBERED_SECONDS)  # by thread
        self._limited_until = TTLCache[int, float](math.inf, REMEMBERED_SECONDS)  # by channel
        self._hanging: set[int] = set()  # channels with a request that was given up on

    async def make(
        self, channel: discord.TextChannel, request_key: Hashable, name: str, neutral_name: str
    ) -> int:
        """Return an empty thread's id, or soon raise `Refused`. A retry repeats its `request_key`.

        `neutral_name` is used if a server's filters refuse `name`, which may hold a nickname.
        """
        try:
            try:
                return await self._make_as(channel, request_key, name[:LONGEST_NAME])
            except discord.HTTPException as error:
                if not is_refusal(error) or error.code == ErrorCode.TOO_MANY_THREADS:
                    raise
            return await self._make_as(channel, request_key, neutral_name)
        except UNREACHABLE as error:
            log.info("No thread was made in channel %s: %r", channel.id, error)
            if isinstance(error, discord.RateLimited):
                until = self._limited_until[channel.id] = self._clock.now() + error.retry_after
                raise Refused(ThreadRefusal.THREAD_LIMITED, at=f"<t:{round(until)}:R>") from None
            if code_of(error) == ErrorCode.TOO_MANY_THREADS:
                raise Refused(ThreadRefusal.THREADS_FULL) from None
            if isinstance(error, discord.HTTPException):
                code = str(error.code or error.status)
                raise Refused(ThreadRefusal.THREAD_REFUSED, code=code) from None
            raise Refused(ThreadRefusal.THREAD_UNANSWERED) from None

    async def _make_as(self, channel: discord.TextChannel, request_key: Hashable, name: str) -> int:
        def take_unused(threads: Iterable[discord.Thread]) -> int | None:
            """Claim an empty thread that an earlier try made, perhaps before a crash."""
            for thread in threads:
                is_free = self._request_keys.get(thread.id, request_key) == request_key
                if is_free and thread.name == name and _is_unused(thread, channel):
                    self._request_keys[thread.id] = request_key
                    return thread.id
            return None

        if thread_id := take_unused(channel.threads):
            return thread_id
        for _ in range(TRIES):
            try:
                thread_id = await self._create(channel, name)
                self._request_keys[thread_id] = request_key
                return thread_id
            except (aiohttp.ClientError, OSError):
                if thread_id := take_unused(channel.threads):
                    return thread_id
                if channel.id in self._hanging:
                    raise
            # The thread may exist though the gateway has not reported it yet.
            if thread_id := take_unused(await self._messenger.ask(channel.guild.active_threads)):
                return thread_id
        raise UnreadableReply(f"{TRIES} tries have failed")

    async def _create(self, channel: discord.TextChannel, name: str) -> int:
        if channel.id in self._hanging:
            raise TimeoutError("an earlier request still hangs")
        if (wait := self._limited_until.get(channel.id, 0) - self._clock.now()) > 0:
            raise discord.RateLimited(wait)
        has_ended = False

        async def create() -> int:
            nonlocal has_ended
            try:
                with observing(_refuse_to_repeat):
                    kind = public_thread_type(channel)
                    return (await channel.create_thread(name=name, type=kind)).id
            finally:
                has_ended = True

        try:
            return await self._messenger.ask(create, lambda _: self._hanging.discard(channel.id))
        except TimeoutError:
            if not has_ended:
                self._hanging.add(channel.id)
            raise


def _refuse_to_repeat(response: aiohttp.ClientResponse) -> None:
    """discord.py repeats a request after a 5xx, though the first may have got through."""
    if response.status >= 500:
        response.close()
        raise UnreadableReply(f"status {response.status}")


def _is_unused(thread: discord.Thread, parent: discord.TextChannel) -> bool:
    is_ours = (thread.parent_id, thread.owner_id) == (parent.id, parent.guild.me.id)
    is_open = not (thread.locked or thread.archived)
    return is_ours and is_open and not (thread.last_message_id or thread.message_count)


def thread_parent(channel: object) -> discord.TextChannel | None:
    """The channel for a new thread. A private thread has none, or its game would go public."""
    if isinstance(channel, discord.Thread):
        channel = None if channel.is_private() else channel.parent
    return channel if isinstance(channel, discord.TextChannel) else None


def public_thread_type(channel: discord.TextChannel) -> discord.ChannelType:
    kinds = discord.ChannelType
    return kinds.news_thread if channel.is_news() else kinds.public_thread


def is_locked(interaction: discord.Interaction) -> bool:
    """Whether the interaction came from a thread that is locked against the bot."""
    channel = interaction.channel
    locked = isinstance(channel, discord.Thread) and channel.locked
    return locked and not interaction.app_permissions.manage_threads
