"""/admin. A server can show the command to anybody, so Manage Server is checked on every use."""

from dataclasses import dataclass

import discord
from discord.app_commands import Range
from discord.ext import commands

from bot.clock import Clock
from bot.club.alone.duels import Duels
from bot.club.bans import Bans
from bot.club.grants import UnconfirmedGrants
from bot.club.jobs import JobQueue
from bot.club.moderation import Moderation
from bot.club.nights.service import NightService
from bot.club.refusals import ClubRefusal
from bot.club.routines.keeper import RoutineKeeper
from bot.locales.refusal import Refused
from bot.tables.service import TableService
from cogs.club.admin.notices import ModeratorNotices
from cogs.interaction.arguments import moderated_server, moderation_by
from cogs.interaction.context import Context
from cogs.interaction.slash import command_group
from storage import Repository

Why = Range[str, 1, 150]


@dataclass(eq=False)
class AdminCommands(commands.Cog):
    """A part of /admin. discord.py keeps a group in one cog, so `AdminCog` inherits each part."""

    repository: Repository
    clock: Clock
    tables: TableService
    jobs: JobQueue
    unconfirmed: UnconfirmedGrants
    routines: RoutineKeeper
    nights: NightService
    notices: ModeratorNotices
    duels: Duels
    bans: Bans

    admin = command_group("admin", shown_to=discord.Permissions(manage_guild=True))

    async def moderation_for(self, ctx: Context, reason: str) -> Moderation:
        moderated_server(ctx)
        if not reason.strip():
            raise Refused(ClubRefusal.REASON_NEEDED)
        return await moderation_by(ctx, self.repository, reason, self.clock.now())
