"""Mentions the members who should hear of a table. What is owed is stored until it is made."""

from bot.tables.events import TableChanged
from bot.tables.table import Table
from bot.tables.vacancies import is_still_wanted, must_wait, wants_players
from cogs.live.redraws import Redraws
from cogs.messaging.messenger import Messenger, nonce_for
from cogs.messaging.network import unless_refused
from cogs.messaging.scheduler import RedrawScheduler
from cogs.messaging.sent import SentMessage
from cogs.screens.finding import mention_screen
from storage.records import Call, CallReason
from storage.stores.calls import CallStore

CALL_AFTER_SECONDS = 3  # so that it lands under the table's own message
ALERT_AFTER_SECONDS = 30  # a table that friends fill at once needs nobody else
COOLDOWN_SECONDS = 3600
MOST_MENTIONS = 50  # in one message, and of subscribers for one table


class Mentions:
    def __init__(self, store: CallStore, messenger: Messenger, scheduler: RedrawScheduler) -> None:
        self._store = store
        self._messenger = messenger
        self._clock = scheduler.tasks.clock
        self._owing: dict[str, Table] = {}
        self._wanting: dict[str, Table] = {}
        self._made: dict[str, list[SentMessage]] = {}  # for each table that has yet to deal
        self._calls = Redraws(scheduler, self._call, self._give_up, yield_seconds=5.0)
        self._alerts = Redraws(scheduler, self._alert, self._give_up, yield_seconds=5.0)

    def on_change(self, change: TableChanged) -> None:
        table, draft = change.table, change.draft
        if not table.stakes.is_standalone:
            return
        if table.match:
            self._made.pop(table.id, None)
        if draft is None or draft.calls or table.is_lobby or not table.is_active:
            self._look_at(table)
        elif table.id in self._owing:
            self._owing[table.id] = table
        if not wants_players(table):
            self._wanting.pop(table.id, None)
            return
        if table.id not in self._wanting:
            self._alerts.wake(table.id, after=ALERT_AFTER_SECONDS)
        self._wanting[table.id] = table

    def _look_at(self, table: Table) -> None:
        self._owing[table.id] = table
        self._calls.wake(table.id, after=CALL_AFTER_SECONDS)

    async def _alert(self, table_id: str) -> None:
        if (table := self._wanting.get(table_id)) is None:
            return
        now = self._clock.now()
        since = now - COOLDOWN_SECONDS
        rested = await self._store.rested_subscribers(table.guild_id, table.home_id, since)
        wanted = [user for user in rested if not table.member(user) and user not in table.barred]
        if wanted and table_id in self._wanting:
            await self._store.alert(table.guild_id, table_id, wanted[:MOST_MENTIONS], since, now)
            self._look_at(self._wanting.get(table_id) or self._owing.get(table_id) or table)

    async def _call(self, table_id: str) -> None:
        owed = await self._store.of(table_id)
        if (table := self._owing.get(table_id)) is None:
            return
        due = [call for call in owed if not must_wait(table, call)]
        await self._store.drop(table_id, (call for call in due if not is_still_wanted(table, call)))
        for reason in CallReason:
            calls = [call for call in due if call.reason is reason and is_still_wanted(table, call)]
            for start in range(0, len(calls), MOST_MENTIONS):
                await self._post(table, reason, calls[start : start + MOST_MENTIONS])
        if not table.is_active:
            for sent in self._made.pop(table_id, ()):
                if table.came_to_nothing:
                    self._messenger.discard(sent)
        if table_id not in self._calls:
            del self._owing[table_id]

    async def _post(self, table: Table, reason: CallReason, calls: list[Call]) -> None:
        user_ids = tuple(call.user_id for call in calls)
        channel_id = table.home_id if reason is CallReason.WANTED else table.channel_id
        nonce = nonce_for(table.id, table.is_active, len(table.players), reason.value, user_ids)
        with unless_refused(f"a call to table {table.id}"):
            sent = await self._messenger.send(
                channel_id, mention_screen(table, reason, user_ids), nonce=nonce
            )
            if table.is_active and not table.match:
                self._made.setdefault(table.id, []).append(sent)
        await self._store.drop(table.id, calls)

    async def _give_up(self, table_id: str) -> None:
        self._owing.pop(table_id, None)
        self._made.pop(table_id, None)
