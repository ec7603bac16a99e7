"""Sends, edits and deletes messages, by an interaction's token or through the channel."""

import secrets
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from functools import partial
from hashlib import blake2b
from typing import TypeVar

import discord

from bot.tasks import BackgroundTasks
from bot.worker import Worker
from cogs.messaging.discord_internals import edit_by_token
from cogs.messaging.fallback import Credential, FallbackSender, Request
from cogs.messaging.network import (
    UNREACHABLE,
    ErrorCode,
    again_if_dropped,
    code_of,
    is_gone,
    is_refusal,
)
from cogs.messaging.payloads import Payload, Reply, Uploader
from cogs.messaging.screen import Screen
from cogs.messaging.sent import SentMessage
from cogs.messaging.throttle import Throttle
from cogs.messaging.tokens import Token

# Discord caps the edits to a message that is over an hour old.
EDITABLE_SECONDS = 55 * 60
MOST_MESSAGES_SEARCHED = 500

T = TypeVar("T")
OnLate = Callable[[SentMessage], None]


class NotEditable(Exception):
    """The message is gone or can no longer be edited: only a new one will do."""


class Messenger:
    def __init__(
        self, client: discord.Client, tasks: BackgroundTasks, uploader: Uploader, throttle: Throttle
    ) -> None:
        self._client = client
        self._clock = tasks.clock
        self._uploader = uploader
        self._sender = FallbackSender(tasks.clock, throttle)
        self._discards = Worker(
            tasks, self.delete, "deleting an old message", temporary=UNREACHABLE
        )

    def shared_wait(self, channel_id: int) -> float:
        """How long this channel's tokens were lately held by a limit that they share, or 0."""
        return self._sender.shared_waits.get(channel_id, 0)

    def is_crowded(self, channel_id: int) -> bool:
        """Whether its tokens are to be saved for the panels."""
        return self.shared_wait(channel_id) > 0

    def is_live(self, token: Token | None, for_seconds: float = 0) -> bool:
        return token is not None and token.expires > self._clock.steady() + for_seconds

    def needs_token(self, sent: SentMessage, within: float = 0) -> bool:
        """Whether the channel will not take an edit of it, now or `within` some seconds."""
        age = self._clock.now() - discord.utils.snowflake_time(sent.message_id).timestamp()
        return sent.ephemeral or age + within > EDITABLE_SECONDS

    def is_deleted(self, channel_id: int, error: BaseException) -> bool:
        """Whether this error means that the channel is gone, and the gateway agrees."""
        is_unknown = code_of(error) == ErrorCode.UNKNOWN_CHANNEL
        return is_unknown and self._client.get_channel(channel_id) is None

    async def ask(
        self,
        request: Callable[[], Awaitable[T]],
        on_late: Callable[[T | None], object] = lambda _: None,
    ) -> T:
        """Any other request by the bot's own token, throttled and waited for as a message is."""
        return await self._sender.first([None], Request(0, lambda _: request(), on_late))

    async def send(
        self,
        channel_id: int,
        screen: Screen,
        token: Token | None = None,
        nonce: str = "",
        on_late: OnLate | None = None,
    ) -> SentMessage:
        """Post a public message. A follow-up shows as a reply, so a ping prefers the channel.

        For a few minutes the channel posts nothing new for a `nonce` that it has seen.
        `on_late` is given a message that arrived after the wait for it had been given up.
        """
        credentials = self._credentials_for(channel_id, token, channel_first=bool(screen.pings))
        return await self._post(channel_id, screen, credentials, False, nonce, on_late)

    async def find(self, channel_id: int, mark: str, plain: bool = False) -> SentMessage | None:
        """Our latest message with `mark` in a control's id. A nonce is soon forgotten, so look
        before repeating a post that may have landed. Without Read Message History none is found.
        """
        channel, me = self._client.get_partial_messageable(channel_id), self._client.user

        async def search() -> SentMessage | None:
            with suppress(discord.Forbidden):
                async for message in channel.history(limit=MOST_MESSAGES_SEARCHED):
                    is_alike = message.author == me and bool(message.content) == plain
                    if is_alike and _has_mark(message.components, mark):
                        return SentMessage(channel_id, message.id)
            return None

        return await self.ask(search)

    async def send_private(self, channel_id: int, screen: Screen, token: Token) -> SentMessage:
        """Post a message that only the token's member sees."""
        return await self._post(channel_id, screen, [token], ephemeral=True)

    async def send_dm(self, user_id: int, screen: Screen) -> SentMessage:
        open_dm = partial(self._client.create_dm, discord.Object(user_id))
        channel = await self.ask(lambda: again_if_dropped(open_dm))
        return await self.send(channel.id, screen)

    async def edit(self, sent: SentMessage, screen: Screen, is_rare: bool = False) -> None:
        """An edit that `is_rare` keeps within the cap on old messages."""
        only_by_token = self.needs_token(sent) and not is_rare
        credentials = [
            token
            for token in self._credentials_for(sent.channel_id, sent.token)
            if token or not only_by_token
        ]
        if not credentials or sent.is_deleted:
            raise NotEditable
        original = sent.original

        def write(token: Credential, payload: Payload) -> Awaitable[Reply]:
            if token is None:
                return self._partial(sent).edit(**payload.for_edit)
            message_id = None if original else sent.message_id
            return edit_by_token(token.interaction, message_id, payload.edit_json, payload.files)

        async def edit(token: Credential) -> None:
            with sent.writing(screen) as attached:
                _, sent.picture = await self._uploader.deliver(
                    screen, lambda payload: write(token, payload), attached, sent.channel_id
                )

        try:
            await self._sender.first(
                credentials, Request(sent.channel_id, edit, lambda _: sent.on_late_write())
            )
        except discord.HTTPException as error:
            # A private message cannot be replaced unasked, so it is given up only with its token.
            may_pass = sent.ephemeral and self.is_live(sent.token) and not is_gone(error)
            if is_refusal(error) and not may_pass:
                raise NotEditable from error
            raise

    async def delete(self, sent: SentMessage) -> None:
        """Take a message down. One that is gone already, or out of reach, is left."""

        async def delete(token: Credential) -> None:
            if token is None:
                await self._partial(sent).delete()
            elif sent.original:
                await token.interaction.delete_original_response()
            else:
                await token.interaction.followup.delete_message(sent.message_id)

        credentials = [
            token
            for token in self._credentials_for(sent.channel_id, sent.token)
            if token or not sent.ephemeral
        ]
        try:
            if credentials and not sent.is_deleted:
                await self._sender.first(credentials, Request(sent.channel_id, delete))
        except discord.HTTPException as error:
            if not is_refusal(error):
                raise
        sent.is_deleted = True

    def discard(self, sent: SentMessage) -> None:
        """Take a message down in the background, so that nothing waits for it."""
        self._discards.wake(sent)

    def close(self) -> None:
        self._sender.close()

    async def _post(
        self,
        channel_id: int,
        screen: Screen,
        credentials: list[Credential],
        ephemeral: bool,
        nonce: str = "",
        on_late: OnLate | None = None,
    ) -> SentMessage:
        channel = self._client.get_partial_messageable(channel_id)
        is_repeatable, nonce = bool(nonce), nonce or secrets.token_hex(12)

        def write(token: Credential, payload: Payload) -> Awaitable[discord.Message]:
            if token is None:
                return channel.send(nonce=nonce, **payload.for_send)
            return token.interaction.followup.send(
                wait=True, ephemeral=ephemeral, **payload.for_send
            )

        async def post(token: Credential) -> SentMessage:
            message, picture = await self._uploader.deliver(
                screen, lambda payload: write(token, payload), None, channel_id
            )
            return SentMessage(channel_id, message.id, token, False, ephemeral, picture, screen)

        async def post_once(token: Credential) -> SentMessage:
            # A failed post may have landed. With its nonce, the channel gives that message back.
            if token is None:
                with suppress(discord.DiscordServerError):
                    return await post(token)
            return await post(token)

        def landed_late(late: SentMessage | None) -> None:
            if late and on_late:
                on_late(late)
            elif late and (late.token or not is_repeatable):
                # The caller's retry makes a second one, unless its nonce gets this one back.
                self.discard(late)

        return await self._sender.first(credentials, Request(channel_id, post_once, landed_late))

    def _credentials_for(
        self, channel_id: int, token: Token | None, channel_first: bool = False
    ) -> list[Credential]:
        if not self.is_live(token):
            return [None]
        return [None, token] if channel_first or self.is_crowded(channel_id) else [token, None]

    def _partial(self, sent: SentMessage) -> discord.PartialMessage:
        channel = self._client.get_partial_messageable(sent.channel_id)
        return channel.get_partial_message(sent.message_id)


def _has_mark(components: Iterable[object], mark: str) -> bool:
    return any(
        mark in (getattr(component, "custom_id", None) or "")
        or _has_mark(getattr(component, "children", ()), mark)
        for component in components
    )


def nonce_for(*occasion: object) -> str:
    """The same after a restart, so that Discord posts a repeated message only once."""
    return blake2b(repr(occasion).encode(), digest_size=12).hexdigest()
