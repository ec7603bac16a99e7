"""Sends, edits and deletes messages: by an interaction token where one is live, as those
requests are exempt from the global rate limit, and otherwise through the channel."""

import io
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, TypeVar

import discord

from bot.clock import Clock
from cogs.kit.network import again_if_dropped
from cogs.kit.painter import Painter
from cogs.kit.screen import Screen
from cogs.kit.throttle import Throttle

T = TypeVar("T")
M = TypeVar("M", bound=discord.Message | None)

TOKEN_SECONDS = 14.5 * 60
# Discord caps the edits to a message that is over an hour old.
EDITABLE_SECONDS = 55 * 60
# If Discord refuses to keep a picture this many times running, each edit uploads its own.
KEEP_REFUSALS = 5


class Code(IntEnum):
    UNKNOWN_CHANNEL = 10003
    UNKNOWN_MESSAGE = 10008
    UNKNOWN_WEBHOOK = 10015
    UNKNOWN_INTERACTION = 10062
    TOO_MANY_OLD_EDITS = 30046
    ALREADY_ANSWERED = 40060
    MISSING_ACCESS = 50001
    MISSING_PERMISSIONS = 50013
    INVALID_TOKEN = 50027
    INVALID_BODY = 50035
    ARCHIVED_THREAD = 50083
    LOCKED_THREAD = 160005


class OutOfReach(Exception):
    """The message is gone or can no longer be edited: only a new one will do."""


@dataclass(slots=True)
class Token:
    interaction: discord.Interaction
    expires: float


@dataclass(frozen=True, slots=True)
class Upload:
    """A picture that a message holds. An edit keeps it by listing both of these."""

    id: int
    filename: str

    def to_dict(self) -> dict[str, str]:
        """discord.py asks this of each attachment."""
        return {"id": str(self.id), "filename": self.filename}


@dataclass(slots=True)
class Placed:
    """A message of ours. `original` says that it is its token's own, not a follow-up."""

    channel_id: int
    message_id: int
    token: Token | None = None
    original: bool = False
    ephemeral: bool = False
    picture: Upload | None = None


@dataclass(frozen=True, slots=True)
class Parcel:
    """A screen ready to go, with the files to upload or the picture to keep."""

    screen: Screen
    files: list[discord.File]
    kept: Upload | None = None

    @property
    def for_send(self) -> dict[str, Any]:
        return self._body() | ({"files": self.files} if self.files else {})

    @property
    def for_edit(self) -> dict[str, Any]:
        return self._body() | {"attachments": [self.kept] if self.kept else self.files}

    def held_by(self, message: discord.Message | None) -> Upload | None:
        """The picture of the message that this became. Only its gallery gives the id."""
        if self.kept or message is None or self.screen.picture is None:
            return self.kept
        for container in message.components:
            for part in getattr(container, "children", ()):
                if isinstance(part, discord.MediaGalleryComponent):
                    upload_id = part.items[0].media.attachment_id
                    return Upload(upload_id, self.screen.picture.filename) if upload_id else None
        return None

    def _body(self) -> dict[str, Any]:
        return {"view": self.screen.view(), "allowed_mentions": self.screen.mentions}


