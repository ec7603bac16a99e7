"""Roles that the bot hands out."""

import discord


def is_harmless(role: discord.Role) -> bool:
    """A game of cards must never make anybody a moderator."""
    powers = role.permissions & (discord.Permissions.elevated() | _ALSO_POWERFUL)
    return not (role.is_default() or role.managed or powers.value)


def may_hand_out(member: discord.Member, held: discord.Permissions, role: discord.Role) -> bool:
    """By Discord's own rule, so that nobody gives through the bot what they could not by hand."""
    if member.id == member.guild.owner_id:
        return True
    return (held.manage_roles or held.administrator) and member.top_role > role


_ALSO_POWERFUL = discord.Permissions(
    mention_everyone=True,
    manage_nicknames=True,
    view_audit_log=True,
    mute_members=True,
    deafen_members=True,
    move_members=True,
)
