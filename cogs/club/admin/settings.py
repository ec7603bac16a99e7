"""/admin settings, set and channels."""

from dataclasses import replace
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Range

from bot import limits
from bot.club.refusals import ClubRefusal
from bot.club.settings import MOST_GRANTED, NOWHERE, ServerSettings, settings_of
from bot.club.zones import find_zone, suggest_zones, zone_label
from bot.locales.catalogue import language_for
from bot.locales.refusal import Refused
from cogs.club.admin.choices import usable_channel, usable_prize_role
from cogs.club.admin.group import AdminCommands, Why
from cogs.club.admin.pages import page_screen
from cogs.club.house_rules import chosen_house_rule, house_rules
from cogs.club.screens.admin import setting_lines
from cogs.club.screens.settings import HOSTS_LANGUAGE, SettingsPage
from cogs.interaction.arguments import (
    Ante,
    Area,
    BuyIn,
    Rounds,
    TurnSeconds,
    channel_ancestry,
    moderated_server,
    moderation_by,
)
from cogs.interaction.context import Context
from cogs.interaction.slash import choices, language_choices, phrase, slash
from cogs.messaging.screen import SLATE, Screen, lines
from cogs.screens.common import small

Granted = Range[int, 0, MOST_GRANTED]
GiftCap = Range[int, 0, limits.BALANCE]


async def _zones(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
    now, language = interaction.created_at.timestamp(), language_for(interaction.locale.value)
    return [
        app_commands.Choice(name=zone_label(zone, now, language), value=zone)
        for zone in suggest_zones(typed)
    ]


class SettingsCommands(AdminCommands):
    @slash("admin-settings", AdminCommands.admin)
    async def settings(self, ctx: Context) -> None:
        settings = await settings_of(self.repository, moderated_server(ctx))
        await ctx.reply(page_screen(ctx, settings))

    @slash("admin-set", AdminCommands.admin)
    @app_commands.choices(
        language=choices("setting-language-", (HOSTS_LANGUAGE,)) + language_choices(),
        house_rule=[
            app_commands.Choice(name=phrase(key), value=v) for v, key in house_rules().items()
        ],
        clear=choices(
            "admin-clear-", ("game_defaults", "organiser_role", "champion_role", "weekly_post")
        ),
    )
    @app_commands.autocomplete(time_zone=_zones)
    async def set(
        self,
        ctx: Context,
        starting_chips: Granted | None = None,
        daily_chips: Granted | None = None,
        gift_cap: GiftCap | None = None,
        min_ante: Ante | None = None,
        max_ante: Ante | None = None,
        min_buy_in: BuyIn | None = None,
        max_buy_in: BuyIn | None = None,
        language: str | None = None,
        time_zone: Range[str, 1, 60] | None = None,
        organiser_role: discord.Role | None = None,
        anyone_opens_nights: bool | None = None,
        champion_role: discord.Role | None = None,
        weekly_post: discord.TextChannel | None = None,
        monthly_seasons: bool | None = None,
        threads: bool | None = None,
        ante: Ante | None = None,
        buy_in: BuyIn | None = None,
        rounds: Rounds | None = None,
        turn_seconds: TurnSeconds | None = None,
        house_rule: str | None = None,
        clear: str | None = None,
        reason: Why | None = None,
    ) -> None:
        why = (reason or "").strip()
        moderation = await moderation_by(ctx, self.repository, why, self.clock.now())
        given: dict[str, Any] = {
            "starting_chips": starting_chips,
            "daily_chips": daily_chips,
            "gift_cap": gift_cap,
            "min_ante": min_ante,
            "max_ante": max_ante,
            "min_buy_in": min_buy_in,
            "max_buy_in": max_buy_in,
            "threads": threads,
            "default_ante": ante,
            "default_buy_in": buy_in,
            "default_rounds": rounds,
            "default_turn_seconds": turn_seconds,
            "time_zone": find_zone(time_zone) if time_zone else None,
            "organiser_role": organiser_role.id if organiser_role else None,
            "anyone_opens_nights": anyone_opens_nights,
            "champion_role": usable_prize_role(ctx, champion_role.id) if champion_role else None,
            "weekly_post": usable_channel(ctx, weekly_post.id) if weekly_post else None,
            "posts_weekly": False if clear == "weekly_post" else bool(weekly_post) or None,
            "monthly_seasons": monthly_seasons,
        }
        changes = {name: value for name, value in given.items() if value is not None}
        if clear and clear != "game_defaults":
            changes[clear] = None
        if language:
            changes["language"] = None if language == HOSTS_LANGUAGE else language

        def changed(before: ServerSettings) -> ServerSettings:
            before = before.without_game_defaults() if clear == "game_defaults" else before
            after = replace(before, **changes)
            return after.with_house_rule(*chosen_house_rule(house_rule)) if house_rule else after

        earlier, say = await settings_of(self.repository, ctx.guild_id), ctx.localizer()
        try:
            settings = await moderation.configure(changed)
        finally:  # the change may have been stored even after an error
            self.routines.wake()
        now = lines(map(say, setting_lines(settings.changes_from(earlier))))
        ante, buy_in = settings.usual_ante, settings.usual_buy_in
        if (ante, buy_in) != (earlier.usual_ante, earlier.usual_buy_in):
            now = lines(now, say("settings-usual", ante=ante, buy_in=buy_in))
        await ctx.reply(Screen((now, small(say("settings-saved"))), SLATE))

    @slash("admin-channels", AdminCommands.admin)
    @app_commands.choices(change=choices("admin-channels-", ("add", "remove", "anywhere")))
    async def channels(
        self, ctx: Context, change: str, reason: Why, channel: Area | None = None
    ) -> None:
        moderation = await self.moderation_for(ctx, reason)
        channel_id = channel or channel_ancestry(ctx)[0]
        settings = await moderation.configure(lambda s: _with_channel(s, change, channel_id))
        await ctx.reply(page_screen(ctx, settings, SettingsPage.LIMITS))


def _with_channel(settings: ServerSettings, change: str, channel_id: int) -> ServerSettings:
    if change == "anywhere":
        return replace(settings, channels=())
    channels = {*settings.channels, channel_id} - {*NOWHERE}
    if change == "remove":
        if channel_id not in settings.channels:
            raise Refused(ClubRefusal.CHANNEL_NOT_LISTED, channel=f"<#{channel_id}>")
        channels.remove(channel_id)
        if not channels:  # an empty list would allow every channel
            raise Refused(ClubRefusal.LAST_CHANNEL)
    return replace(settings, channels=tuple(sorted(channels)))
