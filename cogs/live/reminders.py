"""Gets each turn in front of its player: by their panel, else a reminder, else the table.

Their time runs only once one of these has gone through. If none will, the table waits.
"""

import logging
from contextlib import suppress
from dataclasses import dataclass
from typing import Protocol

from bot.tables.events import TableChanged, TableEvent
from bot.tables.schedule import Pace, next_due
from bot.tables.table import Table
from cogs.interaction.context import Context
from cogs.live.redraws import RedrawRunner, Redraws
from cogs.live.table_messages import TableMessages
from cogs.messaging.messenger import Messenger, NotEditable
from cogs.messaging.network import UNREACHABLE
from cogs.messaging.sent import SentMessage
from cogs.messaging.threads import ThreadRefusal, is_locked
from cogs.messaging.tokens import SpareTokens
from cogs.screens.public import reminder_screen
from storage.records import Post
from storage.stores.posts import PostStore

log = logging.getLogger(__name__)

REMINDER = "reminder"  # the slot under which it is stored
# A turn that is not on its player's panel by then is not left to the usual reminder.
PANEL_SECONDS = 2.5
TRIES = 3


class TurnClock(Protocol):
    def turn_shown(self, table_id: str, turn: int) -> None: ...
    def unreachable(self, table_id: str) -> None: ...
    def reached(self, table_id: str) -> None: ...


@dataclass(slots=True)
class _Turn:
    number: int
    is_shown: bool = False
    is_urgent: bool = False
    tries: int = 0  # of the reminder, while the table could be shown
    dm: tuple[int, str] | None = None  # the channel and language of a panel by DM


@dataclass(slots=True)
class _Watched:
    table: Table
    recalled: bool
    turn: _Turn
    reminder: SentMessage | None = None
    reminder_turn: int = 0


