"""People, and what they can do in Discord's client."""

from functools import cached_property

from discord import Permissions

from .channels import EVERYONE, DirectChannel
from .commands import invocation
from .errors import Impossible
from .gateway import Intent
from .interactions import Interaction, Kind
from .limits import Part, walk
from .messages import Message
from .snowflakes import old_id, timestamp

MANAGE_SERVER = Permissions(manage_guild=True).value


class User:
    def __init__(self, discord, name, *, id=None, bot=False):
        self.discord, self.name, self.id, self.bot = discord, name, id or old_id(), bot
        self.dms_open = True
        discord.users[self.id] = self

    @cached_property
    def dm(self):
        return DirectChannel(self.discord, self)

    def payload(self):
        return {
            "id": str(self.id),
            "username": self.name,
            "global_name": None,
            "discriminator": "0",
            "avatar": None,
            "bot": self.bot,
        }


class Member:
    """Each action is sent at once and returns an `Interaction`; await it for the answer."""

    def __init__(self, server, user, nick, locale, manage_server):
        self.server, self.user, self.nick, self.locale = server, user, nick, locale
        self.id, self.name = user.id, user.name
        self.permissions = EVERYONE | MANAGE_SERVER * manage_server

    def __repr__(self):
        return f"<member {self.name}>"

    @property
    def dm(self):
        return self.user.dm

    def close_dms(self):
        self.user.dms_open = False

    def leave(self):
        del self.server.members[self.id]
        self.server.emit("GUILD_MEMBER_REMOVE", {"user": self.user.payload()}, Intent.MEMBERS)

    def say(self, channel, text="chatter"):
        self._enter(channel)
        message = Message(channel, self.user)
        message.content = message.text = text
        return channel.add(message)

    def slash(self, channel, command, /, **options):
        self._enter(channel)
        data = invocation(self, channel, command, options)
        return Interaction(self, channel, Kind.COMMAND, data)

    def click(self, message, label=None, *, custom_id=None, stale=False):
        """With `stale`, the member's screen is behind: the button may have gone by now."""
        self._look_at(message, stale)
        if not (stale and custom_id):
            button = message.button(label, custom_id)
            if button.disabled or button.url:
                raise Impossible(f"{button} sends nothing when tapped")
            custom_id = button.custom_id
        data = {"component_type": Part.BUTTON, "custom_id": custom_id}
        return Interaction(self, message.channel, Kind.COMPONENT, data, message)

    def select(self, message, *choices, custom_id=None, stale=False):
        """Pick options by value or label. `custom_id` is needed only among several menus."""
        self._look_at(message, stale)
        if not (stale and custom_id):
            menus = [menu for menu in message.selects if custom_id in (None, menu.custom_id)]
            if len(menus) != 1 or menus[0].disabled:
                raise Impossible(f"No single enabled menu among {menus}")
            custom_id, choices = menus[0].custom_id, _values(menus[0], choices)
        data = {"component_type": Part.SELECT, "custom_id": custom_id, "values": list(choices)}
        return Interaction(self, message.channel, Kind.COMPONENT, data, message)

    def submit_modal(self, opener, /, *answers, **by_custom_id):
        """Fill in the modal that answered `opener`, field by field or by custom_id."""
        modal = opener.modal
        if modal is None or opener.member.id != self.id:
            raise Impossible(f"{opener} showed {self} no modal")
        fields = [part["custom_id"] for part in walk(modal["components"]) if "custom_id" in part]
        if len(answers) > len(fields) or by_custom_id.keys() - fields:
            raise Impossible(f"The modal's fields are {fields}")
        typed = dict(zip(fields, answers, strict=False)) | by_custom_id
        components = [_filled(part, typed) for part in modal["components"]]
        data = {"custom_id": modal["custom_id"], "components": components}
        return Interaction(self, opener.channel, Kind.MODAL, data, opener.source)

    def payload(self):
        return {
            "user": self.user.payload(),
            "nick": self.nick,
            "roles": [],
            "joined_at": timestamp(max(self.id, self.server.id)),
            "permissions": str(self.permissions),
            "flags": 0,
            "deaf": False,
            "mute": False,
        }

    def _enter(self, channel):
        if channel.deleted or not channel.admits(self):
            raise Impossible(f"{self} cannot see {channel}")

    def _look_at(self, message, stale):
        self._enter(message.channel)
        if not message.visible_to(self) or (message.deleted and not stale):
            raise Impossible(f"{self} cannot see {message}")


def _values(menu, choices):
    by_label = {label: value for value, label in menu.options.items()}
    values = [choice if choice in menu.options else by_label.get(choice) for choice in choices]
    if None in values or not menu.min_values <= len(set(values)) <= menu.max_values:
        raise Impossible(f"Cannot pick {choices} from {menu}")
    return values


def _filled(part, typed):
    filled = {"type": part["type"]}
    match part["type"]:
        case Part.ROW:
            filled["components"] = [_filled(child, typed) for child in part["components"]]
        case Part.LABEL:
            filled["component"] = _filled(part["component"], typed)
        case Part.INPUT:
            value = str(typed.get(part["custom_id"], part.get("value") or ""))
            fits = (part.get("min_length") or 1) <= len(value) <= (part.get("max_length") or 4000)
            if not fits and (value or part.get("required", True)):
                raise Impossible(f"{value!r} does not fit {part}")
            filled |= {"custom_id": part["custom_id"], "value": value}
        case Part.SELECT:
            filled |= {"custom_id": part["custom_id"], "values": typed.get(part["custom_id"], [])}
    return filled
