"""/admin. A server can show the command to anybody, so Manage Server is checked on every use."""

from dataclasses import dataclass, replace
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot import limits
from bot.clock import Clock
from bot.club.books import HEADER, ledger_lines
from bot.club.grants import LARGE_GRANT, Grant, UnconfirmedGrants
from bot.club.jobs import JobQueue
from bot.club.moderation import ActionKind, Moderation
from bot.club.refusals import ClubRefusal
from bot.club.routines.keeper import RoutineKeeper
from bot.club.settings import MOST_GRANTED, ServerSettings, settings_of
from bot.club.sources import sources
from bot.club.zones import find_zone, suggest_zones
from bot.locales.refusal import Refused
from bot.locales.text import Text, Typed
from bot.tables.service import TableService
from cogs.club.diagnosis import Diagnosis
from cogs.club.house_rules import chosen_house_rule, house_rule_choices
from cogs.club.screens.admin import (
    grant_question,
    log_screen,
    permissions_screen,
    settings_screen,
    sources_screen,
)
from cogs.club.screens.boards import season_text
from cogs.club.screens.card import HOSTS_LANGUAGE
from cogs.club.screens.diagnosis import diagnosis_screen
from cogs.interaction.arguments import (
    Area,
    TableChannel,
    channel_ancestry,
    moderates,
    person,
    present_member,
)
from cogs.interaction.context import Context
from cogs.interaction.downloads import require_attaching, send_file
from cogs.interaction.heavy import heavy_job
from cogs.interaction.slash import choices, language_choices, phrase, slash
from cogs.interaction.taps import tap
from cogs.messaging.roles import is_harmless, may_hand_out
from cogs.messaging.screen import GOLD, SLATE, Screen
from storage import Repository
from storage.records import Cause

Why = Range[str, 1, 150]
Amount = Range[str, 1, 30]
Granted = Range[int, 0, MOST_GRANTED]
GiftCap = Range[int, 0, limits.BALANCE]
Ante = Range[int, limits.ANTE[0], limits.ANTE[-1]]
BuyIn = Range[int, limits.BUY_IN[0], limits.BUY_IN[-1]]
Rounds = Range[int, limits.ROUNDS[0], limits.ROUNDS[-1]]
TurnSeconds = Range[int, limits.TURN_SECONDS[0], limits.TURN_SECONDS[-1]]

MOST_SUGGESTIONS = 25