class Reminders:
    def __init__(
        self,
        turn_clock: TurnClock,
        pace: Pace,
        posts: PostStore,
        table_messages: TableMessages,
        messenger: Messenger,
        spare_tokens: SpareTokens,
        runner: RedrawRunner,
    ) -> None:
        self._turn_clock = turn_clock
        self._pace = pace
        self._posts = posts
        self._table_messages = table_messages
        self._messenger = messenger
        self._spare_tokens = spare_tokens
        self._runner = runner
        self._watched: dict[str, _Watched] = {}
        self._redraws: Redraws[str] = Redraws(runner, self._draw, self._give_up, longest_rest=0.0)

    def hear(self, event: TableEvent) -> None:
        if not isinstance(event, TableChanged):
            return
        table = event.table
        just_opened = event.draft is not None and table.version == 1
        watched = self._watched.setdefault(table.id, _Watched(table, just_opened, _Turn(-1)))
        watched.table = table
        if watched.turn.number != table.turn:
            watched.turn = _Turn(table.turn)
            self._turn_clock.reached(table.id)
            if table.to_act is not None and table.players[table.to_act].is_human:
                self._runner.tasks.spawn(self._expect_panel(watched), "waiting for a panel")
        is_wanted = table.reminded or watched.turn.is_urgent
        if is_wanted or watched.reminder or not watched.recalled or not table.is_active:
            self._redraws.hurry(table.id)

    def awaited(self, table: Table) -> int | None:
        """The member whose move the table is waiting for."""
        if table.to_act is None or (due := next_due(table, self._pace)) is None:
            return None
        return table.players[table.to_act].user_id if due.chore.waits_for_people else None

    def note_panel(self, table: Table, user_id: int, dm: tuple[int, str] | None) -> None:
        """A member's panel shows this table, where they can see it."""
        if table.to_act is None or table.players[table.to_act].user_id != user_id:
            return
        if (watched := self._watched.get(table.id)) and watched.turn.number == table.turn:
            watched.turn.dm = dm
            self._note_shown(table.id, watched.turn)

    async def revive(self, ctx: Context) -> None:
        """Any tap or command, about a table or in its channel, shows that someone is there."""
        if (table := ctx.table or self._table_messages.table_in(ctx.channel_id)) is None:
            return
        self._turn_clock.reached(table.id)
        self._table_messages.revive(table, ctx)
        if table.id in self._redraws:
            self._redraws.hurry(table.id)
        if ctx.table and ctx.channel_id == table.channel_id and is_locked(ctx.interaction):
            await ctx.tell(ThreadRefusal.THREAD_LOCKED.key)

    def recheck(self, channel_id: int) -> None:
        """The channel has changed in a way that may keep its players from tapping."""
        table = self._table_messages.table_in(channel_id)
        if table and (watched := self._watched.get(table.id)):
            watched.turn.is_shown, watched.turn.is_urgent, watched.turn.tries = False, True, 0
            if watched.reminder:
                watched.reminder.shown = None
            self._redraws.hurry(table.id)

    def _note_shown(self, table_id: str, turn: _Turn) -> None:
        turn.is_shown = True
        self._turn_clock.reached(table_id)
        self._turn_clock.turn_shown(table_id, turn.number)

    async def _expect_panel(self, watched: _Watched) -> None:
        turn = watched.turn
        await self._runner.clock.sleep(PANEL_SECONDS)
        if watched.turn is turn and not turn.is_shown:
            turn.is_urgent = True
            self._redraws.hurry(watched.table.id)

    async def _draw(self, table_id: str) -> None:
        if (watched := self._watched.get(table_id)) is None:
            return
        await self._recall(watched)
        table, turn = watched.table, watched.turn
        is_wanted = (table.reminded or turn.is_urgent) and self.awaited(table) is not None
        if watched.reminder and not (is_wanted and watched.reminder_turn == table.turn):
            self._messenger.discard(watched.reminder)
            watched.reminder = None
            await self._posts.drop(table_id, REMINDER)
        if is_wanted and turn.tries < TRIES:
            await self._reach_player(watched, table, turn)
        if not table.is_active:
            del self._watched[table_id]

    async def _reach_player(self, watched: _Watched, table: Table, turn: _Turn) -> None:
        try:
            await self._remind(watched, table, turn)
        except UNREACHABLE:
            await self._fall_back_on_table(watched, turn)
            turn.tries += 1
            raise

    async def _fall_back_on_table(self, watched: _Watched, turn: _Turn) -> None:
        """A reminder that is refused counts for nothing, so long as the table can be shown."""
        table_id = watched.table.id
        if watched.turn is not turn or not watched.table.is_active:
            return
        try:
            await self._table_messages.write_now(table_id)
        except Exception:
            if watched.turn is turn:
                self._turn_clock.unreachable(table_id)
            raise
        self._note_shown(table_id, turn)

    async def _remind(self, watched: _Watched, table: Table, turn: _Turn) -> None:
        if watched.reminder and await self._update(watched.reminder, table, turn):
            self._note_shown(table.id, turn)
            return
        sent = await self._send(table, turn)
        if watched.reminder:
            self._messenger.discard(watched.reminder)
        watched.reminder, watched.reminder_turn = sent, table.turn
        self._redraws.request(table.id)  # the turn may be over by now
        self._note_shown(table.id, turn)
        await self._posts.put(
            table.id, Post(REMINDER, sent.channel_id, sent.message_id, table.turn)
        )

    async def _update(self, reminder: SentMessage, table: Table, turn: _Turn) -> bool:
        """Whether this reminder will do. An edit shows a new deadline, and pings nobody again."""
        by_dm = turn.dm if turn.dm and turn.dm[0] == reminder.channel_id else None
        screen = reminder_screen(table, by_dm[1] if by_dm else "")
        if reminder.shown != screen:
            try:
                await self._messenger.edit(reminder, screen)
            except (NotEditable, *UNREACHABLE):
                return turn.is_shown
        return True

    async def _send(self, table: Table, turn: _Turn) -> SentMessage:
        if turn.dm:
            channel_id, language = turn.dm
            with suppress(*UNREACHABLE):
                return await self._messenger.send(channel_id, reminder_screen(table, language))
        screen = reminder_screen(table)
        return await self._messenger.send(table.channel_id, screen, self._spare_tokens.of(table.id))

    async def _recall(self, watched: _Watched) -> None:
        if not watched.recalled:
            for post in await self._posts.of(watched.table.id):
                if post.slot == REMINDER:
                    watched.reminder = SentMessage(post.channel_id, post.message_id)
                    watched.reminder_turn = post.turn
            watched.recalled = True

    async def _give_up(self, table_id: str) -> None:
        if (watched := self._watched.get(table_id)) and not watched.table.is_active:
            del self._watched[table_id]
