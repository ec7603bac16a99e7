"""Roles that the bot hands out."""

import discord

# What any member might be allowed. Whatever Discord adds later is refused until it is listed.
_HARMLESS = discord.Permissions(
    view_channel=True,
    create_instant_invite=True,
    change_nickname=True,
    send_messages=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    create_private_threads=True,
    embed_links=True,
    attach_files=True,
    add_reactions=True,
    use_external_emojis=True,
    use_external_stickers=True,
    read_message_history=True,
    send_voice_messages=True,
    send_polls=True,
    use_application_commands=True,
    use_embedded_activities=True,
    use_external_apps=True,
    connect=True,
    speak=True,
    stream=True,
    use_voice_activation=True,
    use_soundboard=True,
    use_external_sounds=True,
    request_to_speak=True,
)


def is_harmless(role: discord.Role) -> bool:
    """A game of cards must never make anybody a moderator, even of one channel."""
    in_channels = (channel.overwrites_for(role).pair()[0] for channel in role.guild.channels)
    is_plain = all(granted <= _HARMLESS for granted in (role.permissions, *in_channels))
    return is_plain and not (role.is_default() or role.managed)


def may_hand_out(member: discord.Member, held: discord.Permissions, role: discord.Role) -> bool:
    """By Discord's own rule, so that nobody gives through the bot what they could not by hand."""
    if member.id == member.guild.owner_id:
        return True
    return (held.manage_roles or held.administrator) and member.top_role > role
