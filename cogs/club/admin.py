"""/admin. A server can show the command to anybody, so Manage Server is checked on every use."""

from dataclasses import replace
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Range

from bot import limits
from bot.economy.books import HEADER, ledger_lines
from bot.economy.moderation import Deed, Moderation
from bot.economy.refusals import ClubRefusal
from bot.economy.settings import MOST_GRANTED, ServerSettings, settings_of
from bot.economy.sources import sources
from bot.locales.refusal import Refused
from bot.locales.text import Typed
from cogs.club.arguments import Area, TableChannel, number, person, present_member, surroundings
from cogs.club.downloads import require_attaching, send_file
from cogs.kit.room import RoomBot, RoomCog, tap
from cogs.kit.screen import GOLD, Screen
from cogs.kit.slash import choices, language_choices, phrase, slash
from cogs.kit.visit import Visit
from cogs.screens.club.admin import log_screen, permissions_screen, settings_screen, sources_screen
from cogs.screens.club.boards import season_text
from storage.records import Cause

Why = Range[str, 1, 150]
Amount = Range[str, 1, 30]
Granted = Range[int, 0, MOST_GRANTED]
GiftCap = Range[int, 0, limits.BALANCE]
Ante = Range[int, limits.ANTE[0], limits.ANTE[-1]]
BuyIn = Range[int, limits.BUY_IN[0], limits.BUY_IN[-1]]

HOSTS_LANGUAGE = "host"