async def _zones(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
    zones = suggest_zones(typed)[:MOST_SUGGESTIONS]
    return [app_commands.Choice(name=zone, value=zone) for zone in zones]


@dataclass(eq=False)
class AdminCog(commands.Cog):
    repository: Repository
    clock: Clock
    tables: TableService
    jobs: JobQueue
    unconfirmed: UnconfirmedGrants
    routines: RoutineKeeper

    admin = app_commands.Group(
        name=phrase("admin-command"),
        description=phrase("admin-description"),
        allowed_contexts=app_commands.AppCommandContext(guild=True),
        default_permissions=discord.Permissions(manage_guild=True),
    )

    @slash("admin-settings", admin)
    async def settings(self, ctx: Context) -> None:
        settings = await settings_of(self.repository, moderated_server(ctx))
        await ctx.reply(settings_screen(settings, ctx.localizer()))

    @slash("admin-set", admin)
    @app_commands.choices(
        language=choices("setting-language-", (HOSTS_LANGUAGE,)) + language_choices(),
        house_rule=house_rule_choices(),
        clear=choices(
            "admin-clear-", ("game_defaults", "organiser_role", "champion_role", "weekly_post")
        ),
    )
    @app_commands.autocomplete(time_zone=_zones)
    async def set(
        self,
        ctx: Context,
        reason: Why,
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
    ) -> None:
        moderation = await self._acting(ctx, reason)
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
            "champion_role": _as_prize(ctx, champion_role) if champion_role else None,
            "weekly_post": _for_posts(weekly_post) if weekly_post else None,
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

        try:
            settings = await moderation.configure(changed)
        finally:  # it may have been stored, though the database never said so
            self.routines.wake()
        await ctx.reply(settings_screen(settings, ctx.localizer()))

    @slash("admin-channels", admin)
    @app_commands.choices(change=choices("admin-channels-", ("add", "remove", "anywhere")))
    async def channels(
        self, ctx: Context, change: str, reason: Why, channel: Area | None = None
    ) -> None:
        moderation = await self._acting(ctx, reason)
        channel_id = channel or channel_ancestry(ctx)[0]
        settings = await moderation.configure(lambda s: _with_channel(s, change, channel_id))
        await ctx.reply(settings_screen(settings, ctx.localizer()))

    @slash("admin-grant", admin)
    async def grant(self, ctx: Context, member: discord.User, amount: Amount, reason: Why) -> None:
        moderation, receiver = await self._acting(ctx, reason), present_member(member)
        chips = await moderation.size_of_grant(receiver, amount)
        if chips >= LARGE_GRANT:
            grant = Grant(ctx.guild_id, ctx.user_id, receiver, chips, reason)
            self.unconfirmed[ctx.interaction.id] = grant
            await ctx.reply(grant_question(grant, ctx.interaction.id, ctx.localizer()))
            return
        paid = await moderation.grant(receiver, str(chips))
        await _confirm(ctx, "admin-granted", member, chips=paid.chips, wallet=paid.wallet)

    @tap("grant")
    async def answer_grant(self, ctx: Context, ticket: int, sure: bool) -> None:
        asker, grant = (moderated_server(ctx), ctx.user_id), self.unconfirmed.get(ticket)
        if grant is None or (grant.guild_id, grant.moderator) != asker:
            raise Refused(ClubRefusal.GRANT_NOT_WAITING)
        self.unconfirmed.pop(ticket, None)  # so that a second tap grants nothing
        news = Text("admin-grant-cancelled")
        if sure:
            moderation = await self._acting(ctx, grant.reason)
            paid = await moderation.grant(grant.member, str(grant.chips))
            name = Typed(grant.member.name)
            news = Text("admin-granted", member=name, chips=paid.chips, wallet=paid.wallet)
        await ctx.update(Screen((ctx.localizer()(news),), SLATE))

    @slash("admin-take", admin)
    async def take(self, ctx: Context, member: discord.User, amount: Amount, reason: Why) -> None:
        paid = await (await self._acting(ctx, reason)).take(person(member), amount)
        await _confirm(ctx, "admin-taken", member, chips=paid.chips, wallet=paid.wallet)

    @slash("admin-remove", admin)
    async def remove(self, ctx: Context, member: discord.User, reason: Why) -> None:
        moderation, player = await self._acting(ctx, reason), person(member)
        in_a_hand = await moderation.is_in_a_hand(self.tables, player)
        tables = await moderation.remove(self.tables, player)
        key = "admin-removed-in-hand" if in_a_hand else "admin-removed"
        await _confirm(ctx, key, member, tables=tables)

    @slash("admin-void", admin)
    async def void(self, ctx: Context, reason: Why, channel: TableChannel | None = None) -> None:
        channel_id = channel or ctx.channel_id
        await (await self._acting(ctx, reason)).void(self.tables, channel_id)
        await ctx.tell("admin-voided", channel=f"<#{channel_id}>")

    @slash("admin-winnings", admin)
    async def winnings(self, ctx: Context, member: discord.User, reason: Why) -> None:
        await (await self._acting(ctx, reason)).note(ActionKind.INSPECT, person(member))
        async with heavy_job(ctx, self.jobs):
            hands = await sources(self.repository, ctx.guild_id, member.id, Cause.HAND)
            gifts = await sources(self.repository, ctx.guild_id, member.id, Cause.GIFT)
            prizes = await sources(self.repository, ctx.guild_id, member.id, Cause.PRIZE)
        await ctx.reply(sources_screen(member.display_name, hands, gifts, ctx.localizer(), prizes))

    @slash("admin-strike", admin)
    async def strike(self, ctx: Context, member: discord.User, reason: Why) -> None:
        await (await self._acting(ctx, reason)).strike(person(member), struck=True)
        await _confirm(ctx, "admin-struck", member)

    @slash("admin-restore", admin)
    async def restore(self, ctx: Context, member: discord.User, reason: Why) -> None:
        await (await self._acting(ctx, reason)).strike(person(member), struck=False)
        await _confirm(ctx, "admin-restored", member)

    @slash("admin-close-season", admin)
    async def close_season(self, ctx: Context, reason: Why) -> None:
        season, say = await (await self._acting(ctx, reason)).close_season(), ctx.localizer()
        news = say("admin-season-closed", next=season.number + 1)
        await ctx.reply(Screen((season_text(season, say), news), GOLD), public=True)

    @slash("admin-permissions", admin)
    async def permissions(self, ctx: Context) -> None:
        settings = await settings_of(self.repository, moderated_server(ctx))
        refusal = None
        try:
            settings.check_channel(channel_ancestry(ctx))
        except Refused as refused:
            refusal = refused.text
        held = ctx.interaction.app_permissions
        in_voice = isinstance(ctx.interaction.channel, discord.VoiceChannel | discord.StageChannel)
        await ctx.reply(permissions_screen(held, refusal, ctx.localizer(), in_voice))

    @slash("admin-diagnose", admin)
    async def diagnose(self, ctx: Context) -> None:
        moderated_server(ctx)
        await ctx.tell("diagnosis-running")
        report = diagnosis_screen(await Diagnosis(ctx).run(), ctx.interaction, ctx.localizer())
        await ctx.interaction.edit_original_response(**report.body)

    @slash("admin-export", admin)
    async def export(self, ctx: Context, reason: Why) -> None:
        moderation = await self._acting(ctx, reason)
        require_attaching(ctx)
        async with heavy_job(ctx, self.jobs):
            await moderation.note(ActionKind.EXPORT)
            lines = ledger_lines(self.repository, ctx.guild_id)
            caption = ctx.localizer()("admin-exported")
            if not await send_file(ctx, caption, "ledger.csv", lines, HEADER):
                await ctx.tell("statement-empty")

    @slash("admin-log", admin)
    async def log(self, ctx: Context) -> None:
        await ctx.reply(await self._log(ctx, 0))

    @tap("admin-log")
    async def turn_page(self, ctx: Context, page: int) -> None:
        await ctx.update(await self._log(ctx, page))

    async def _log(self, ctx: Context, page: int) -> Screen:
        actions = await self.repository.actions.page(moderated_server(ctx), page)
        return log_screen(actions, ctx.localizer())

    async def _acting(self, ctx: Context, reason: str) -> Moderation:
        guild_id, now = moderated_server(ctx), self.clock.now()
        moderation = Moderation(self.repository, guild_id, ctx.user_id, reason, now)
        await ctx.enrol()  # for the log to have their name
        return moderation


def moderated_server(ctx: Context) -> int:
    """The only server that this moderator may see or touch."""
    guild_id = ctx.guild_id
    if not moderates(ctx):
        raise Refused(ClubRefusal.MODERATORS_ONLY)
    return guild_id


def _as_prize(ctx: Context, role: discord.Role) -> int:
    moderator = ctx.interaction.user
    assert isinstance(moderator, discord.Member)
    if not is_harmless(role):
        raise Refused(ClubRefusal.ROLE_TOO_POWERFUL)
    if not may_hand_out(moderator, ctx.interaction.permissions, role):
        raise Refused(ClubRefusal.ROLE_OUT_OF_REACH)
    return role.id


def _for_posts(channel: discord.TextChannel) -> int:
    if not channel.permissions_for(channel.guild.me).send_messages:
        raise Refused(ClubRefusal.CANNOT_POST_THERE, channel=channel.mention)
    return channel.id


def _with_channel(settings: ServerSettings, change: str, channel_id: int) -> ServerSettings:
    if change == "anywhere":
        return replace(settings, channels=())
    channels = {*settings.channels, channel_id}
    if change == "remove":
        if channel_id not in settings.channels:
            raise Refused(ClubRefusal.CHANNEL_NOT_LISTED, channel=f"<#{channel_id}>")
        channels.remove(channel_id)
        if not channels:  # an empty list would allow every channel
            raise Refused(ClubRefusal.LAST_CHANNEL)
    return replace(settings, channels=tuple(sorted(channels)))


async def _confirm(ctx: Context, key: str, member: discord.User, **args: object) -> None:
    await ctx.tell(key, member=Typed(member.display_name), **args)
