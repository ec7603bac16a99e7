"""Answering one interaction. Discord takes one first response; the rest are edits or follow-ups."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeVar

import discord

from cogs.messaging.discord_internals import KeptAttachment, answer_by_editing, edit_by_token
from cogs.messaging.network import UNREACHABLE, ErrorCode, again_if_dropped, is_gone
from cogs.messaging.payloads import M, Payload, Reply, Uploader
from cogs.messaging.screen import Screen
from cogs.messaging.sent import SentMessage
from cogs.messaging.tokens import Token

T = TypeVar("T")
Response = discord.InteractionCallbackResponse | None


class Responder:
    def __init__(self, token: Token, uploader: Uploader, on_answered: Callable[[], None]) -> None:
        self.token = token
        self._interaction = token.interaction
        self._uploader = uploader
        self._on_answered = on_answered
        self._answering = asyncio.Lock()
        self._answered = False
        self._thinking = False

    async def send(self, screen: Screen, public: bool, filler: Screen) -> SentMessage:
        """Send a new message.

        A deferred response is private for good, so it cannot become a public message. It shows
        `filler` instead.
        """
        interaction, original = self._interaction, True

        async def write(payload: Payload) -> discord.Message:
            nonlocal original
            async with self._answering:
                if not self._answered:
                    send = interaction.response.send_message
                    response = await self._respond(send(ephemeral=not public, **payload.for_send))
                    return _message_of(response) or await interaction.original_response()
                if self._thinking and not public:
                    message = await interaction.edit_original_response(**payload.for_edit)
                    self._thinking = False
                    return message
                if self._thinking:
                    await interaction.edit_original_response(view=filler.view())
                    self._thinking = False
                original, followup = False, interaction.followup
                sent: discord.Message
                sent = await followup.send(wait=True, ephemeral=not public, **payload.for_send)
                return sent

        if screen.downloads:
            await self.defer()  # an upload can outlast the three seconds
        sent, picture = await self._deliver(screen, write)
        return SentMessage(self._channel_id, sent.id, self.token, original, not public, picture)

    async def update(self, screen: Screen, attached: KeptAttachment | None) -> SentMessage:
        """Redraw the message that was tapped. `attached` is the picture that it has now."""
        interaction, message = self._interaction, self._interaction.message
        assert message is not None

        async def write(payload: Payload) -> Reply:
            edit, files = payload.edit_json, payload.files
            async with self._answering:
                if self._answered:
                    return await edit_by_token(interaction, None, edit, files)
                return await self._respond(answer_by_editing(interaction, edit, files))

        _, picture = await self._deliver(screen, write, attached)
        private = message.flags.ephemeral
        return SentMessage(self._channel_id, message.id, self.token, True, private, picture)

    async def open_modal(self, modal: discord.ui.Modal) -> bool:
        """False if it is too late: a modal can only be the first response."""
        async with self._answering:
            if self._answered:
                return False
            send = self._interaction.response.send_modal
            await again_if_dropped(lambda: self._respond(send(modal)))
            return True

    async def defer(self) -> None:
        """Tell Discord that we have heard, unless it has been answered."""
        async with self._answering:
            if not self._answered:
                thinking = self._interaction.message is None
                defer = partial(self._interaction.response.defer, ephemeral=True, thinking=thinking)
                response = await again_if_dropped(lambda: self._respond(defer()))
                self._thinking = thinking and response is not None

    @property
    def _channel_id(self) -> int:
        assert self._interaction.channel_id is not None
        return self._interaction.channel_id

    async def _deliver(
        self,
        screen: Screen,
        write: Callable[[Payload], Awaitable[M]],
        attached: KeptAttachment | None = None,
    ) -> tuple[M, KeptAttachment | None]:
        """What fails as the first response may yet go through after a deferral."""
        try:
            return await self._uploader.deliver(
                screen, write, attached, self._channel_id, self.defer
            )
        except UNREACHABLE as error:
            if self._answered or is_gone(error):
                raise
        await self.defer()
        return await self._uploader.deliver(screen, write, None, self._channel_id, self.defer)

    async def _respond(self, request: Awaitable[T]) -> T | None:
        try:
            response = await request
        except discord.InteractionResponded:  # by an earlier try, whose reply was unreadable
            response = None
        except discord.HTTPException as error:
            # discord.py repeats a request after a 5xx, though the first may have got through.
            if error.code != ErrorCode.ALREADY_ANSWERED:
                raise
            response = None
        self._answered = True
        self._on_answered()
        return response


def _message_of(response: Response) -> discord.Message | None:
    message = response.resource if response else None
    return message if isinstance(message, discord.Message) else None
