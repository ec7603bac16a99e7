"""What a handler is given: who is asking, from where, and the ways to answer them."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace

import discord

from bot.club.budget import Cost
from bot.club.wallets import Wallets
from bot.games.cards import Deck
from bot.games.scene import Lesson
from bot.locales.catalogue import language_for
from bot.locales.localizer import Localizer
from bot.locales.refusal import Refused
from bot.locales.text import Text
from bot.tables.refusals import TableRefusal
from bot.tables.table import Player, Table
from cogs.interaction.door import Door
from cogs.interaction.refusals import InteractionRefusal
from cogs.messaging.discord_internals import KeptAttachment
from cogs.messaging.fallback import without_cancelling
from cogs.messaging.responder import Responder
from cogs.messaging.screen import SLATE, Screen
from cogs.messaging.sent import SentMessage
from cogs.messaging.suit_emoji import SuitEmoji
from cogs.screens.common import localizers
from storage.records import Preferences


class Context:
    def __init__(
        self, responder: Responder, suit_emoji: SuitEmoji, wallets: Wallets, door: Door
    ) -> None:
        self.token = responder.token
        self.interaction = responder.token.interaction
        self.user_id = self.interaction.user.id
        self.preferences = Preferences()
        self.table: Table | None = None
        self.names: tuple[str, ...] = ()  # the players', by seat, for wording a refusal
        self._responder = responder
        self.suit_emoji = suit_emoji
        self._wallets = wallets
        self._door = door
        self._has_paid_to_post = False
        self.lesson_learnt: str | None = None

    @property
    def guild_id(self) -> int:
        if self.interaction.guild_id is None:
            raise Refused(InteractionRefusal.SERVER_ONLY)
        return self.interaction.guild_id

    @property
    def channel_id(self) -> int:
        assert self.interaction.channel_id is not None
        return self.interaction.channel_id

    @property
    def in_dm(self) -> bool:
        return self.interaction.guild_id is None

    @property
    def is_on_private_message(self) -> bool:
        """Whether what was tapped is this member's alone, as a panel is."""
        tapped = self.interaction.message
        return tapped is not None and (self.in_dm or tapped.flags.ephemeral)

    @property
    def language(self) -> str:
        return language_for(self.preferences.language or self.interaction.locale.value)

    @property
    def may_attach(self) -> bool:
        return self.token.may_attach

    @property
    def wants_pictures(self) -> bool:
        return self.preferences.pictures and self.may_attach

    @property
    def values(self) -> list[str]:
        """What was chosen in a menu, or typed in a modal's boxes."""
        data: dict[str, object] = dict(self.interaction.data or {})
        return _values(data)

    def localizer(self, deck: Deck = Deck.FRENCH) -> Localizer:
        return Localizer(self.language, deck, self.names, self.suit_emoji.of(deck))

    def set_table(self, table: Table) -> Table:
        """Say which table this interaction is about. Another server's is refused."""
        if not self.in_dm and self.guild_id != table.guild_id:
            raise Refused(TableRefusal.TABLE_CLOSED)
        self.table = table
        self.names = localizers(table, self.language, self.suit_emoji)[0].names
        return table

    async def check_ban(self, guild_id: int | None) -> None:
        """Refuse a banned member. A DM has no server, so its handler calls this once it has one."""
        await self._door.check_ban(self.interaction, guild_id)

    @contextmanager
    def spending(self, cost: Cost, whom: int = 0) -> Iterator[None]:
        """Wrap anything that costs others something. It refuses if the budget is spent."""
        with self._door.budget.spending(self.user_id, cost, whom):
            self._has_paid_to_post |= cost in (Cost.POST, Cost.TABLE, Cost.NIGHT)
            yield

    def note_answer(self, callers: Iterable[int]) -> None:
        self._door.budget.note_answer(self.user_id, callers)

    def learn(self, lesson: Lesson | None) -> None:
        """The answer leaves this lesson out. The router stores that afterwards."""
        if lesson:
            self.lesson_learnt, known = lesson.name, self.preferences.lessons
            self.preferences = replace(self.preferences, lessons=known | {lesson.name})

    async def enrol(self) -> Player:
        """Open this member's wallet if they are new, and give them as they would be seated."""
        name = self.interaction.user.display_name
        await self._wallets.enrol(self.guild_id, self.user_id, name)
        return Player(
            self.user_id,
            name,
            nonce=str(self.interaction.id),
            locale=language_for(self.interaction.locale.value),
            auto_play=self.preferences.auto_play,
        )

    async def tell(self, text: Text | str, /, **args: object) -> None:
        """Say one thing, privately."""
        await self.reply(Screen((self.localizer()(text, **args),), SLATE))

    async def reply(self, screen: Screen, public: bool = False) -> SentMessage:
        """Send a new message, seen by this member alone unless it is `public`."""
        if public and not self._has_paid_to_post:
            self._door.budget.spend(self.user_id, Cost.POST)
        done = Screen((self.localizer()("done"),), SLATE)
        # A heavy job is cancelled when its time is up, perhaps in the middle of an upload.
        return await without_cancelling(
            self._responder.send(self._allowed(screen, public), public, done)
        )

    async def update(self, screen: Screen, attached: KeptAttachment | None = None) -> SentMessage:
        """Redraw the message that was tapped. `attached` is the picture that it has now."""
        message = self.interaction.message
        assert message is not None
        public = not message.flags.ephemeral and not self.in_dm
        return await self._responder.update(self._allowed(screen, public), attached)

    async def show(self, screen: Screen) -> None:
        """Redraw the tapped message if it is private, or else send a new one."""
        await (self.update if self.is_on_private_message else self.reply)(screen)

    async def conclude(self, text: Text | str) -> None:
        """Say one thing in place of the message that was tapped, such as a question."""
        await self.update(Screen((self.localizer()(text),), SLATE))

    async def ask(self, modal: discord.ui.Modal) -> None:
        """Open a modal, whose answer is routed by its id like any tap."""
        if not await self._responder.open_modal(modal):
            await self.tell("try-again")

    async def acknowledge(self) -> None:
        """Tell Discord that we have heard, unless it has been answered."""
        await self._responder.defer()

    def _allowed(self, screen: Screen, public: bool) -> Screen:
        allowed = self.may_attach if public else self.wants_pictures
        return screen if allowed else screen.without_picture()


def _values(node: object) -> list[str]:
    if isinstance(node, list):
        return [value for child in node for value in _values(child)]
    if not isinstance(node, dict):
        return []
    if "values" in node or "value" in node:
        return list(node.get("values") or [node.get("value") or ""])
    return _values(node.get("components") or node.get("component"))
