"""Text channels, threads and DMs: what they hold and what the bot may do there."""

from discord import Permissions

from .errors import ApiError
from .gateway import Intent
from .interactions import TOKEN_SECONDS
from .messages import EPHEMERAL, LOADING, Message
from .snowflakes import new_id, timestamp
from .watch import Watch

EVERYONE = Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    attach_files=True,
    embed_links=True,
    read_message_history=True,
    mention_everyone=True,
    use_application_commands=True,
    connect=True,
).value
EVENTS = {"create": "MESSAGE_CREATE", "edit": "MESSAGE_UPDATE", "delete": "MESSAGE_DELETE"}
KEPT_WITHOUT_HISTORY = 200
TEXT, VOICE, NEWS, NEWS_THREAD, PUBLIC_THREAD, PRIVATE_THREAD = 0, 2, 5, 10, 11, 12


def _bits(names):
    return sum(Permissions.VALID_FLAGS[name] for name in set(names))


class Channel:
    """What every kind of channel shares."""

    server = None
    send_permission = "send_messages"
    permissions = EVERYONE
    kind = None
    upload_refusal = None  # a status and a code

    def __init__(self, discord, name, id=None):
        self.discord, self.name, self.id = discord, name, id or new_id()
        self.deleted = False
        self.by_id = {}
        self.by_nonce = {}
        self._watch = Watch(self.transcript)
        self.until = self._watch.until
        discord.channels[self.id] = self

    def __repr__(self):
        return f"<#{self.name}>"

    @property
    def messages(self):
        """The public messages, oldest first."""
        return [message for message in self.by_id.values() if not message.ephemeral]

    def seen_by(self, member):
        return [message for message in self.by_id.values() if message.visible_to(member)]

    def expire_tokens(self):
        """Of every interaction here so far. The bot's clock does not move."""
        for interaction in self.discord.interactions.values():
            if interaction.channel is self:
                interaction.age(TOKEN_SECONDS)

    def transcript(self):
        return "\n".join([repr(self), *map(repr, list(self.by_id.values())[-10:])])

    def admits(self, member):
        return member.id in self.server.members

    def check_access(self):
        if self.deleted:
            raise ApiError(404, 10003, "Unknown Channel")
        if (self.server and not self.server.has_bot) or not self.allows("view_channel"):
            raise ApiError(403, 50001, "Missing Access")
        if self.kind == PRIVATE_THREAD or (self.kind == VOICE and not self.allows("connect")):
            raise ApiError(403, 50001, "Missing Access")

    def refuse_uploads(self, status=403, code=400001):
        """In private messages too, and whatever the bot's permissions say."""
        self.upload_refusal = (status, code)

    def check_uploads(self, uploads):
        if uploads and self.upload_refusal:
            raise ApiError(*self.upload_refusal, "Uploads are refused here", excused=True)

    def allows(self, permission):
        return bool(self.permissions & Permissions.VALID_FLAGS[permission])

    def need(self, permission):
        if not self.allows(permission):
            raise ApiError(403, 50013, "Missing Permissions")

    def check_send(self):
        """Refuse if the channel's state bars a new public message."""

    def check_edit(self):
        """Refuse if the channel's state bars editing a public message."""

    def send(self, body, uploads, interaction=None, *, loading=False):
        """Post as the bot. A token needs no permission, except to attach files in public."""
        self.check_uploads(uploads)
        flags = (body.get("flags") or 0) & EPHEMERAL if interaction else 0
        if not flags:
            self.check_send()
            if uploads:
                self.need("attach_files")
        if not interaction:
            self.need(self.send_permission)
        flags |= LOADING * loading
        message = Message(self, self.discord.bot, interaction=interaction, flags=flags)
        if not loading:
            message.write(body, uploads, by_token=interaction is not None)
        if not message.ephemeral:
            message.pings = message.mentions
            self.discord.pings.extend((who, message) for who in message.pings)
        return self.add(message)

    def edit(self, message, body, uploads, *, by_token):
        self.check_uploads(uploads)
        if not message.ephemeral:
            self.check_edit()
            if uploads:
                self.need("attach_files")
        message.edit(body, uploads, by_token=by_token)

    def add(self, message):
        self.by_id[message.id] = message
        if not self.discord.keep_history and len(self.by_id) > KEPT_WITHOUT_HISTORY:
            del self.by_id[next(iter(self.by_id))]
        self.announce("create", message)
        return message

    def remove(self, message):
        message.deleted = True
        self.by_id.pop(message.id, None)
        self.announce("delete", message)

    def announce(self, change, message):
        if not message.ephemeral and self.allows("view_channel") and self.kind != PRIVATE_THREAD:
            where = {"id": str(message.id), "channel_id": str(self.id)}
            payload = where if change == "delete" else message.payload()
            if self.server:
                self.server.emit(EVENTS[change], payload, Intent.GUILD_MESSAGES)
            else:
                self.discord.gateway.dispatch(None, EVENTS[change], payload, Intent.DM_MESSAGES)
        self._watch.notify()
        self.discord.message_changed(change, message)

    def _vanish(self):
        self.deleted = True
        del self.discord.channels[self.id], self.server.channels[self.id]
        for message in self.by_id.values():
            message.deleted = True
        self.by_id.clear()
        self._watch.notify()


