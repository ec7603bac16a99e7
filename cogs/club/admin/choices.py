"""Checks on the channels and roles that a moderator picks."""

import discord

from bot.club.refusals import ClubRefusal
from bot.locales.refusal import Refused
from cogs.interaction.context import Context
from cogs.messaging.roles import is_harmless, may_hand_out


def usable_prize_role(ctx: Context, role_id: int) -> int:
    moderator = ctx.interaction.user
    assert isinstance(moderator, discord.Member)
    if (role := moderator.guild.get_role(role_id)) is None:
        raise Refused(ClubRefusal.ROLE_OUT_OF_REACH)
    if not is_harmless(role):
        raise Refused(ClubRefusal.ROLE_TOO_POWERFUL)
    if not may_hand_out(moderator, ctx.interaction.permissions, role):
        raise Refused(ClubRefusal.ROLE_OUT_OF_REACH)
    return role.id


def usable_channel(ctx: Context, channel_id: int) -> int:
    guild = ctx.interaction.guild
    channel = guild.get_channel(channel_id) if guild else None
    is_text = isinstance(channel, discord.TextChannel)
    if not (channel and is_text and channel.permissions_for(channel.guild.me).send_messages):
        raise Refused(ClubRefusal.CANNOT_POST_THERE, channel=f"<#{channel_id}>")
    return channel_id
