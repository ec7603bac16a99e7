"""A screen as the body of a request, with its picture uploaded, kept or left out."""

import asyncio
import io
import logging
import math
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypeVar

import discord
from cachetools import TTLCache

from bot import incidents
from bot.pictures import Picture
from cogs.messaging.discord_internals import Json, KeptAttachment
from cogs.messaging.network import ErrorCode, again_if_dropped, is_gone, is_refusal
from cogs.messaging.screen import Screen
from cogs.messaging.uplink import Uplink

log = logging.getLogger(__name__)
Reply = discord.Message | Json | None
Acknowledge = Callable[[], Awaitable[None]]
M = TypeVar("M", bound=Reply)

# If Discord refuses to keep a picture this many times in a row, each edit uploads its own.
KEEP_REFUSALS = 5
TEXT_ONLY_SECONDS = 300
TEXT_BYTES = 2_000  # about what a request takes without its files


@dataclass(frozen=True, slots=True)
class Payload:
    """A screen ready to go, with the files to upload or the picture to keep."""

    screen: Screen
    files: list[discord.File]
    kept: KeptAttachment | None = None
    size: int = TEXT_BYTES

    @property
    def for_send(self) -> dict[str, Any]:
        return self.screen.body | ({"files": self.files} if self.files else {})

    @property
    def for_edit(self) -> dict[str, Any]:
        return self.screen.body | {"attachments": [self.kept] if self.kept else self.files}

    @property
    def edit_json(self) -> Json:
        """For an edit by token, which takes `files` beside it."""
        uploads = [file.to_dict(index) for index, file in enumerate(self.files)]
        return self.screen.json | {"attachments": [self.kept.to_dict()] if self.kept else uploads}

    def held_by(self, message: Reply) -> KeptAttachment | None:
        """The picture of the message that this became. Only its gallery gives the id."""
        if self.kept or message is None or self.screen.picture is None:
            return self.kept
        upload_id = _id_in_json(message) if isinstance(message, dict) else _id_in(message)
        return KeptAttachment(upload_id, self.screen.picture.filename) if upload_id else None


def _id_in(message: discord.Message) -> int | None:
    for container in message.components:
        for part in getattr(container, "children", ()):
            if isinstance(part, discord.MediaGalleryComponent):
                return part.items[0].media.attachment_id
    return None


def _id_in_json(message: Json) -> int | None:
    """A reply of any other shape only means that the next edit uploads its picture again."""
    with suppress(LookupError, TypeError, ValueError):
        for part in message["components"][0]["components"]:
            if part["type"] == discord.ComponentType.media_gallery.value:
                return int(part["items"][0]["media"]["attachment_id"])
    return None


class Uploader:
    """The picture is the first thing to give way, whatever Discord's reason for a refusal."""

    def __init__(self, uplink: Uplink) -> None:
        self._uplink = uplink
        self._keeps_refused = 0
        self._text_only = TTLCache[int, bool](math.inf, TEXT_ONLY_SECONDS)  # by channel

    async def deliver(
        self,
        screen: Screen,
        write: Callable[[Payload], Awaitable[M]],
        attached: KeptAttachment | None = None,
        channel_id: int = 0,
        acknowledge: Acknowledge | None = None,
    ) -> tuple[M, KeptAttachment | None]:
        """Write a screen to a message that has a picture `attached`, and say which it has now.

        Pass `acknowledge` for a tap's answer: it goes first, and is deferred if it would be slow.
        """
        if screen.picture and channel_id in self._text_only:
            screen = screen.without_picture()

        async def attempt() -> tuple[M, KeptAttachment | None]:
            payload = await self._pack(screen, attached)
            await self._wait_for_uplink(payload, acknowledge)
            try:
                with self._uplink.carrying(payload.size, bool(payload.files)):
                    message = await write(payload)
            except discord.HTTPException as error:
                if not payload.screen.picture or not is_refusal(error) or is_gone(error):
                    raise
                return await self._give_way(payload, write, channel_id, acknowledge, error)
            if payload.kept:
                self._keeps_refused = 0
            return message, payload.held_by(message)

        return await again_if_dropped(attempt)

    async def _wait_for_uplink(self, payload: Payload, acknowledge: Acknowledge | None) -> None:
        if acknowledge is None:
            await self._uplink.wait_for_room(is_answer=False)
        elif payload.files and not self._uplink.is_quick(payload.size):
            await acknowledge()
            await self._uplink.wait_for_room(is_answer=True)

    async def _give_way(
        self,
        refused: Payload,
        write: Callable[[Payload], Awaitable[M]],
        channel_id: int,
        acknowledge: Acknowledge | None,
        error: discord.HTTPException,
    ) -> tuple[M, KeptAttachment | None]:
        """If the old attachment was refused, upload it again. If an upload was, send text only.

        A channel goes without pictures only if the same request then succeeds without one.
        """
        if refused.kept:
            delivered = await self.deliver(refused.screen, write, None, channel_id, acknowledge)
            self._keeps_refused += error.code == ErrorCode.INVALID_BODY
        else:
            in_words = refused.screen.without_picture()
            delivered = await self.deliver(in_words, write, acknowledge=acknowledge)
            log.warning("Channel %s goes without pictures for a while: %s", channel_id, error)
            self._text_only[channel_id] = True
        return delivered

    async def _pack(self, screen: Screen, attached: KeptAttachment | None) -> Payload:
        contents = [(download.content, download.filename) for download in screen.downloads]
        if picture := screen.picture:
            unchanged = attached and attached.filename == picture.filename and not contents
            if unchanged and self._keeps_refused < KEEP_REFUSALS:
                return Payload(screen, [], attached)
            if png := await _draw(picture):
                contents.append((png, picture.filename))
            else:
                screen = screen.without_picture()
        files = [discord.File(io.BytesIO(content), name) for content, name in contents]
        return Payload(screen, files, None, TEXT_BYTES + sum(len(each) for each, _ in contents))


async def _draw(picture: Picture) -> bytes | None:
    try:
        return await asyncio.to_thread(picture.draw) if picture.is_slow else picture.draw()
    except Exception as error:
        incidents.report(error, "drawing a picture")
        return None
