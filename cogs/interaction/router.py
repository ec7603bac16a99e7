"""Runs every command and tap. Whatever happens, the member gets an answer, and in time."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass

import discord
from discord.ext import commands

from bot import incidents
from bot.club.budget import Cost
from bot.club.wallets import Wallets
from bot.locales.refusal import Refused
from bot.locales.text import Text
from bot.tables.outages import Outages
from bot.tables.snapshot import NewerSnapshot
from bot.tasks import BackgroundTasks
from cogs.interaction.context import Context
from cogs.interaction.door import Door
from cogs.interaction.refusals import InteractionRefusal
from cogs.messaging.discord_internals import free_unused
from cogs.messaging.network import UNREACHABLE, ErrorCode, code_of
from cogs.messaging.payloads import Uploader
from cogs.messaging.responder import Responder
from cogs.messaging.suit_emoji import SuitEmoji
from cogs.messaging.tokens import TOKEN_SECONDS, LatestTokens, Token
from storage.drivers.database import has_committed
from storage.errors import OutcomeUnknown, Unavailable
from storage.stores.members import MemberStore

log = logging.getLogger(__name__)

# Discord waits 3 seconds, some of which are spent before we hear of the interaction.
DEFER_AFTER_SECONDS = 1.5
CLOSING_GRACE_SECONDS = 3


@dataclass(eq=False)
class Router:
    _tasks: BackgroundTasks
    _members: MemberStore
    _wallets: Wallets
    _door: Door
    _outages: Outages
    _uploader: Uploader
    _suit_emoji: SuitEmoji
    _latest_tokens: LatestTokens

    def __post_init__(self) -> None:
        self.in_progress: set[Context] = set()
        self.on_answered: list[Callable[[float], None]] = []  # given the seconds that it took
        self.after_answer: list[Callable[[Context], Awaitable[None]]] = []
        self.is_closing = False

    def context_for(self, interaction: discord.Interaction) -> Context:
        arrived = time.perf_counter()

        def answered() -> None:
            for observer in self.on_answered:
                observer(time.perf_counter() - arrived)

        token = Token(interaction, self._tasks.clock.steady() + TOKEN_SECONDS)
        responder = Responder(token, self._uploader, answered)
        return Context(responder, self._suit_emoji, self._wallets, self._door)

    async def serve(self, ctx: Context, handler: Callable[[Context], Awaitable[None]]) -> None:
        timer = asyncio.get_running_loop().call_later(DEFER_AFTER_SECONDS, self._defer_soon, ctx)
        self.in_progress.add(ctx)
        try:
            if complaint := await self._attempt(ctx, handler):
                await ctx.tell(complaint)
            await ctx.acknowledge()
            if not complaint and ctx.table and ctx.table.channel_id == ctx.channel_id:
                # With it the table can be reposted outside the global rate limit.
                self._latest_tokens[ctx.table.id] = ctx.token
            if ctx.lesson_learnt:
                with suppress(Unavailable):  # it is only shown once more
                    await self._members.note_lesson(ctx.user_id, ctx.lesson_learnt)
            for follow_up in self.after_answer:
                await follow_up(ctx)
        except (Unavailable, *UNREACHABLE) as error:
            log.warning("Interaction %s could not be answered: %s", ctx.interaction.id, error)
            self._give_turn_afresh(ctx)
        finally:
            timer.cancel()
            self.in_progress.discard(ctx)
            free_unused(ctx.interaction)

    async def close(self) -> None:
        """Refuse new interactions, and give those under way time to be answered."""
        self.is_closing = True
        for _ in range(CLOSING_GRACE_SECONDS * 10):
            if self.in_progress:
                await asyncio.sleep(0.1)

    async def _attempt(
        self, ctx: Context, handler: Callable[[Context], Awaitable[None]]
    ) -> Text | None:
        """What to tell the member, if the handler did not finish."""
        has_committed.set(False)
        try:
            if self.is_closing:
                raise Refused(InteractionRefusal.RESTARTING)
            self._door.budget.spend(ctx.user_id, Cost.TAP)
            ctx.preferences = await self._members.preferences(ctx.user_id)
            await ctx.check_ban(ctx.interaction.guild_id)
            await handler(ctx)
        except Refused as refusal:
            return refusal.text
        except NewerSnapshot:
            return Text(InteractionRefusal.NEWER_TABLE.key)
        except Unavailable as error:
            log.warning("The database refused interaction %s: %s", ctx.interaction.id, error)
            self._outages.note_storage_failure_for(ctx.user_id, ctx.interaction.guild_id)
            if isinstance(error, OutcomeUnknown) or has_committed.get():
                return Text(InteractionRefusal.OUTCOME_UNKNOWN.key)
            return Text(InteractionRefusal.STORAGE_UNAVAILABLE.key)
        except UNREACHABLE as error:
            if code_of(error) == ErrorCode.UNKNOWN_INTERACTION:
                raise
            log.warning("Discord failed interaction %s: %r", ctx.interaction.id, error)
            self._give_turn_afresh(ctx)
            return Text("discord-refused", error=str(code_of(error) or type(error).__name__))
        except Exception as error:
            reference = incidents.report(error, f"answering interaction {ctx.interaction.id}")
            return Text("apology", reference=reference)
        return None

    def _give_turn_afresh(self, ctx: Context) -> None:
        """Restart the turn of a player whom we could not answer: they may have no cards to see."""
        table = ctx.table
        if table and table.to_act is not None and table.to_act == table.seat_of(ctx.user_id):
            self._outages.note_for_table(table.id)

    def _defer_soon(self, ctx: Context) -> None:
        async def defer() -> None:
            with suppress(*UNREACHABLE):
                await ctx.acknowledge()

        self._tasks.spawn(defer(), "deferring an answer")


class RoutedBot(commands.AutoShardedBot):
    """All that a slash command needs of its client."""

    router: Router


async def serve(
    interaction: discord.Interaction, handler: Callable[[Context], Awaitable[None]]
) -> None:
    """Run a handler through the router of the client that received the interaction."""
    assert isinstance(interaction.client, RoutedBot)
    router = interaction.client.router
    await router.serve(router.context_for(interaction), handler)
