"""Gets each turn in front of its player: by their panel, else a reminder, else the table.

Their time runs only once one of these has gone through. If none will, the table waits.
"""

from contextlib import suppress
from dataclasses import dataclass

from bot.tables.events import TableChanged
from bot.tables.schedule import awaited_seat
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
from cogs.messaging.tokens import LatestTokens
from cogs.screens.public import reminder_screen
from storage.stores.posts import PostStore

# A player whose panel takes longer than this to show their turn is reminded early.
PANEL_LATE_SECONDS = 2.5
REMINDER_TRIES = 3


@dataclass(slots=True)
class _ReminderState:
    number: int
    is_shown: bool = False
    remind_early: bool = False  # because no panel shows it
    tries: int = 0  # failed reminders; not counted while the table fails too
    dm: tuple[int, str] | None = None  # the channel and language of a panel by DM


@dataclass(slots=True)
class _Watched:
    table: Table
    turn: _ReminderState
    record: TableSlot
    reminder: PostedMessage


@dataclass(eq=False)
class Reminders:
    _timekeeper: Timekeeper
    _posts: PostStore
    _table_messages: TableMessages
    _messenger: Messenger
    _latest_tokens: LatestTokens
    _scheduler: RedrawScheduler

    def __post_init__(self) -> None:
        self._tasks = self._scheduler.tasks
        self._watched: dict[str, _Watched] = {}
        self._worker = Redraws(self._scheduler, self._update, self._give_up, yield_seconds=0.0)

    def on_change(self, change: TableChanged) -> None:
        table = change.table
        if (watched := self._watched.get(table.id)) is None:
            record = TableSlot(self._posts, table.id, "reminder")
            reminder = PostedMessage(self._messenger, record, change.is_new)
            watched = self._watched[table.id] = _Watched(
                table, _ReminderState(-1), record, reminder
            )
        if table.reminded and not watched.table.reminded:
            watched.turn.tries = 0  # an early reminder that failed must not cancel this one
        watched.table = table
        if watched.turn.number != table.turn:
            watched.turn = _ReminderState(table.turn)
            self._timekeeper.note_reached(table.id)
            if table.to_act is not None and table.players[table.to_act].is_human:
                self._tasks.spawn(self._expect_panel(watched), "waiting for a panel")
        may_be_wanted = table.reminded or watched.turn.remind_early
        may_be_posted = watched.reminder.message or not watched.reminder.is_loaded
        if may_be_wanted or may_be_posted or not table.is_active:
            self._worker.hurry(table.id)

    def note_panel(self, table: Table, user_id: int, dm: tuple[int, str] | None) -> None:
        """A member's panel shows this table, where they can see it."""
        if table.to_act is None or table.players[table.to_act].user_id != user_id:
            return
        if (watched := self._watched.get(table.id)) and watched.turn.number == table.turn:
            watched.turn.dm = dm
            self._note_shown(table.id, watched.turn)

    async def note_interaction(self, ctx: Context) -> None:
        """Someone is there, so run a stopped clock and retry failed messages."""
        if (table := ctx.table or self._table_messages.table_in(ctx.channel_id)) is None:
            return
        self._timekeeper.note_reached(table.id)
        self._table_messages.retry_with_token(table, ctx)
        if table.id in self._worker:
            self._worker.hurry(table.id)
        if ctx.table and ctx.channel_id == table.channel_id and is_locked(ctx.interaction):
            await ctx.tell(ThreadRefusal.THREAD_LOCKED.key)

    def note_thread_locked(self, channel_id: int) -> None:
        """Write the reminder now, to learn whether the player can still be reached."""
        table = self._table_messages.table_in(channel_id)
        if table and (watched := self._watched.get(table.id)):
            watched.turn.is_shown, watched.turn.remind_early, watched.turn.tries = False, True, 0
            if watched.reminder.message:
                watched.reminder.message.shown = None
            self._worker.hurry(table.id)

    def _note_shown(self, table_id: str, turn: _ReminderState) -> None:
        turn.is_shown = True
        self._timekeeper.note_reached(table_id)
        self._timekeeper.note_shown(table_id, turn.number)

    async def _expect_panel(self, watched: _Watched) -> None:
        turn = watched.turn
        await self._scheduler.wait_for_slot(0)
        await self._tasks.clock.sleep(PANEL_LATE_SECONDS)
        if watched.turn is turn and not turn.is_shown:
            turn.remind_early = True
            self._worker.hurry(watched.table.id)

    async def _update(self, table_id: str) -> None:
        if (watched := self._watched.get(table_id)) is None:
            return
        reminder = watched.reminder
        await reminder.load()
        table, turn = watched.table, watched.turn
        is_wanted = (table.reminded or turn.remind_early) and awaited_seat(table) is not None
        if not is_wanted or watched.record.turn != table.turn:
            reminder.mark_for_deletion()
        if not table.is_active:
            await reminder.release()
            del self._watched[table_id]
            return
        await reminder.save()
        if is_wanted and turn.tries < REMINDER_TRIES:
            watched.record.turn = table.turn
            try:
                await self._remind(reminder, table, turn)
            except UNREACHABLE:
                await self._fall_back_on_table(watched, turn)
                turn.tries += 1
                raise
            self._note_shown(table_id, turn)

    async def _fall_back_on_table(self, watched: _Watched, turn: _ReminderState) -> None:
        """With no reminder, the turn counts as shown if the public table can be written."""
        table_id = watched.table.id
        if watched.turn is not turn or not watched.table.is_active:
            return
        try:
            await self._table_messages.write_now(table_id)
        except Exception:
            if watched.turn is turn:
                self._timekeeper.note_unreachable(table_id)
            raise
        self._note_shown(table_id, turn)

    async def _remind(self, reminder: PostedMessage, table: Table, turn: _ReminderState) -> None:
        """By DM if a panel there shows this turn. One already posted is edited, with no ping."""
        dm_id, language = turn.dm or (0, "")
        if reminder.message:
            screen = reminder_screen(
                table, language if reminder.message.channel_id == dm_id else ""
            )
            with suppress(*UNREACHABLE):
                if await reminder.edit(screen):
                    return
            if turn.is_shown:  # they have been told, so post no second ping
                return
        sent = None
        if dm_id:
            with suppress(*UNREACHABLE):
                sent = await reminder.post(dm_id, reminder_screen(table, language))
        if sent is None:
            token = self._latest_tokens.get(table.id)
            await reminder.post(table.channel_id, reminder_screen(table), token)
        self._worker.wake(table.id)  # to record it, or take it down if the turn is over by now

    async def _give_up(self, table_id: str) -> None:
        if (watched := self._watched.get(table_id)) and not watched.table.is_active:
            del self._watched[table_id]
