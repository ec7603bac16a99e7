"""What comes with a command or a tap, none of which is taken on trust."""

import re

import discord

from bot.economy.refusals import ClubRefusal
from bot.economy.wallets import Member
from bot.locales.refusal import Refused
from bot.locales.text import Typed
from cogs.kit.visit import Visit, VisitRefusal


def number(argument: str) -> int:
    if not re.fullmatch(r"-?[0-9]{1,19}", argument) or abs(int(argument)) >= 2**63:
        raise Refused(VisitRefusal.OLD_BUTTON)
    return int(argument)


def parent_channel(visit: Visit) -> int | None:
    channel = visit.interaction.channel
    return channel.parent_id if isinstance(channel, discord.Thread) else None


def person(user: discord.User | discord.Member) -> Member:
    """Anybody but a bot, even if they have left the server."""
    if user.bot:
        raise Refused(ClubRefusal.NOT_A_PERSON)
    return Member(user.id, user.display_name)


def present_member(user: discord.User | discord.Member) -> Member:
    member = person(user)
    if not isinstance(user, discord.Member):
        raise Refused(ClubRefusal.NOT_IN_SERVER, member=Typed(member.name))
    return member
