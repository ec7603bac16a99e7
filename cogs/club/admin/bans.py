"""/admin ban and /admin unban."""

from contextlib import suppress

import discord
from discord.app_commands import Range

from bot.club.bans import LONGEST_DAYS
from bot.locales.refusal import Refused
from bot.locales.text import Typed
from cogs.club.admin.group import AdminCommands, Why
from cogs.interaction.arguments import person
from cogs.interaction.context import Context
from cogs.interaction.slash import slash

Days = Range[int, 1, LONGEST_DAYS]


class BanCommands(AdminCommands):
    @slash("admin-ban", AdminCommands.admin)
    async def ban(
        self, ctx: Context, member: discord.User, reason: Why, days: Days | None = None
    ) -> None:
        """Ban the member before removing them, so that they cannot sit down again meanwhile."""
        moderation, banned = await self.moderation_for(ctx, reason), person(member)
        ends_at, name = await self.bans.ban(moderation, banned, days), Typed(banned.name)
        with suppress(Refused):  # they were not playing
            left = await moderation.remove(self.tables, self.nights, banned)
            self.notices.removed(ctx, name, *left)
        await self.duels.on_ban(ctx.guild_id, banned.id, ctx.user_id)
        await self.repository.calls.unsubscribe(ctx.guild_id, banned.id)
        await self.repository.daily_reminders.drop(ctx.guild_id, banned.id)
        if ends_at:
            await ctx.tell("admin-banned-until", member=name, at=f"{ends_at:.0f}")
        else:
            await ctx.tell("admin-banned", member=name)

    @slash("admin-unban", AdminCommands.admin)
    async def unban(self, ctx: Context, member: discord.User, reason: Why) -> None:
        await self.bans.unban(await self.moderation_for(ctx, reason), person(member))
        await ctx.tell("admin-unbanned", member=Typed(member.display_name))
