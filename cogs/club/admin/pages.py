"""Settings changed in place, from the club card's Set up."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from discord.ext import commands

from bot.clock import Clock
from bot.club.refusals import ClubRefusal
from bot.club.routines.keeper import RoutineKeeper
from bot.club.settings import ServerSettings, settings_of
from bot.locales.catalogue import languages
from bot.locales.refusal import Refused
from cogs.club.admin.choices import for_posts
from cogs.club.screens.settings import SWITCHES, setup_screen
from cogs.club.zone_form import typed_zone, zone_form
from cogs.interaction.arguments import channel_ancestry, moderated_server, moderation_by
from cogs.interaction.context import Context
from cogs.interaction.refusals import InteractionRefusal
from cogs.interaction.taps import number, tap
from cogs.messaging.screen import Screen
from storage import Repository


@dataclass(eq=False)
class SettingsPagesCog(commands.Cog):
    repository: Repository
    clock: Clock
    routines: RoutineKeeper

    @tap("setup")
    async def set_up(self, ctx: Context) -> None:
        await ctx.reply(_setup(ctx, await settings_of(self.repository, moderated_server(ctx))))

    @tap("setup-language")
    async def choose_language(self, ctx: Context) -> None:
        await self._set(ctx, language=next((c for c in languages() if c in ctx.values), None))

    @tap("setup-channels")
    async def choose_channels(self, ctx: Context, only_here: bool) -> None:
        await self._set(ctx, channels=channel_ancestry(ctx)[:1] if only_here else ())

    @tap("setup-zone")
    async def ask_zone(self, ctx: Context) -> None:
        moderated_server(ctx)
        await ctx.ask(zone_form("setup-zone-typed", ctx.localizer()))

    @tap("setup-zone-typed")
    async def choose_zone(self, ctx: Context) -> None:
        moderated_server(ctx)
        if zone := await typed_zone(ctx, self.clock.now()):
            await self._set(ctx, time_zone=zone)

    @tap("setup-news")
    async def choose_news_channel(self, ctx: Context) -> None:
        moderated_server(ctx)
        await self._set(ctx, news_channel=for_posts(ctx, number(ctx.values[0])))

    @tap("setting-switch")
    async def switch(self, ctx: Context, name: str, on: bool) -> None:
        if name not in SWITCHES:
            raise Refused(InteractionRefusal.OLD_BUTTON)
        await self._set(ctx, **{name: on})

    @tap("news-off")
    async def stop_daily_post(self, ctx: Context) -> None:
        settings = await self._configure(ctx, lambda before: replace(before, posts_daily=False))
        await ctx.reply(_setup(ctx, settings).with_notice(ctx.localizer()("news-turned-off")))

    async def _set(self, ctx: Context, **changes: Any) -> None:
        settings = await self._configure(ctx, lambda before: replace(before, **changes))
        await ctx.update(_setup(ctx, settings))

    async def _configure(
        self, ctx: Context, change: Callable[[ServerSettings], ServerSettings]
    ) -> ServerSettings:
        """A page may be out of date, so choosing what stands already is no mistake."""
        moderation = await moderation_by(ctx, self.repository, "", self.clock.now())
        try:
            return await moderation.configure(change)
        except Refused as refused:
            if refused.reason is not ClubRefusal.NOTHING_CHANGED:
                raise
            return await settings_of(self.repository, ctx.guild_id)
        finally:  # it may have been stored, though the database never said so
            self.routines.wake()


def _setup(ctx: Context, settings: ServerSettings) -> Screen:
    refusal = settings.why_not_in(channel_ancestry(ctx))
    return setup_screen(settings, ctx.interaction.app_permissions, refusal, ctx.localizer())