class TextChannel(Channel):
    def __init__(self, server, name, id=None, kind=TEXT):
        super().__init__(server.discord, name, id)
        self.server, self.kind = server, kind
        self._denied = self._granted = 0
        server.channels[self.id] = self
        server.emit("CHANNEL_CREATE", self.payload())

    @property
    def permissions(self):
        return (EVERYONE | self._granted) & ~self._denied

    @property
    def threads(self):
        channels = self.server.channels.values()
        return [each for each in channels if isinstance(each, Thread) and each.parent is self]

    def deny(self, *permissions):
        """Take permissions, by discord.py's names, from the bot here and in the threads."""
        self._denied |= _bits(permissions)
        self.server.emit("CHANNEL_UPDATE", self.payload())

    def allow(self, *permissions):
        self._denied &= ~_bits(permissions)
        self._granted |= _bits(permissions) & ~EVERYONE
        self.server.emit("CHANNEL_UPDATE", self.payload())

    def add_thread(self, name="thread", *, id=None, private=False):
        """A thread that a member opened. The bot is not in a private one, and only tokens work."""
        return Thread(self, name, owner=self.server.owner, id=id, private=private)

    def delete(self):
        for thread in self.threads:
            thread._vanish()
        self._vanish()
        self.server.emit("CHANNEL_DELETE", self.payload())

    def payload(self):
        rules = {"allow": str(self._granted & ~self._denied), "deny": str(self._denied)}
        bot = {"id": str(self.discord.bot.id), "type": 1} | rules
        return {
            "id": str(self.id),
            "type": self.kind,
            "guild_id": str(self.server.id),
            "name": self.name,
            "position": 0,
            "permission_overwrites": [bot] if self._denied or self._granted else [],
        } | ({"bitrate": 64_000, "user_limit": 0} if self.kind == VOICE else {})


class Thread(Channel):
    send_permission = "send_messages_in_threads"

    def __init__(self, parent, name, *, owner, id=None, private=False):
        super().__init__(parent.discord, name, id)
        self.parent, self.server, self.owner = parent, parent.server, owner
        self.archived = self.locked = False
        public = NEWS_THREAD if parent.kind == NEWS else PUBLIC_THREAD
        self.kind = PRIVATE_THREAD if private else public
        self.server.channels[self.id] = self
        self._emit("THREAD_CREATE", self.payload() | {"newly_created": True})

    @property
    def permissions(self):
        return self.parent.permissions

    def archive(self, *, locked=False):
        self.update(archived=True, locked=locked)

    def update(self, *, archived, locked):
        self.archived, self.locked = archived, locked
        self._emit("THREAD_UPDATE", self.payload())
        self._watch.notify()

    def delete(self):
        self._vanish()
        self.server.emit("THREAD_DELETE", self.payload())

    def _emit(self, event, payload):
        if self.kind != PRIVATE_THREAD:
            self.server.emit(event, payload)

    def check_send(self):
        if self.locked:
            raise ApiError(403, 160005, "Thread is locked")

    def check_edit(self):
        if self.archived:
            raise ApiError(400, 50083, "Thread is archived")
        self.check_send()

    def add(self, message):
        if self.archived and not message.ephemeral:
            self.update(archived=False, locked=self.locked)
        return super().add(message)

    def payload(self):
        return {
            "id": str(self.id),
            "type": self.kind,
            "guild_id": str(self.server.id),
            "parent_id": str(self.parent.id),
            "owner_id": str(self.owner.id),
            "name": self.name,
            "message_count": len(self.by_id),
            "member_count": 1,
            "thread_metadata": {
                "archived": self.archived,
                "locked": self.locked,
                "auto_archive_duration": 1440,
                "archive_timestamp": timestamp(self.id),
            },
        }


class DirectChannel(Channel):
    def __init__(self, discord, user):
        super().__init__(discord, f"dm-{user.name}")
        self.user = user

    def admits(self, member):
        return member.id == self.user.id

    def send(self, body, uploads, interaction=None, *, loading=False):
        if not interaction:
            servers = self.discord.servers.values()
            if not any(server.has_bot and self.user.id in server.members for server in servers):
                raise ApiError(403, 50278, "Cannot send messages to this user: no mutual guilds")
            if not self.user.dms_open:
                raise ApiError(403, 50007, "Cannot send messages to this user")
        return super().send(body, uploads, interaction, loading=loading)

    def payload(self):
        return {"id": str(self.id), "type": 1, "recipients": [self.user.payload()]}
