"""Share: posts for the whole channel what a member was shown in private."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

import discord
from cachetools import TLRUCache

from bot.clock import Clock
from bot.club.refusals import ClubRefusal
from bot.club.settings import settings_of
from bot.locales.localizer import Localizer
from bot.locales.refusal import Refused
from cogs.interaction.context import Context
from cogs.messaging.screen import Row, Screen
from cogs.screens.lists import shared
from storage import Repository


class Sharing:
    def __init__(self, repository: Repository, clock: Clock) -> None:
        self._repository = repository
        self._clock = clock
        # By channel and member, when slow mode lets them share again.
        self._slowed = TLRUCache[tuple[int, int], float](math.inf, lambda _, at, __: at, clock.now)

    async def localizer(self, ctx: Context) -> Localizer:
        """A public post is in the server's language, if it has one."""
        settings = await settings_of(self._repository, ctx.guild_id)
        return Localizer(settings.language or ctx.language)

    async def post(self, ctx: Context, screen: Screen, say: Localizer, onward: Row = ()) -> None:
        """The `onward` buttons go under the post, and must each answer in private."""
        signed = shared(screen, ctx.interaction.user.display_name, say)
        with self.posting(ctx):
            await ctx.reply(replace(signed, blocks=(*signed.blocks, onward)), public=True)

    @contextmanager
    def posting(self, ctx: Context) -> Iterator[None]:
        """Apply the member's permissions and slow mode, which Discord skips for a bot's post."""
        held, channel = ctx.interaction.permissions, ctx.interaction.channel
        in_thread = isinstance(channel, discord.Thread)
        if not (held.send_messages_in_threads if in_thread else held.send_messages):
            raise Refused(ClubRefusal.CANNOT_SHARE_HERE)
        now, key = self._clock.now(), (ctx.channel_id, ctx.user_id)
        if until := self._slowed.get(key):
            raise Refused(ClubRefusal.SHARED_LATELY, at=f"{until:.0f}")
        self._slowed[key] = now + getattr(channel, "slowmode_delay", 0)
        try:
            yield
        except Exception:
            self._slowed.pop(key, None)
            raise
