"""Where a visitor can go: the channel, its threads, and their DMs with the bot."""

import simcord
from simcord.backend.access import can_access_channel, can_access_message

from bot.locales.localizer import Localizer


def places_of(
    member: simcord.MemberActor, home: simcord.ChannelHandle
) -> list[simcord.ChannelHandle]:
    env = member._env
    threads = [thread for thread in home.threads if can_access_channel(env, thread.id, member)]
    dms = [member.user.dm_channel] if member.id in env.backend.dm_channels else []
    return [home, *threads, *dms]


def describe(
    place: simcord.ChannelHandle, member: simcord.MemberActor, say: Localizer
) -> dict[str, str]:
    """Describe a place for the page's tabs. A tab is marked when its `latest` message changes."""
    env = member._env
    messages = env.backend.messages.get(place.id, {}).values()
    visible = (each.id for each in messages if can_access_message(env, place.id, each, member))
    name = f"#{place.name}" if place.guild else say("demo-dms")
    return {"id": str(place.id), "name": name, "latest": str(max(visible, default=0))}
