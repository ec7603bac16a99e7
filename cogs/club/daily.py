"""Around the daily deals: the result of a day that is over, and a member's reminder."""

import logging
from dataclasses import dataclass, replace
from datetime import date

import discord
from discord.ext import commands

from bot.clock import Clock
from bot.club.daily_reminders import DailyReminders, Delivery, next_time
from bot.club.refusals import ClubRefusal
from bot.club.routines.day_news import day_news
from bot.club.settings import settings_of
from bot.club.zones import find_zone
from bot.locales.refusal import Refused
from cogs.club.screens.daily import (
    day_screen,
    play_button,
    reminder_message,
    reminder_screen,
    reminder_welcome,
)
from cogs.club.zone_form import typed_zone, zone_form
from cogs.interaction.context import Context
from cogs.interaction.refusals import InteractionRefusal
from cogs.interaction.taps import parse_int, tap
from cogs.messaging.messenger import Messenger, nonce_for
from cogs.messaging.network import UNREACHABLE
from cogs.messaging.screen import SLATE, Screen
from storage import Repository
from storage.stores.daily_reminders import DailyReminder

log = logging.getLogger(__name__)


@dataclass(eq=False)
class DailyCog(commands.Cog):
    repository: Repository
    clock: Clock
    reminders: DailyReminders
    messenger: Messenger

    @tap("daily-result")
    async def result(self, ctx: Context, day: str) -> None:
        try:
            wanted = date.fromisoformat(day)
        except ValueError:
            raise Refused(InteractionRefusal.OLD_BUTTON) from None
        await self._show(ctx, wanted)

    @tap("daily-yesterday")
    async def yesterday(self, ctx: Context) -> None:
        """If nobody finished yesterday, this shows the last day that somebody did."""
        day = await self.repository.dailies.last_ended(ctx.guild_id, self.clock.now())
        await self._show(ctx, day)

    @tap("daily-reminder")
    async def reminder(self, ctx: Context) -> None:
        reminder = await self._reminder(ctx)
        zone = reminder.zone if reminder else await self._servers_zone(ctx.guild_id)
        await ctx.reply(reminder_screen(reminder, zone, ctx.localizer()))

    @tap("daily-reminder-hour")
    async def choose_hour(self, ctx: Context, zone: str) -> None:
        if (hour := parse_int(ctx.values[0])) not in range(24):
            raise Refused(InteractionRefusal.OLD_BUTTON)
        await self._remind_at(ctx, hour, find_zone(zone))

    @tap("daily-reminder-zone")
    async def ask_zone(self, ctx: Context) -> None:
        await ctx.ask(zone_form("daily-reminder-zone-typed", ctx.localizer()))

    @tap("daily-reminder-zone-typed")
    async def choose_zone(self, ctx: Context) -> None:
        if (zone := await typed_zone(ctx, self.clock.now())) is None:
            return
        if reminder := await self._reminder(ctx):
            await self._remind_at(ctx, reminder.hour, zone)
        else:
            await ctx.update(reminder_screen(None, zone, ctx.localizer()))

    @tap("daily-reminder-stop")
    async def stop(self, ctx: Context, guild_id: int) -> None:
        await self.repository.daily_reminders.drop(guild_id, ctx.user_id)
        await ctx.update(Screen((ctx.localizer()("reminder-stopped"),), SLATE, plain=ctx.in_dm))

    async def _show(self, ctx: Context, day: date | None) -> None:
        say, news = ctx.localizer(), None
        if day and await self.repository.dailies.has_ended(ctx.guild_id, day, self.clock.now()):
            news = await day_news(self.repository, ctx.guild_id, day)
        if news is None or news.is_empty:
            await ctx.reply(Screen((say("day-no-result"), (play_button(say),)), SLATE))
        else:
            await ctx.reply(day_screen(news, ctx.user_id, say))

    async def _remind_at(self, ctx: Context, hour: int, zone: str) -> None:
        await ctx.enrol()
        due, earlier = next_time(hour, zone, self.clock.now()), await self._reminder(ctx)
        reminder = DailyReminder(
            ctx.guild_id, ctx.user_id, ctx.channel_id, 0, ctx.language, zone, hour, due
        )
        dm_id = earlier.dm_id if earlier else await self._welcome(ctx, reminder)
        await self.reminders.start(replace(reminder, dm_id=dm_id))
        await ctx.update(reminder_screen(reminder, zone, ctx.localizer()))

    async def _welcome(self, ctx: Context, reminder: DailyReminder) -> int:
        """Send a first DM, to learn at once if the member's are closed. Returns its channel id."""
        welcome = reminder_welcome(reminder, ctx.localizer())
        try:
            return (await self.messenger.send_dm(ctx.user_id, welcome)).channel_id
        except discord.Forbidden:
            raise Refused(ClubRefusal.REMINDER_DMS_CLOSED) from None

    async def _reminder(self, ctx: Context) -> DailyReminder | None:
        return await self.repository.daily_reminders.find(ctx.guild_id, ctx.user_id)

    async def _servers_zone(self, guild_id: int) -> str:
        return (await settings_of(self.repository, guild_id)).time_zone


async def send_reminder(
    client: discord.Client, messenger: Messenger, reminder: DailyReminder, is_last: bool
) -> Delivery:
    if (guild := client.get_guild(reminder.guild_id)) is None:  # the bot has been removed
        return Delivery.DONE
    if guild.unavailable:
        return Delivery.FAILED
    screen = reminder_message(reminder, guild.name, is_last)
    nonce = nonce_for(reminder.guild_id, reminder.user_id, reminder.due)
    try:
        await messenger.send(reminder.dm_id, screen, nonce=nonce)
    except UNREACHABLE as error:
        log.info("A reminder of the daily deals was not delivered: %r", error)
        is_closed = isinstance(error, discord.Forbidden | discord.NotFound)
        return Delivery.DMS_CLOSED if is_closed else Delivery.FAILED
    return Delivery.DONE
