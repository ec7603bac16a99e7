"""Reading what the club has sent, and sending what no honest client would."""

import json
import re

from bot.games.verify import Verifier
from tests.wording import label


def downloads(room, member, channel=None):
    """The files in a member's private messages, by name."""
    history = (channel or room.channel).history(viewer=member)
    stored = (room.env.backend.messages[m.channel.id][m.id] for m in history)
    files = (file for message in stored for file in message.attachments)
    return {
        file["filename"]: room.env.backend.cdn.get(file["url"])
        for file in files
        if not file["filename"].endswith(".png")
    }


async def verified(room, member, key):
    """How many hands of a game's download `tapete verify` accepts."""
    await room.wait(600)  # for their budget
    answer, verifier = await forge(room, member, f"records:{key}"), Verifier()
    [file] = room.env.backend.messages[room.channel.id][answer.id].attachments
    for line in room.env.backend.cdn.get(file["url"]).splitlines():
        verifier.check(json.loads(line))
    return verifier.hands


def ranked(seen):
    """A board's names and figures, in order."""
    rows = re.findall(r"\*\*([^*]+)\*\* · ([+−±]?[\d,.]+)", seen.text)
    return [(name, int(re.sub("[±,.]", "", value).replace("−", "-"))) for name, value in rows]


async def press(room, member, seen, words):
    """Tap a button, and give its message as it stands afterwards."""
    await room.tap(member, seen, words)
    return room.see(seen.message)


async def pick(room, member, seen, value):
    """Choose from whichever menu offers this value."""
    [menu] = [p for p in seen.parts if any(o["value"] == value for o in p.get("options", ()))]
    await room.choose(member, seen, [value], menu["custom_id"])
    return room.see(seen.message)


async def fill_in(room, host, **fields):
    """Send the lobby's settings form."""
    page = await room.settings(host)
    form = await host.click(page.message, label=label("button-change-settings"))
    usual = {"ante": "5", "buy-in": "100", "turn-seconds": "60"}
    answer = room._answer(await host.submit_modal(form, usual | fields))
    return answer or room.see(page.message)


async def forge(room, member, custom_id, channel=None):
    """Tap a button with any id at all. Gives the answer, or the message if that was redrawn."""
    seen = await room.slash(member, "chips", channel)
    button = next(part for part in seen.parts if "custom_id" in part)
    stored = room.env.backend.messages[seen.message.channel.id][seen.id]
    _rename(stored.components, button["custom_id"], custom_id)
    return await room.tap(member, seen, custom_id=custom_id) or room.see(seen.message)


def _rename(components, old, new):
    for component in components:
        if component.get("custom_id") == old:
            component["custom_id"] = new
        _rename(component.get("components", ()), old, new)
