"""An interaction: three seconds for one answer, then a token for fifteen minutes."""

import asyncio
import secrets
import time
from enum import IntEnum

from .errors import ApiError, Impossible, Unanswered, require
from .limits import MAX_FILE_BYTES, check_modal
from .snowflakes import new_id

TOKEN_SECONDS = 15 * 60


class Kind(IntEnum):
    COMMAND = 2
    COMPONENT = 3
    MODAL = 5


class Answer(IntEnum):
    MESSAGE = 4
    DEFER_MESSAGE = 5
    DEFER_UPDATE = 6
    UPDATE = 7
    MODAL = 9


ANSWERS = frozenset(Answer)


class Interaction:
    def __init__(self, member, channel, kind, data, source=None):
        if channel.server and not channel.server.has_bot:
            raise Impossible(f"The bot is not in {channel.server.name}")
        self.id, self.token = new_id(), secrets.token_hex(16)
        self.member, self.channel, self.kind, self.source = member, channel, kind, source
        self.name = data.get("name") or data["custom_id"]
        self.values = data.get("values")  # what was picked in a menu
        self.sent_at = self._born = time.monotonic()
        self.answer = self.answer_seconds = self.shown_seconds = None
        self.original = self.modal = None
        self.message = None  # the one that it last created or edited
        self.followups = []
        self.failed = False
        self.may_be_repeated = False  # a fault hid from the bot that its request got through
        discord = channel.discord
        self._settled = asyncio.Event()
        self._deadline = asyncio.get_running_loop().call_later(discord.answer_within, self._fail)
        discord.register(self)
        server_id = channel.server.id if channel.server else None
        discord.gateway.dispatch(server_id, "INTERACTION_CREATE", self._payload(data))

    def __repr__(self):
        return f"<{self.member.name}'s {self.kind.name.lower()} {self.name!r}>"

    def __await__(self):
        return self._answered().__await__()

    async def shown(self, within=10):
        """The message that the bot showed for this, waiting past a deferral."""
        await self
        return await self.channel.until(lambda: self.message, within)

    @property
    def expired(self):
        return time.monotonic() - self._born > TOKEN_SECONDS

    def age(self, seconds):
        self._born -= seconds

    def respond(self, kind, data, uploads):
        if self.answer:
            raise ApiError(400, 40060, "Interaction has already been acknowledged.")
        if self.failed:
            raise ApiError(404, 10062, "Unknown interaction")
        require(kind in ANSWERS, f"callback type {kind} is not supported")
        self._check_channel()
        if kind == Answer.MODAL:
            require(self.kind != Kind.MODAL, "a modal cannot answer a modal")
            check_modal(data, self.channel.discord.emojis)
            self.modal = data
        elif kind == Answer.MESSAGE:
            self.original = self._show(self.channel.send(data, uploads, self))
        elif kind == Answer.DEFER_MESSAGE:
            self.original = self.channel.send(data, {}, self, loading=True)
        else:
            require(self.source, "there is no message to update")
            if kind == Answer.UPDATE:
                self.edit(_existing(self.source), data, uploads)
            self.original = self.source
        self.answer, self.answer_seconds = Answer(kind), time.monotonic() - self.sent_at
        self._deadline.cancel()
        self._settled.set()
        self.channel.discord.traffic.answer_seconds.append(self.answer_seconds)

    def check_token(self):
        if self.expired:
            raise ApiError(401, 50027, "Invalid Webhook Token")
        if not self.answer:
            raise ApiError(404, 10015, "Unknown Webhook")
        self._check_channel()

    def follow_up(self, body, uploads):
        if self.original and self.original.loading and not self.original.deleted:
            # The first follow-up fills the "thinking" message, and keeps its visibility.
            return self.edit(self.original, body, uploads)
        self.followups.append(self.channel.send(body, uploads, self))
        return self._show(self.followups[-1])

    def edit(self, message, body, uploads):
        self.channel.edit(message, body, uploads, by_token=True)
        return self._show(message)

    def own_message(self, message_id):
        """A token reaches its original response and its follow-ups, and nothing else."""
        if message_id == "@original":
            return _existing(self.original)
        own = filter(None, [self.original, *self.followups])
        return _existing(next((each for each in own if str(each.id) == message_id), None))

    def metadata(self):
        return {
            "id": str(self.id),
            "type": self.kind,
            "user": self.member.user.payload(),
            "authorizing_integration_owners": self._owners(),
        }

    async def _answered(self):
        await self._settled.wait()
        if self.failed:
            raise Unanswered(f"{self} got no answer.\n{self.channel.discord.traffic.recent()}")
        return self

    def _fail(self):
        self.failed = True
        self._settled.set()
        self.channel.discord.traffic.unanswered.append(self)
        self.channel.discord.notify()

    def _show(self, message):
        self.message = message
        if self.shown_seconds is None:
            self.shown_seconds = time.monotonic() - self.sent_at
        return message

    def _check_channel(self):
        if self.channel.deleted:
            raise ApiError(404, 10003, "Unknown Channel")
        if self.channel.server and not self.channel.server.has_bot:
            raise ApiError(403, 50001, "Missing Access")

    def _owners(self):
        return {"0": str(self.channel.server.id) if self.channel.server else "0"}

    def _payload(self, data):
        channel, server = self.channel, self.channel.server
        payload = {
            "id": str(self.id),
            "application_id": str(channel.discord.bot.id),
            "type": self.kind,
            "token": self.token,
            "version": 1,
            "data": data,
            "channel": channel.payload(),
            "channel_id": str(channel.id),
            "locale": self.member.locale,
            "app_permissions": str(channel.permissions if channel.allows("view_channel") else 0),
            "attachment_size_limit": MAX_FILE_BYTES,
            "authorizing_integration_owners": self._owners(),
            "context": 0 if server else 1,
            "entitlements": [],
        }
        if self.source:
            payload["message"] = self.source.payload()
        if not server:
            return payload | {"user": self.member.user.payload()}
        return payload | {
            "member": self.member.payload(),
            "guild_id": str(server.id),
            "guild": {"id": str(server.id), "locale": server.locale, "features": []},
            "guild_locale": server.locale,
        }


def _existing(message):
    if message is None or message.deleted:
        raise ApiError(404, 10008, "Unknown Message")
    return message
