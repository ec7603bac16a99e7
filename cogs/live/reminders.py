"""Gets each turn in front of its player: by their panel, else a reminder, else the table.

Their time runs only once one of these has gone through. If none will, the table waits.
"""

from contextlib import suppress
from dataclasses import dataclass

from bot.tables.events import TableChanged
from bot.tables.pace import Pace
from bot.tables.schedule import next_due
from bot.tables.table import Table
from bot.tables.timekeeper import Timekeeper
from cogs.interaction.context import Context
from cogs.live.redraws import Redraws
from cogs.live.table_messages import TableMessages
from cogs.messaging.messenger import Messenger
from cogs.messaging.network import UNREACHABLE
from cogs.messaging.posted import PostedMessage, TableSlot
from cogs.messaging.scheduler import RedrawScheduler
from cogs.messaging.threads import ThreadRefusal, is_locked
from cogs.messaging.tokens import SpareTokens
from cogs.screens.public import reminder_screen
from storage.stores.posts import PostStore

# If a turn is not on its player's panel this long after its redraw could start, they are reminded.
PANEL_SECONDS = 2.5
TRIES = 3


@dataclass(slots=True)
class _Turn:
    number: int
    is_shown: bool = False
    is_urgent: bool = False  # no panel shows it, so the reminder goes before its time
    tries: int = 0  # of the reminder, while the table could be shown
    dm: tuple[int, str] | None = None  # the channel and language of a panel by DM


@dataclass(slots=True)
class _Watched:
    table: Table
    turn: _Turn
    record: TableSlot
    reminder: PostedMessage


@dataclass(eq=False)
class Reminders:
    _timekeeper: Timekeeper
    _pace: Pace
    _posts: PostStore
    _table_messages: TableMessages
    _messenger: Messenger
    _spare_tokens: SpareTokens
    _scheduler: RedrawScheduler

    def __post_init__(self) -> None:
        self._tasks = self._scheduler.tasks
        self._watched: dict[str, _Watched] = {}
        self._redraws = Redraws(self._scheduler, self._draw, self._give_up, patience=0.0)

    def on_change(self, change: TableChanged) -> None:
        table = change.table
        if (watched := self._watched.get(table.id)) is None:
            record = TableSlot(self._posts, table.id, "reminder")
            reminder = PostedMessage(self._messenger, record, change.is_new)
            watched = self._watched[table.id] = _Watched(table, _Turn(-1), record, reminder)
        watched.table = table
        if watched.turn.number != table.turn:
            watched.turn = _Turn(table.turn)
            self._timekeeper.reached(table.id)
            if table.to_act is not None and table.players[table.to_act].is_human:
                self._tasks.spawn(self._expect_panel(watched), "waiting for a panel")
        is_wanted = table.reminded or watched.turn.is_urgent
        may_be_posted = watched.reminder.message or not watched.reminder.is_recalled
        if is_wanted or may_be_posted or not table.is_active:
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
        self._timekeeper.reached(table.id)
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
            if watched.reminder.message:
                watched.reminder.message.shown = None
            self._redraws.hurry(table.id)

    def _note_shown(self, table_id: str, turn: _Turn) -> None:
        turn.is_shown = True
        self._timekeeper.reached(table_id)
        self._timekeeper.turn_shown(table_id, turn.number)

    async def _expect_panel(self, watched: _Watched) -> None:
        turn = watched.turn
        await self._scheduler.wait_for_slot(0)
        await self._tasks.clock.sleep(PANEL_SECONDS)
        if watched.turn is turn and not turn.is_shown:
            turn.is_urgent = True
            self._redraws.hurry(watched.table.id)

    async def _draw(self, table_id: str) -> None:
        if (watched := self._watched.get(table_id)) is None:
            return
        reminder = watched.reminder
        await reminder.recall()
        table, turn = watched.table, watched.turn
        is_wanted = (table.reminded or turn.is_urgent) and self.awaited(table) is not None
        if not is_wanted or watched.record.turn != table.turn:
            reminder.take_down()
        if not table.is_active:
            await reminder.release()
            del self._watched[table_id]
            return
        await reminder.save()
        if is_wanted and turn.tries < TRIES:
            watched.record.turn = table.turn
            try:
                await self._remind(reminder, table, turn)
            except UNREACHABLE:
                await self._fall_back_on_table(watched, turn)
                turn.tries += 1
                raise
            self._note_shown(table_id, turn)

    async def _fall_back_on_table(self, watched: _Watched, turn: _Turn) -> None:
        """With no reminder, the turn counts as shown if the public table can be written."""
        table_id = watched.table.id
        if watched.turn is not turn or not watched.table.is_active:
            return
        try:
            await self._table_messages.write_now(table_id)
        except Exception:
            if watched.turn is turn:
                self._timekeeper.unreachable(table_id)
            raise
        self._note_shown(table_id, turn)

    async def _remind(self, reminder: PostedMessage, table: Table, turn: _Turn) -> None:
        """By DM if their panel is there. An edit shows a new deadline, and pings nobody again."""
        dm_id, language = turn.dm or (0, "")
        if reminder.message:
            screen = reminder_screen(
                table, language if reminder.message.channel_id == dm_id else ""
            )
            with suppress(*UNREACHABLE):
                if await reminder.edit(screen):
                    return
            if turn.is_shown:
                return
        sent = None
        if dm_id:
            with suppress(*UNREACHABLE):
                sent = await reminder.post(dm_id, reminder_screen(table, language))
        if sent is None:
            token = self._spare_tokens.get(table.id)
            await reminder.post(table.channel_id, reminder_screen(table), token)
        self._redraws.wake(table.id)  # to record it, or take it down if the turn is over by now

    async def _give_up(self, table_id: str) -> None:
        if (watched := self._watched.get(table_id)) and not watched.table.is_active:
            del self._watched[table_id]
