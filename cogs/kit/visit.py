"""One interaction, from a member's tap or command to its answer."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from enum import auto
from functools import partial
from typing import TYPE_CHECKING

import discord

from bot import incidents
from bot.games.cards import Deck
from bot.locales.catalogue import language_for
from bot.locales.refusal import Reason, Refused
from bot.locales.text import Text
from bot.locales.voice import Voice
from bot.tables.table import Player
from cogs.kit.courier import TOKEN_SECONDS, Code, Parcel, Placed, Token, Upload
from cogs.kit.network import UNREACHABLE, again_if_dropped
from cogs.kit.screen import SLATE, Screen
from storage.errors import OutcomeUnknown, Unavailable
from storage.records import Preferences

if TYPE_CHECKING:
    from cogs.kit.room import Room

log = logging.getLogger(__name__)

# Discord waits 3 seconds, some of which are spent before we hear of the interaction.
DEFER_AFTER_SECONDS = 1.5


class VisitRefusal(Reason):
    TOO_FAST = auto()
    RESTARTING = auto()
    SERVER_ONLY = auto()
    OLD_BUTTON = auto()
    STORAGE_UNAVAILABLE = auto()
    OUTCOME_UNKNOWN = auto()


class Visit:
    def __init__(self, room: "Room", interaction: discord.Interaction) -> None:
        self.room = room
        self.interaction = interaction
        self.user_id = interaction.user.id
        self.token = Token(interaction, room.clock.now() + TOKEN_SECONDS)
        self.preferences = Preferences()
        self.names: tuple[str, ...] = ()  # of the seats that a refusal may speak of
        self._arrived = time.perf_counter()
        self._answering = asyncio.Lock()
        self._answered = False
        self._thinking = False
        self._deferral: asyncio.Task[None] | None = None

    @property
    def guild_id(self) -> int:
        if self.interaction.guild_id is None:
            raise Refused(VisitRefusal.SERVER_ONLY)
        return self.interaction.guild_id

    @property
    def channel_id(self) -> int:
        assert self.interaction.channel_id is not None
        return self.interaction.channel_id

    @property
    def in_dm(self) -> bool:
        return self.interaction.guild_id is None

    @property
    def language(self) -> str:
        return language_for(self.preferences.language or self.interaction.locale.value)

    @property
    def may_attach(self) -> bool:
        return self.in_dm or self.interaction.app_permissions.attach_files

    @property
    def wants_pictures(self) -> bool:
        return self.preferences.pictures and self.may_attach

    @property
    def values(self) -> list[str]:
        """What was chosen in a menu, or typed in a modal's boxes."""
        data: dict[str, object] = dict(self.interaction.data or {})
        return _values(data)

    def voice(self, deck: Deck = Deck.FRENCH) -> Voice:
        return Voice(self.language, deck, self.names, self.room.emblems.of(deck))

    async def enrol(self) -> Player:
        """Open this member's wallet if they are new, and give them as they would be seated."""
        name = self.interaction.user.display_name
        await self.room.wallets.enrol(self.guild_id, self.user_id, name)
        return Player(
            self.user_id,
            name,
            nonce=str(self.interaction.id),
            locale=language_for(self.interaction.locale.value),
            auto_play=self.preferences.auto_play,
        )

    async def serve(self, handler: Callable[["Visit"], Awaitable[None]]) -> None:
        """Run a handler. Whatever happens, the member gets an answer, and in time."""
        timer = asyncio.get_running_loop().call_later(DEFER_AFTER_SECONDS, self._defer_soon)
        self.room.visits.add(self)
        try:
            if complaint := await self._attempt(handler):
                await self.tell(complaint)
            await self.acknowledge()
        except UNREACHABLE as error:
            log.warning("Interaction %s could not be answered: %s", self.interaction.id, error)
        finally:
            timer.cancel()
            self.room.visits.discard(self)
            # The token keeps the interaction for minutes, and the message is most of its size.
            self.interaction.message = None

    async def _attempt(self, handler: Callable[["Visit"], Awaitable[None]]) -> Text | None:
        try:
            if self.room.is_closing:
                raise Refused(VisitRefusal.RESTARTING)
            if not self.room.member_limit.allows(self.user_id):
                raise Refused(VisitRefusal.TOO_FAST)
            self.preferences = await self.room.repository.members.preferences(self.user_id)
            await handler(self)
        except Refused as refusal:
            return refusal.text
        except Unavailable as error:
            log.warning("The database refused interaction %s: %s", self.interaction.id, error)
            self.room.tables.storage_failed_at = self.room.clock.now()
            unknown = isinstance(error, OutcomeUnknown)
            reason = VisitRefusal.OUTCOME_UNKNOWN if unknown else VisitRefusal.STORAGE_UNAVAILABLE
            return Text(reason.key)
        except Exception as error:
            if isinstance(error, discord.NotFound) and error.code == Code.UNKNOWN_INTERACTION:
                raise
            reference = incidents.report(error, f"answering interaction {self.interaction.id}")
            return Text("apology", reference=reference)
        return None

    async def tell(self, text: Text | str, /, **args: object) -> None:
        """Say one thing, privately."""
        await self.reply(Screen((self.voice()(text, **args),), SLATE))

    async def reply(self, screen: Screen, public: bool = False) -> Placed:
        """Send a new message, seen by this member alone unless it is `public`."""
        original = True

        async def write(parcel: Parcel) -> discord.Message:
            nonlocal original
            async with self._answering:
                if not self._answered:
                    send = self.interaction.response.send_message
                    answer = await self._answer(send(ephemeral=not public, **parcel.for_send))
                    return _message_of(answer) or await self.interaction.original_response()
                if self._thinking and not public:
                    message = await self.interaction.edit_original_response(**parcel.for_edit)
                    self._thinking = False
                    return message
                if self._thinking:
                    # A deferred answer is private for good, so it cannot become this message.
                    done = Screen((self.voice()("done"),), SLATE)
                    await self.interaction.edit_original_response(view=done.view())
                    self._thinking = False
                original, followup = False, self.interaction.followup
                sent: discord.Message
                sent = await followup.send(wait=True, ephemeral=not public, **parcel.for_send)
                return sent

        sent, picture = await self.room.courier.deliver(self._allowed(screen, public), write)
        return Placed(self.channel_id, sent.id, self.token, original, not public, picture)

    async def update(self, screen: Screen, holds: Upload | None = None) -> Placed:
        """Redraw the message that was tapped, which `holds` that picture already."""
        message = self.interaction.message
        assert message is not None

        async def write(parcel: Parcel) -> discord.Message | None:
            async with self._answering:
                if self._answered:
                    return await self.interaction.edit_original_response(**parcel.for_edit)
                edit = self.interaction.response.edit_message(**parcel.for_edit)
                return _message_of(await self._answer(edit))

        private = message.flags.ephemeral
        shown = self._allowed(screen, public=not private and not self.in_dm)
        _, picture = await self.room.courier.deliver(shown, write, holds)
        return Placed(self.channel_id, message.id, self.token, True, private, picture)

    async def ask(self, modal: discord.ui.Modal) -> None:
        """Open a modal, whose answer is routed by its id like any tap."""
        modal.stop()
        async with self._answering:
            if not self._answered:
                send = self.interaction.response.send_modal
                await again_if_dropped(lambda: self._answer(send(modal)))
                return
        await self.tell("try-again")

    async def acknowledge(self) -> None:
        """Tell Discord that we have heard, unless it has been answered."""
        async with self._answering:
            if not self._answered:
                thinking = self.interaction.message is None
                defer = partial(self.interaction.response.defer, ephemeral=True, thinking=thinking)
                answer = await again_if_dropped(lambda: self._answer(defer()))
                self._thinking = thinking and answer is not None

    async def _answer(
        self, request: Awaitable[discord.InteractionCallbackResponse | None]
    ) -> discord.InteractionCallbackResponse | None:
        try:
            answer = await request
        except discord.HTTPException as error:
            # discord.py repeats a request after a 5xx, though the first may have got through.
            if error.code != Code.ALREADY_ANSWERED:
                raise
            answer = None
        self._answered = True
        for observer in self.room.on_answered:
            observer(time.perf_counter() - self._arrived)
        return answer

    def _allowed(self, screen: Screen, public: bool) -> Screen:
        allowed = self.may_attach if public else self.wants_pictures
        return screen if allowed else screen.without_picture()

    def _defer_soon(self) -> None:
        async def defer() -> None:
            with suppress(*UNREACHABLE):
                await self.acknowledge()

        self._deferral = asyncio.create_task(defer())


def _message_of(answer: discord.InteractionCallbackResponse | None) -> discord.Message | None:
    return answer.resource if answer and isinstance(answer.resource, discord.Message) else None


def _values(node: object) -> list[str]:
    if isinstance(node, list):
        return [value for child in node for value in _values(child)]
    if not isinstance(node, dict):
        return []
    if "values" in node or "value" in node:
        return list(node.get("values") or [node.get("value") or ""])
    return _values(node.get("components") or node.get("component"))
