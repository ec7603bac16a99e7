"""What the bot needs to be allowed in a channel."""

from enum import auto

import discord

from bot.locales.refusal import Reason, Refused
from bot.locales.text import Text

INVITE_PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    attach_files=True,
    embed_links=True,
)


class InstallRefusal(Reason):
    BOT_NOT_INSTALLED = auto()


def invite_link(client: discord.Client) -> str:
    assert client.application_id is not None
    return discord.utils.oauth_url(client.application_id, permissions=INVITE_PERMISSIONS)


def require_installed(interaction: discord.Interaction) -> None:
    """Discord's Add App can give a server the commands without the bot."""
    client = interaction.client
    if interaction.guild_id and client.get_guild(interaction.guild_id) is None:
        raise Refused(InstallRefusal.BOT_NOT_INSTALLED, link=invite_link(client))


def missing_permissions(interaction: discord.Interaction, new_thread: bool) -> tuple[Text, ...]:
    """What a table needs here and the bot lacks. Without Attach Files it runs in text."""
    if new_thread:
        needed = ["create_public_threads", "send_messages_in_threads"]
    elif isinstance(interaction.channel, discord.Thread):
        needed = ["send_messages_in_threads"]
    else:
        needed = ["send_messages"]
    if isinstance(interaction.channel, discord.VoiceChannel | discord.StageChannel):
        needed.append("connect")  # without it, a voice channel's chat is closed too
    held = interaction.app_permissions
    return tuple(permission_name(p) for p in ("view_channel", *needed) if not getattr(held, p))


def permission_name(flag: str) -> Text:
    return Text(f"permission-{flag.replace('_', '-')}")
