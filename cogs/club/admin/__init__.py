"""/admin."""

from cogs.club.admin.actions import ActionCommands
from cogs.club.admin.bans import BanCommands
from cogs.club.admin.reports import ReportCommands
from cogs.club.admin.settings import SettingsCommands


class AdminCog(SettingsCommands, ActionCommands, BanCommands, ReportCommands):
    pass