class Admin(RoomCog):
    admin = app_commands.Group(
        name=phrase("admin-command"),
        description=phrase("admin-description"),
        allowed_contexts=app_commands.AppCommandContext(guild=True),
        default_permissions=discord.Permissions(manage_guild=True),
    )

    @slash("admin-settings", admin)
    async def settings(self, visit: Visit) -> None:
        settings = await settings_of(self.room.repository, _moderated_server(visit))
        await visit.reply(settings_screen(settings, visit.voice()))

    @slash("admin-set", admin)
    @app_commands.choices(
        language=choices("setting-language-", (HOSTS_LANGUAGE,)) + language_choices()
    )
    async def set(
        self,
        visit: Visit,
        reason: Why,
        starting_chips: Granted | None = None,
        daily_chips: Granted | None = None,
        gift_cap: GiftCap | None = None,
        min_ante: Ante | None = None,
        max_ante: Ante | None = None,
        min_buy_in: BuyIn | None = None,
        max_buy_in: BuyIn | None = None,
        language: str | None = None,
    ) -> None:
        moderation = await self._acting(visit, reason)
        given: dict[str, Any] = {
            "starting_chips": starting_chips,
            "daily_chips": daily_chips,
            "gift_cap": gift_cap,
            "min_ante": min_ante,
            "max_ante": max_ante,
            "min_buy_in": min_buy_in,
            "max_buy_in": max_buy_in,
        }
        changes = {name: value for name, value in given.items() if value is not None}
        if language:
            changes["language"] = None if language == HOSTS_LANGUAGE else language
        settings = await moderation.configure(lambda before: replace(before, **changes))
        await visit.reply(settings_screen(settings, visit.voice()))

    @slash("admin-channels", admin)
    @app_commands.choices(change=choices("admin-channels-", ("add", "remove", "anywhere")))
    async def channels(
        self, visit: Visit, change: str, reason: Why, channel: Area | None = None
    ) -> None:
        moderation = await self._acting(visit, reason)
        channel_id = channel or surroundings(visit)[0]
        settings = await moderation.configure(lambda s: _with_channel(s, change, channel_id))
        await visit.reply(settings_screen(settings, visit.voice()))

    @slash("admin-grant", admin)
    async def grant(self, visit: Visit, member: discord.User, amount: Amount, reason: Why) -> None:
        paid = await (await self._acting(visit, reason)).grant(present_member(member), amount)
        await _confirm(visit, "admin-granted", member, chips=paid.chips, wallet=paid.wallet)

    @slash("admin-take", admin)
    async def take(self, visit: Visit, member: discord.User, amount: Amount, reason: Why) -> None:
        paid = await (await self._acting(visit, reason)).take(person(member), amount)
        await _confirm(visit, "admin-taken", member, chips=paid.chips, wallet=paid.wallet)

    @slash("admin-remove", admin)
    async def remove(self, visit: Visit, member: discord.User, reason: Why) -> None:
        tables = await (await self._acting(visit, reason)).remove(self.room.tables, person(member))
        await _confirm(visit, "admin-removed", member, tables=tables)

    @slash("admin-void", admin)
    async def void(self, visit: Visit, reason: Why, channel: TableChannel | None = None) -> None:
        channel_id = channel or visit.channel_id
        await (await self._acting(visit, reason)).void(self.room.tables, channel_id)
        await visit.tell("admin-voided", channel=f"<#{channel_id}>")

    @slash("admin-winnings", admin)
    async def winnings(self, visit: Visit, member: discord.User, reason: Why) -> None:
        await (await self._acting(visit, reason)).note(Deed.INSPECT, person(member))
        hands = await sources(self.room.repository, visit.guild_id, member.id, Cause.HAND)
        gifts = await sources(self.room.repository, visit.guild_id, member.id, Cause.GIFT)
        await visit.reply(sources_screen(member.display_name, hands, gifts, visit.voice()))

    @slash("admin-strike", admin)
    async def strike(self, visit: Visit, member: discord.User, reason: Why) -> None:
        await (await self._acting(visit, reason)).strike(person(member), struck=True)
        await _confirm(visit, "admin-struck", member)

    @slash("admin-restore", admin)
    async def restore(self, visit: Visit, member: discord.User, reason: Why) -> None:
        await (await self._acting(visit, reason)).strike(person(member), struck=False)
        await _confirm(visit, "admin-restored", member)

    @slash("admin-close-season", admin)
    async def close_season(self, visit: Visit, reason: Why) -> None:
        season, say = await (await self._acting(visit, reason)).close_season(), visit.voice()
        news = say("admin-season-closed", next=season.number + 1)
        await visit.reply(Screen((season_text(season, say), news), GOLD), public=True)

    @slash("admin-permissions", admin)
    async def permissions(self, visit: Visit) -> None:
        settings = await settings_of(self.room.repository, _moderated_server(visit))
        refusal = None
        try:
            settings.check_channel(surroundings(visit))
        except Refused as refused:
            refusal = refused.text
        held = visit.interaction.app_permissions
        await visit.reply(permissions_screen(held, refusal, visit.voice()))

    @slash("admin-export", admin)
    async def export(self, visit: Visit, reason: Why) -> None:
        moderation = await self._acting(visit, reason)
        require_attaching(visit)
        await moderation.note(Deed.EXPORT)
        lines = ledger_lines(self.room.repository, visit.guild_id)
        if not await send_file(visit, visit.voice()("admin-exported"), "ledger.csv", lines, HEADER):
            await visit.tell("statement-empty")

    @slash("admin-log", admin)
    async def log(self, visit: Visit) -> None:
        await visit.reply(await self._log(visit, 0))

    @tap("admin-log")
    async def turn_page(self, visit: Visit, page: str) -> None:
        await visit.update(await self._log(visit, number(page)))

    async def _log(self, visit: Visit, page: int) -> Screen:
        actions = await self.room.repository.actions.page(_moderated_server(visit), page)
        return log_screen(actions, visit.voice())

    async def _acting(self, visit: Visit, reason: str) -> Moderation:
        guild_id, now = _moderated_server(visit), self.room.clock.now()
        moderation = Moderation(self.room.repository, guild_id, visit.user_id, reason, now)
        await visit.enrol()  # for the log to have their name
        return moderation


def _moderated_server(visit: Visit) -> int:
    """The only server that this visit may see or touch."""
    guild_id, held = visit.guild_id, visit.interaction.permissions
    if not (held.manage_guild or held.administrator):
        raise Refused(ClubRefusal.MODERATORS_ONLY)
    return guild_id


def _with_channel(settings: ServerSettings, change: str, channel_id: int) -> ServerSettings:
    if change == "anywhere":
        return replace(settings, channels=())
    channels = {*settings.channels, channel_id}
    if change == "remove":
        channels.remove(channel_id)
        if not channels:  # an empty list would allow every channel
            raise Refused(ClubRefusal.LAST_CHANNEL)
    return replace(settings, channels=tuple(sorted(channels)))


async def _confirm(visit: Visit, key: str, member: discord.User, **args: object) -> None:
    await visit.tell(key, member=Typed(member.display_name), **args)


async def setup(bot: RoomBot) -> None:
    await bot.add_cog(Admin(bot))
