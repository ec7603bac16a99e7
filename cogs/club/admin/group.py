"""/admin. A server can show the command to anybody, so Manage Server is checked on every use."""

from dataclasses import dataclass

import discord
from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.clock import Clock
from bot.club.moderation import Moderation
from bot.club.refusals import ClubRefusal
from bot.locales.refusal import Refused
from cogs.interaction.arguments import moderated_server, moderation_by
from cogs.interaction.context import Context
from cogs.interaction.slash import phrase
from storage import Repository

Why = Range[str, 1, 150]


@dataclass(eq=False)
class AdminCommands(commands.Cog):
    """A part of /admin. discord.py keeps a group in one cog, so `AdminCog` inherits each part."""

    repository: Repository
    clock: Clock

    admin = app_commands.Group(
        name=phrase("admin-command"),
        description=phrase("admin-description"),
        allowed_contexts=app_commands.AppCommandContext(guild=True),
        default_permissions=discord.Permissions(manage_guild=True),
    )

    async def acting(self, ctx: Context, reason: str) -> Moderation:
        moderated_server(ctx)
        if not reason.strip():
            raise Refused(ClubRefusal.REASON_NEEDED)
        return await moderation_by(ctx, self.repository, reason, self.clock.now())