class Courier:
    def __init__(
        self, client: discord.Client, clock: Clock, painter: Painter, throttle: Throttle
    ) -> None:
        self._client = client
        self._clock = clock
        self._painter = painter
        self._throttle = throttle
        self._keeps_refused = 0

    def is_live(self, token: Token | None, for_seconds: float = 0) -> bool:
        return token is not None and token.expires > self._clock.now() + for_seconds

    async def deliver(
        self, screen: Screen, write: Callable[[Parcel], Awaitable[M]], holds: Upload | None = None
    ) -> tuple[M, Upload | None]:
        """Write a screen to a message that `holds` a picture; say which one it holds now."""

        async def attempt() -> tuple[M, Upload | None]:
            parcel = await self._pack(screen, holds)
            try:
                message = await write(parcel)
            except discord.HTTPException as error:
                if error.code == Code.INVALID_BODY and parcel.kept:
                    self._keeps_refused += 1
                    return await self.deliver(screen, write)
                if error.code == Code.MISSING_PERMISSIONS and parcel.screen.picture:
                    return await self.deliver(screen.without_picture(), write)
                raise
            if parcel.kept:
                self._keeps_refused = 0
            return message, parcel.held_by(message)

        return await again_if_dropped(attempt)

    async def send(self, channel_id: int, screen: Screen, token: Token | None = None) -> Placed:
        """Post a public message."""
        if token and self.is_live(token):
            followup = token.interaction.followup
            try:
                sent, picture = await self.deliver(
                    screen, lambda parcel: followup.send(wait=True, **parcel.for_send)
                )
                return Placed(channel_id, sent.id, token, picture=picture)
            except discord.HTTPException as error:
                _retire(token, error)
        channel = self._client.get_partial_messageable(channel_id)
        await self._throttle.wait()
        message, picture = await self.deliver(screen, lambda p: channel.send(**p.for_send))
        return Placed(channel_id, message.id, picture=picture)

    async def send_dm(self, user_id: int, screen: Screen) -> Placed:
        await self._throttle.wait()
        channel = await again_if_dropped(lambda: self._client.create_dm(discord.Object(user_id)))
        return await self.send(channel.id, screen)

    async def edit(self, placed: Placed, screen: Screen) -> None:
        holds, placed.picture = placed.picture, None
        if screen.picture and not self._painter.affords(screen.picture, placed.channel_id):
            screen = screen.without_picture()
        try:
            _, placed.picture = await self.deliver(screen, lambda p: self._edit(placed, p), holds)
        except discord.HTTPException as error:
            if error.code in (Code.UNKNOWN_MESSAGE, Code.TOO_MANY_OLD_EDITS, Code.ARCHIVED_THREAD):
                raise OutOfReach from error
            raise

    async def delete(self, placed: Placed) -> None:
        """Take a message down. One that is gone already, or out of reach, is left."""
        try:
            if (token := placed.token) and self.is_live(token):
                with suppress(_Retired):
                    await self._by_token(token, self._delete_by_token(placed, token))
                    return
            if not placed.ephemeral:
                await self._throttle.wait()
                await self._partial(placed).delete()
        except discord.HTTPException as error:
            if error.status >= 500:
                raise

    async def _edit(self, placed: Placed, parcel: Parcel) -> discord.Message:
        if (token := placed.token) and self.is_live(token):
            with suppress(_Retired):
                return await self._by_token(token, self._edit_by_token(placed, token, parcel))
            for file in parcel.files:
                file.reset()
        age = self._clock.now() - discord.utils.snowflake_time(placed.message_id).timestamp()
        if placed.ephemeral or age > EDITABLE_SECONDS:
            raise OutOfReach
        await self._throttle.wait()
        return await self._partial(placed).edit(**parcel.for_edit)

    @staticmethod
    async def _by_token(token: Token, request: Awaitable[T]) -> T:
        try:
            return await request
        except discord.HTTPException as error:
            _retire(token, error)
            raise _Retired from error

    @staticmethod
    def _edit_by_token(placed: Placed, token: Token, parcel: Parcel) -> Awaitable[discord.Message]:
        if placed.original:
            return token.interaction.edit_original_response(**parcel.for_edit)
        return token.interaction.followup.edit_message(placed.message_id, **parcel.for_edit)

    @staticmethod
    def _delete_by_token(placed: Placed, token: Token) -> Awaitable[object]:
        if placed.original:
            return token.interaction.delete_original_response()
        return token.interaction.followup.delete_message(placed.message_id)

    def _partial(self, placed: Placed) -> discord.PartialMessage:
        channel = self._client.get_partial_messageable(placed.channel_id)
        return channel.get_partial_message(placed.message_id)

    async def _pack(self, screen: Screen, holds: Upload | None) -> Parcel:
        files = [discord.File(io.BytesIO(d.content), d.filename) for d in screen.downloads]
        if (picture := screen.picture) is None:
            return Parcel(screen, files)
        unchanged = holds and holds.filename == picture.filename and not files
        if unchanged and self._keeps_refused < KEEP_REFUSALS:
            return Parcel(screen, [], holds)
        if (png := await self._painter.paint(picture)) is None:
            return Parcel(screen.without_picture(), files)
        image = discord.File(io.BytesIO(png), picture.filename, description=picture.alt)
        return Parcel(screen, [*files, image])


class _Retired(Exception):
    pass


def _retire(token: Token, error: discord.HTTPException) -> None:
    """Never use a refused token again. Any other error is raised."""
    if error.code not in (Code.INVALID_TOKEN, Code.UNKNOWN_WEBHOOK):
        raise error
    token.expires = 0
