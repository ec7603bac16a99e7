"""Settings changed in place, from the club card's Set up and from `/admin settings`."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from typing import Any

from discord.ext import commands

from bot.clock import Clock
from bot.club.refusals import ClubRefusal
from bot.club.routines.keeper import RoutineKeeper
from bot.club.settings import ServerSettings, settings_of
from bot.locales.catalogue import languages
from bot.locales.refusal import Refused
from cogs.club.admin.choices import usable_channel, usable_prize_role
from cogs.club.house_rules import chosen_house_rule, house_rules
from cogs.club.screens.settings import (
    FIGURES,
    SWITCHES,
    USUAL_RULES,
    SettingsPage,
    SettingsPages,
    figures_form,
    read_figures,
)
from cogs.club.zone_form import typed_zone, zone_form
from cogs.interaction.arguments import channel_ancestry, moderated_server, moderation_by
from cogs.interaction.context import Context
from cogs.interaction.refusals import InteractionRefusal
from cogs.interaction.taps import parse_int, tap
from cogs.messaging.screen import Screen
from storage import Repository


@dataclass(eq=False)
class SettingsPagesCog(commands.Cog):
    repository: Repository
    clock: Clock
    routines: RoutineKeeper

    @tap("setup")
    async def set_up(self, ctx: Context) -> None:
        await ctx.reply(page_screen(ctx, await self._settings(ctx)))

    @tap("settings-page")
    async def turn_page(self, ctx: Context) -> None:
        await ctx.update(page_screen(ctx, await self._settings(ctx), _page(ctx.values[0])))

    @tap("setup-language")
    async def choose_language(self, ctx: Context) -> None:
        await self._set(ctx, language=next((c for c in languages() if c in ctx.values), None))

    @tap("setup-channels")
    async def choose_channels(self, ctx: Context, only_here: bool) -> None:
        channels = (await self._settings(ctx)).channels
        if len(channels) <= 1:  # or the button is from before somebody built up a list
            channels = channel_ancestry(ctx)[:1] if only_here else ()
        await self._set(ctx, channels=channels)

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
        await self._set(ctx, news_channel=usable_channel(ctx, parse_int(ctx.values[0])))

    @tap("setting-switch")
    async def switch(self, ctx: Context, name: str, on: bool) -> None:
        if name not in SWITCHES:
            raise Refused(InteractionRefusal.OLD_BUTTON)
        await self._set(ctx, SWITCHES[name], **{name: on})

    @tap("settings-figures")
    async def ask_figures(self, ctx: Context, page: str) -> None:
        settings = await self._settings(ctx)
        await ctx.ask(figures_form(_page(page, FIGURES), settings, ctx.localizer()))

    @tap("settings-figures-typed")
    async def change_figures(self, ctx: Context, page: str) -> None:
        moderated_server(ctx)
        shown = _page(page, FIGURES)
        await self._set(ctx, shown, **read_figures(shown, ctx.values))

    @tap("setting-pick")
    async def pick(self, ctx: Context, name: str) -> None:
        moderated_server(ctx)
        picked = tuple(sorted(parse_int(value) for value in ctx.values if value))
        one = picked[0] if picked else None
        if name == "channels":
            await self._set(ctx, SettingsPage.LIMITS, channels=picked)
        elif name == "weekly_post":
            await self._set(ctx, weekly_post=one and usable_channel(ctx, one))
        elif name == "organiser_role":
            await self._set(ctx, SettingsPage.NIGHTS, organiser_role=one)
        elif name == "champion_role":
            await self._set(
                ctx, SettingsPage.NIGHTS, champion_role=one and usable_prize_role(ctx, one)
            )
        else:
            raise Refused(InteractionRefusal.OLD_BUTTON)

    @tap("setting-house-rule")
    async def choose_house_rule(self, ctx: Context) -> None:
        if (choice := ctx.values[0]) == USUAL_RULES:
            await self._set(ctx, SettingsPage.TABLES, house_rules={})
        elif choice in house_rules():
            rule = chosen_house_rule(choice)
            settings = await self._configure(ctx, lambda before: before.with_house_rule(*rule))
            await ctx.update(page_screen(ctx, settings, SettingsPage.TABLES))
        else:
            raise Refused(InteractionRefusal.OLD_BUTTON)

    @tap("news-off")
    async def stop_daily_post(self, ctx: Context) -> None:
        settings = await self._configure(ctx, lambda before: replace(before, posts_daily=False))
        await ctx.reply(page_screen(ctx, settings).with_notice(ctx.localizer()("news-turned-off")))

    async def _settings(self, ctx: Context) -> ServerSettings:
        return await settings_of(self.repository, moderated_server(ctx))

    async def _set(
        self, ctx: Context, page: SettingsPage = SettingsPage.BASICS, /, **changes: Any
    ) -> None:
        settings = await self._configure(ctx, lambda before: replace(before, **changes))
        await ctx.update(page_screen(ctx, settings, page))

    async def _configure(
        self, ctx: Context, change: Callable[[ServerSettings], ServerSettings]
    ) -> ServerSettings:
        """Store a change. One that changes nothing is not refused, as the page may be stale."""
        moderation = await moderation_by(ctx, self.repository, "", self.clock.now())
        try:
            return await moderation.configure(change)
        except Refused as refused:
            if refused.reason is not ClubRefusal.NOTHING_CHANGED:
                raise
            return await settings_of(self.repository, ctx.guild_id)
        finally:  # the change may have been stored even after an error
            self.routines.wake()


def page_screen(
    ctx: Context, settings: ServerSettings, page: SettingsPage = SettingsPage.BASICS
) -> Screen:
    guild, held = ctx.interaction.guild, ctx.interaction.app_permissions
    existing = [each.id for kind in (guild.channels, guild.roles) for each in kind] if guild else ()
    refusal = settings.why_not_in(channel_ancestry(ctx))
    return SettingsPages(settings, ctx.localizer(), held, refusal, frozenset(existing)).screen(page)


def _page(name: str, among: Collection[SettingsPage] = tuple(SettingsPage)) -> SettingsPage:
    if name not in among:
        raise Refused(InteractionRefusal.OLD_BUTTON)
    return SettingsPage(name)
