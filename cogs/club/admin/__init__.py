"""/admin."""

from dataclasses import dataclass

from bot.club.alone.duels import Duels
from bot.club.bans import Bans
from bot.club.grants import UnconfirmedGrants
from bot.club.jobs import JobQueue
from bot.club.nights.service import NightService
from bot.club.routines.keeper import RoutineKeeper
from bot.tables.service import TableService
from cogs.club.admin.actions import ActionCommands
from cogs.club.admin.bans import BanCommands
from cogs.club.admin.notices import ModeratorNotices
from cogs.club.admin.reports import ReportCommands
from cogs.club.admin.settings import SettingsCommands


@dataclass(eq=False)
class AdminCog(SettingsCommands, ActionCommands, BanCommands, ReportCommands):
    tables: TableService
    jobs: JobQueue
    unconfirmed: UnconfirmedGrants
    routines: RoutineKeeper
    nights: NightService
    notices: ModeratorNotices
    duels: Duels
    bans: Bans
