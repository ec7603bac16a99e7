"""What every command and tap must pass: the ban, and the member's budget.

A ban shuts out all that is not listed here. What costs others something is done within
`ctx.spending`, and tests/cogs/test_door.py fails if it is not.
"""

from dataclasses import dataclass

import discord

from bot.club.bans import Bans
from bot.club.budget import Budget

# A group's name covers its commands. /admin asks for Manage Server.
OPEN_TO_THE_BANNED = {
    *("/privacy", "forget-sure", "forget-cancel"),
    *("/leave", "leave", "leave-ask", "leave-sure", "notify-stop", "daily-reminder-stop"),
    *("/help", "help-more", "/admin"),
}


@dataclass(frozen=True, slots=True)
class Door:
    bans: Bans
    budget: Budget

    async def check_ban(self, interaction: discord.Interaction, guild_id: int | None) -> None:
        if guild_id and _name_of(interaction) not in OPEN_TO_THE_BANNED:
            await self.bans.check(guild_id, interaction.user.id)


def _name_of(interaction: discord.Interaction) -> str:
    if command := interaction.command:
        return f"/{command.qualified_name.split()[0]}"
    return (interaction.custom_id or "").partition(":")[0]
