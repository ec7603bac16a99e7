"""Sends, edits and deletes messages: by an interaction token where one is live, as those
requests are exempt from the global rate limit, and otherwise through the channel."""

from collections.abc import Awaitable
from contextlib import suppress
from typing import TypeVar

import discord

from bot.clock import Clock
from cogs.messaging.network import ErrorCode, again_if_dropped
from cogs.messaging.payloads import Payload, Uploader
from cogs.messaging.screen import Screen
from cogs.messaging.sent import SentMessage
from cogs.messaging.throttle import Throttle
from cogs.messaging.tokens import Token

T = TypeVar("T")

# Discord caps the edits to a message that is over an hour old.
EDITABLE_SECONDS = 55 * 60


class NotEditable(Exception):
    """The message is gone or can no longer be edited: only a new one will do."""


class Messenger:
    def __init__(
        self, client: discord.Client, clock: Clock, uploader: Uploader, throttle: Throttle
    ) -> None:
        self._client = client
        self._clock = clock
        self._uploader = uploader
        self._throttle = throttle

    def is_live(self, token: Token | None, for_seconds: float = 0) -> bool:
        return token is not None and token.expires > self._clock.now() + for_seconds

    async def send(
        self, channel_id: int, screen: Screen, token: Token | None = None
    ) -> SentMessage:
        """Post a public message."""
        if token and self.is_live(token):
            followup = token.interaction.followup
            try:
                posted, picture = await self._uploader.deliver(
                    screen, lambda payload: followup.send(wait=True, **payload.for_send)
                )
                return SentMessage(channel_id, posted.id, token, picture=picture)
            except discord.HTTPException as error:
                _retire(token, error)
        channel = self._client.get_partial_messageable(channel_id)
        await self._throttle.wait()
        message, picture = await self._uploader.deliver(
            screen, lambda p: channel.send(**p.for_send)
        )
        return SentMessage(channel_id, message.id, picture=picture)

    async def send_dm(self, user_id: int, screen: Screen) -> SentMessage:
        await self._throttle.wait()
        channel = await again_if_dropped(lambda: self._client.create_dm(discord.Object(user_id)))
        return await self.send(channel.id, screen)

    async def edit(self, sent: SentMessage, screen: Screen) -> None:
        holds, sent.picture = sent.picture, None
        screen = self._uploader.affordable(screen, sent.channel_id)
        try:
            _, sent.picture = await self._uploader.deliver(
                screen, lambda p: self._edit(sent, p), holds
            )
        except discord.HTTPException as error:
            if error.code in (
                ErrorCode.UNKNOWN_MESSAGE,
                ErrorCode.TOO_MANY_OLD_EDITS,
                ErrorCode.ARCHIVED_THREAD,
            ):
                raise NotEditable from error
            raise

    async def delete(self, sent: SentMessage) -> None:
        """Take a message down. One that is gone already, or out of reach, is left."""
        try:
            if (token := sent.token) and self.is_live(token):
                with suppress(_TokenRefused):
                    await self._by_token(token, self._delete_by_token(sent, token))
                    return
            if not sent.ephemeral:
                await self._throttle.wait()
                await self._partial(sent).delete()
        except discord.HTTPException as error:
            if error.status >= 500:
                raise

    async def _edit(self, sent: SentMessage, payload: Payload) -> discord.Message:
        if (token := sent.token) and self.is_live(token):
            with suppress(_TokenRefused):
                return await self._by_token(token, self._edit_by_token(sent, token, payload))
            for file in payload.files:
                file.reset()
        age = self._clock.now() - discord.utils.snowflake_time(sent.message_id).timestamp()
        if sent.ephemeral or age > EDITABLE_SECONDS:
            raise NotEditable
        await self._throttle.wait()
        return await self._partial(sent).edit(**payload.for_edit)

    @staticmethod
    async def _by_token(token: Token, request: Awaitable[T]) -> T:
        try:
            return await request
        except discord.HTTPException as error:
            _retire(token, error)
            raise _TokenRefused from error

    @staticmethod
    def _edit_by_token(
        sent: SentMessage, token: Token, payload: Payload
    ) -> Awaitable[discord.Message]:
        if sent.original:
            return token.interaction.edit_original_response(**payload.for_edit)
        return token.interaction.followup.edit_message(sent.message_id, **payload.for_edit)

    @staticmethod
    def _delete_by_token(sent: SentMessage, token: Token) -> Awaitable[object]:
        if sent.original:
            return token.interaction.delete_original_response()
        return token.interaction.followup.delete_message(sent.message_id)

    def _partial(self, sent: SentMessage) -> discord.PartialMessage:
        channel = self._client.get_partial_messageable(sent.channel_id)
        return channel.get_partial_message(sent.message_id)


class _TokenRefused(Exception):
    pass


def _retire(token: Token, error: discord.HTTPException) -> None:
    """Never use a refused token again. Any other error is raised."""
    if error.code not in (ErrorCode.INVALID_TOKEN, ErrorCode.UNKNOWN_WEBHOOK):
        raise error
    token.expires = 0
