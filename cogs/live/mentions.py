"""Mentions the members who should hear of a table. Each mention is stored until it is posted."""

from bot.tables.events import TableChanged
from bot.tables.prices import price_of
from bot.tables.service import TableService
from bot.tables.table import Table
from bot.tables.vacancies import is_still_wanted, must_wait, wants_players
from cogs.live.redraws import Redraws
from cogs.messaging.messenger import Messenger, nonce_for
from cogs.messaging.network import unless_refused
from cogs.messaging.scheduler import RedrawScheduler
from cogs.messaging.sent import SentMessage
from cogs.screens.finding import mention_screen
from storage.records import Call, CallReason

POST_AFTER_SECONDS = 3  # so that a mention lands under the table's own message
ALERT_AFTER_SECONDS = 30  # a table that friends fill at once needs nobody else
COOLDOWN_SECONDS = 3600
MOST_MENTIONS = 50  # in one message, and of subscribers for one table


class Mentions:
    def __init__(
        self, tables: TableService, messenger: Messenger, scheduler: RedrawScheduler
    ) -> None:
        self._tables = tables
        self._store = tables.repository.calls
        self._messenger = messenger
        self._short_of_players: set[str] = set()
        self._posted: dict[str, list[SentMessage]] = {}  # for each table that has yet to deal
        self._posting = Redraws(scheduler, self._post_due, self._give_up, yield_seconds=5.0)
        self._alerting = Redraws(scheduler, self._alert, self._give_up, yield_seconds=5.0)

    def on_change(self, change: TableChanged) -> None:
        table, draft = change.table, change.draft
        if not table.stakes.is_standalone:
            return
        if table.match:
            self._posted.pop(table.id, None)
        if draft is None or draft.calls or table.is_lobby or not table.is_active:
            self._posting.wake(table.id, after=POST_AFTER_SECONDS)
        if not wants_players(table):
            self._short_of_players.discard(table.id)
        elif table.id not in self._short_of_players:
            self._short_of_players.add(table.id)
            self._alerting.wake(table.id, after=ALERT_AFTER_SECONDS)

    async def _alert(self, table_id: str) -> None:
        """Store a mention for those who tapped Notify me and have not had one lately."""
        if table_id not in self._short_of_players:
            return
        table, now = await self._tables.get(table_id), self._tables.clock.now()
        since = now - COOLDOWN_SECONDS
        due = await self._store.rested_subscribers(table.guild_id, table.home_id, since)
        wanted = [user for user in due if not table.member(user) and user not in table.barred]
        if wanted and table_id in self._short_of_players:
            await self._store.alert(table.guild_id, table_id, wanted[:MOST_MENTIONS], since, now)
        # Post even if nobody is new: an earlier try may have failed after storing its mentions.
        self._posting.wake(table_id, after=POST_AFTER_SECONDS)

    async def _post_due(self, table_id: str) -> None:
        if not (owed := await self._store.of(table_id)) and table_id not in self._posted:
            return
        table = await self._tables.get(table_id)
        due = [call for call in owed if not must_wait(table, call)]
        await self._store.drop(table_id, (call for call in due if not is_still_wanted(table, call)))
        for reason in CallReason:
            calls = [call for call in due if call.reason is reason and is_still_wanted(table, call)]
            for start in range(0, len(calls), MOST_MENTIONS):
                await self._post(table, reason, calls[start : start + MOST_MENTIONS])
        if not table.is_active:
            for sent in self._posted.pop(table_id, ()):
                if table.came_to_nothing:
                    self._messenger.discard(sent)

    async def _post(self, table: Table, reason: CallReason, calls: list[Call]) -> None:
        user_ids = tuple(call.user_id for call in calls)
        channel_id = table.home_id if reason is CallReason.WANTED else table.channel_id
        state = table.is_active, len(table.players), price_of(table)
        nonce = nonce_for(table.id, *state, reason.value, user_ids)
        with unless_refused(f"a mention about table {table.id}"):
            sent = await self._messenger.send(
                channel_id, mention_screen(table, reason, user_ids), nonce=nonce
            )
            if table.is_active and not table.match:
                self._posted.setdefault(table.id, []).append(sent)
        await self._store.drop(table.id, calls)

    async def _give_up(self, table_id: str) -> None:
        self._posted.pop(table_id, None)
