"""The panels that this process keeps level with the game, one for each player."""

import logging
from collections import deque
from contextlib import AbstractContextManager
from dataclasses import dataclass, field

from bot.tables.schedule import awaited_seat
from bot.tables.service import TableService
from bot.tables.table import Table
from cogs.live.chatter import Chatter, is_buried
from cogs.live.redraws import TABLE_YIELD_SECONDS, Redraws
from cogs.live.reminders import Reminders
from cogs.messaging.messenger import Messenger, NotEditable
from cogs.messaging.network import UNREACHABLE, is_refusal
from cogs.messaging.posted import PostedMessage, TableSlot
from cogs.messaging.scheduler import RedrawScheduler
from cogs.messaging.screen import Screen
from cogs.messaging.sent import SentMessage
from cogs.messaging.suit_emoji import SuitEmoji
from cogs.screens.panel import Reader, panel_screen
from storage.stores.posts import PostStore

log = logging.getLogger(__name__)

Key = tuple[str, int]  # a table and a member
DM_SLOT = "dm:"  # followed by the member's id
DM_SHARD = 0  # Discord sends every tap in a DM there
# After a shared 429, a panel off turn is delayed by that wait, up to this, for each panel there.
MOST_EDIT_SECONDS = 6.0
OFF_TURN_YIELD_SECONDS = 30.0
# With three panels or more, automatic moves are shown two at a time. More could hide a trick.
MERGE_SECONDS = 1.3


@dataclass(slots=True)
class Panel:
    """`answer`, such as a notice or a question, is displayed until `rendered` changes."""

    table: Table
    reader: Reader
    message: SentMessage
    rendered: Screen | None = None
    answer: Screen | None = None
    replaced_id: int | None = None  # of the panel before it
    placed_in_turn: int | None = None  # it is not moved again in this turn
    chatter: deque[int] = field(default_factory=deque)

    @property
    def key(self) -> Key:
        return self.table.id, self.reader.user_id

    @property
    def is_on_turn(self) -> bool:
        seat = self.table.to_act
        return seat is not None and self.table.players[seat].user_id == self.reader.user_id

    @property
    def is_at_result(self) -> bool:
        return self.table.match is not None and bool(self.table.match.settled)

    @property
    def is_buried(self) -> bool:
        return is_buried(self.message.message_id, self.chatter)

    @property
    def is_done(self) -> bool:
        return not self.table.is_active or not self.table.is_present(self.reader.user_id)


