"""What comes with a command or a tap, none of which is taken on trust."""

import discord
from discord import ChannelType, app_commands
from discord.abc import Snowflake

from bot import limits
from bot.club.moderation import Moderation
from bot.club.refusals import ClubRefusal
from bot.club.settings import ServerSettings, settings_of
from bot.club.wallets import Member
from bot.games.catalog import GAMES
from bot.games.contract import AnyGame
from bot.locales.refusal import Refused
from bot.locales.text import Typed
from cogs.interaction.context import Context
from cogs.interaction.refusals import InteractionRefusal
from cogs.messaging.permissions import require_installed
from storage.repository import Repository

Ante = app_commands.Range[int, limits.ANTE[0], limits.ANTE[-1]]
BuyIn = app_commands.Range[int, limits.BUY_IN[0], limits.BUY_IN[-1]]
Rounds = app_commands.Range[int, limits.ROUNDS[0], limits.ROUNDS[-1]]
TurnSeconds = app_commands.Range[int, limits.TURN_SECONDS[0], limits.TURN_SECONDS[-1]]

_WITH_MESSAGES = (ChannelType.text, ChannelType.news, ChannelType.voice, ChannelType.stage_voice)
AREA_TYPES = (*_WITH_MESSAGES, ChannelType.forum, ChannelType.category)
_THREADS = (ChannelType.public_thread, ChannelType.private_thread, ChannelType.news_thread)


class _ChannelOption(app_commands.Transformer):
    """A channel's id, from a picker that offers only some kinds. It need not be cached."""

    def __init__(self, *kinds: ChannelType) -> None:
        self._kinds = list(kinds)

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[ChannelType]:
        return self._kinds

    async def transform(self, interaction: discord.Interaction, value: Snowflake, /) -> int:
        return value.id


_TABLE_CHANNELS = _ChannelOption(*_WITH_MESSAGES, *_THREADS)
_AREAS = _ChannelOption(*AREA_TYPES)
TableChannel = app_commands.Transform[int, _TABLE_CHANNELS]
Area = app_commands.Transform[int, _AREAS]


def channel_ancestry(ctx: Context) -> tuple[int, ...]:
    """This channel, or this thread's parent, and then its category if it has one."""
    channel: object = ctx.interaction.channel
    channel_id = ctx.channel_id
    if isinstance(channel, discord.Thread):
        channel_id, channel = channel.parent_id, channel.parent
    category_id = getattr(channel, "category_id", None)
    return (channel_id, category_id) if category_id else (channel_id,)


async def settings_for_play(ctx: Context, repository: Repository) -> ServerSettings:
    """The server's, unless no table, night or duel may be opened here."""
    require_installed(ctx.interaction)
    server = await settings_of(repository, ctx.guild_id)
    server.check_channel(channel_ancestry(ctx))
    return server


def game_named(key: str) -> AnyGame:
    if key not in GAMES:
        raise Refused(InteractionRefusal.OLD_BUTTON)
    return GAMES[key]


def moderates(ctx: Context) -> bool:
    held = ctx.interaction.permissions
    return held.manage_guild or held.administrator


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


def moderated_server(ctx: Context) -> int:
    """The only server that this moderator may see or touch."""
    guild_id = ctx.guild_id
    if not moderates(ctx):
        raise Refused(ClubRefusal.MODERATORS_ONLY)
    return guild_id


async def moderation_by(
    ctx: Context, repository: Repository, reason: str, now: float
) -> Moderation:
    moderation = Moderation(repository, moderated_server(ctx), ctx.user_id, reason, now)
    await ctx.enrol()  # for the log to have their name
    return moderation