@dataclass(eq=False)
class LivePanels:
    _tables: TableService
    _posts: PostStore
    _messenger: Messenger
    _suit_emoji: SuitEmoji
    _reminders: Reminders
    _chatter: Chatter
    _scheduler: RedrawScheduler

    def __post_init__(self) -> None:
        self._panels: dict[str, dict[int, Panel]] = {}
        self._posted: dict[Key, PostedMessage] = {}
        self._redraws = Redraws(
            self._scheduler, self._draw, self._forget, OFF_TURN_YIELD_SECONDS, self._hurried_yield
        )

    def get(self, key: Key) -> Panel | None:
        return self._panels.get(key[0], {}).get(key[1])

    def has_replaced(self, key: Key, message_id: int) -> bool:
        return (panel := self.get(key)) is not None and panel.replaced_id == message_id

    def latest(self, table: Table) -> Table:
        others = [panel.table for panel in self._panels.get(table.id, {}).values()]
        live = self._tables.live.get(table.id, table)
        return max(table, live, *others, key=lambda candidate: candidate.version)

    def answering(self, key: Key) -> AbstractContextManager[None]:
        return self._redraws.answering(key)

    def hurry(self, key: Key) -> None:
        self._redraws.hurry(key)

    def watch(self, table: Table) -> None:
        panels = list(self._panels.get(table.id, {}).values())
        merges = (
            len(panels) > 2
            and self._moves_by_itself(table)
            and self._moves_by_itself(panels[0].table)
        )
        for panel in panels:
            is_new_turn, panel.table = panel.table.turn != table.turn, table
            if merges:
                self._redraws.wake(
                    panel.key, after=max(MERGE_SECONDS, self._rate_limit_delay(panel))
                )
            else:
                self._request(panel, is_new_result=is_new_turn and panel.is_at_result)

    def follow_table(self, table: Table, message_id: int) -> None:
        """The table was reposted as a turn began, and may have buried that player's panel."""
        self._chatter.note(table.channel_id, message_id, fills_screen=True)
        for panel in self._panels.get(table.id, {}).values():
            if panel.is_on_turn and panel.table.turn == table.turn:
                panel.placed_in_turn = None
                self._redraws.hurry(panel.key)

    async def on_record(self, key: Key) -> PostedMessage:
        """The panel by DM that is on record now. Another process may have posted it."""
        posted = self._new_posted(key, is_new=False)
        await posted.load()
        return posted

    def put(self, panel: Panel, loaded: PostedMessage | None = None) -> None:
        def look_again() -> None:
            if (current := self.get(panel.key)) and current.message is panel.message:
                self._redraws.hurry(panel.key)

        posted = loaded or self._posted.get(panel.key) or self._new_posted(panel.key, is_new=True)
        posted.adopt(panel.message)
        self._posted[panel.key] = posted
        self._panels.setdefault(panel.table.id, {})[panel.reader.user_id] = panel
        panel.chatter = self._chatter.follow(panel.message.channel_id)
        panel.message.on_late_write = look_again

    async def adopt(self, panel: Panel) -> None:
        """Its member has just been shown this panel, which takes the place of any other."""
        drawn, known = panel.table, self.get(panel.key)
        panel.placed_in_turn = drawn.turn
        if known:
            is_same = known.message.message_id == panel.message.message_id
            panel.replaced_id = known.replaced_id if is_same else known.message.message_id
        self.put(panel)
        posted = self._posted[panel.key]
        if is_intact := panel.message.shown is not None:
            self._note_shown(panel, drawn)
        # The game may have moved, or even ended, while Discord was being answered.
        panel.table = self.latest(await self._tables.get(drawn.id) if drawn.is_active else drawn)
        if not is_intact:
            self._redraws.hurry(panel.key)
        elif panel.table is not drawn or panel.is_done:
            self._request(panel)
        elif self.get(panel.key) is panel and panel.message.shown is not None:
            self._redraws.cancel(panel.key)  # the answer was up to date
        await posted.save()

    def _new_posted(self, key: Key, is_new: bool) -> PostedMessage:
        record = TableSlot(self._posts, key[0], f"{DM_SLOT}{key[1]}")
        return PostedMessage(self._messenger, record, is_new)

    def _request(self, panel: Panel, is_new_result: bool = False) -> None:
        """Under load or a rate limit the others wait, but never the player on turn.

        Nor does a result wait long under load, since the next deal would take its place unseen.
        """
        wait = self._rate_limit_delay(panel)
        if panel.is_on_turn or (is_new_result and not wait):
            self._redraws.hurry(panel.key)
        else:
            self._redraws.wake(panel.key, after=wait)

    def _moves_by_itself(self, table: Table) -> bool:
        """Whether its hand is about to move on by itself."""
        is_in_hand = table.is_active and table.match is not None and not table.match.settled
        return is_in_hand and awaited_seat(table) is None

    def _rate_limit_delay(self, panel: Panel) -> float:
        wait = min(self._messenger.shared_wait(panel.message.channel_id), MOST_EDIT_SECONDS)
        return wait * len(self._panels.get(panel.table.id, ()))

    def _hurried_yield(self, key: Key) -> float:
        return 0 if (panel := self.get(key)) and panel.is_on_turn else TABLE_YIELD_SECONDS

    def _note_shown(self, panel: Panel, table: Table) -> None:
        dm = None if panel.message.ephemeral else (panel.message.channel_id, panel.reader.language)
        self._reminders.note_panel(table, panel.reader.user_id, dm)

    async def _draw(self, key: Key) -> None:
        if (panel := self.get(key)) is None:
            return
        table, is_done = panel.table, panel.is_done
        panel.reader = panel.reader.at(table)
        if (screen := panel_screen(table, panel.reader, self._suit_emoji)) != panel.rendered:
            panel.rendered, panel.answer = screen, None
        if await self._repost_if_buried(panel, screen):
            return
        try:
            await self._edit(panel, panel.answer or screen)
        except NotEditable:
            is_done = not await self._send_again(panel)
        else:
            if panel.message.shown is not None and not panel.is_buried:
                self._note_shown(panel, table)
            is_done = is_done and not panel.message.writes_under_way and key not in self._redraws
        if is_done and self.get(key) is panel:
            await self._posted[key].release()
            if self.get(key) is panel:
                await self._forget(key)

    async def _edit(self, panel: Panel, screen: Screen) -> None:
        if screen == panel.message.shown:
            return
        if not panel.message.ephemeral and DM_SHARD not in self._tables.shards.ids:
            # Another process answers this panel's taps, and may have replaced its picture.
            panel.message.picture = None
        await self._messenger.edit(panel.message, screen)

    async def _repost_if_buried(self, panel: Panel, screen: Screen) -> bool:
        """Repost a buried panel, but only as its turn starts: later it may be being tapped."""
        table, message = panel.table, panel.message
        if not panel.is_on_turn or panel.placed_in_turn == table.turn:
            return False
        panel.placed_in_turn = table.turn
        if not (panel.is_buried and message.token) or awaited_seat(table) is None:
            return False
        if not self._messenger.is_live(message.token, for_seconds=60):
            return False
        try:
            sent = await self._messenger.send_private(message.channel_id, screen, message.token)
        except UNREACHABLE as error:
            log.info("A buried panel of table %s stays where it is: %r", table.id, error)
            return False
        await self.adopt(Panel(table, panel.reader, sent, screen))
        return True

    async def _send_again(self, panel: Panel) -> bool:
        """Replace a DM panel that cannot be edited. False if there is to be none."""
        if panel.message.ephemeral or panel.is_done or self.get(panel.key) is not panel:
            return False
        table, posted = panel.table, self._posted[panel.key]
        stored = await self.on_record(panel.key)
        if stored.message and stored.message.message_id != panel.message.message_id:
            self.put(Panel(self.latest(table), panel.reader, stored.message), stored)
            self._redraws.hurry(panel.key)
            return True
        screen = panel_screen(table, panel.reader, self._suit_emoji)
        try:
            sent = await posted.post(panel.message.channel_id, screen)
        except UNREACHABLE as error:
            if is_refusal(error):
                return False
            raise
        await self.adopt(Panel(table, panel.reader, sent, screen))
        return True

    async def _forget(self, key: Key) -> None:
        panels = self._panels.get(key[0], {})
        panels.pop(key[1], None)
        self._posted.pop(key, None)
        if not panels:
            self._panels.pop(key[0], None)
