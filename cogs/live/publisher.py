"""The public side of each table: its one message, and the mention of whoever is slow."""

import logging
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

import discord

from bot.locales.refusal import Refused
from bot.tables import play
from bot.tables.table import Table
from cogs.kit.courier import Code, OutOfReach, Placed, Token
from cogs.kit.screen import Screen
from cogs.kit.visit import Visit
from cogs.live.redraws import Redraws
from cogs.screens.public import public_screen, reminder_screen
from storage.records import Post

if TYPE_CHECKING:
    from cogs.kit.room import Room

log = logging.getLogger(__name__)

TABLE, REMINDER, LITTER = "table", "reminder", "litter"
BURIED_UNDER = 12
# Between hands a repost disturbs least, so a token this near its end is renewed then.
RENEW_WITHIN_SECONDS = 180
_LOST = (Code.UNKNOWN_CHANNEL, Code.MISSING_ACCESS, Code.MISSING_PERMISSIONS, Code.LOCKED_THREAD)


@dataclass(slots=True)
class Spot:
    """What is known of a table's messages. Only their ids outlive the process."""

    table: Table
    recalled: bool = False
    message: Placed | None = None
    shown: Screen | None = None
    stored_id: int | None = None
    reminder: Placed | None = None
    reminder_turn: int = 0
    reminder_shown: Screen | None = None
    litter: list[Placed] = field(default_factory=list)  # replaced, and still to be taken down
    spare: Token | None = None  # of the latest interaction in the channel
    chatter: int = 0
    may_attach: bool = True

    def adopt(self, message: Placed, screen: Screen) -> None:
        if self.message:
            self.litter.append(self.message)
        self.message, self.shown, self.chatter = message, screen, 0


class Publisher:
    def __init__(self, room: "Room") -> None:
        self._room = room
        self._spots: dict[str, Spot] = {}
        self._by_channel: dict[int, Spot] = {}
        self._redraws: Redraws[str] = Redraws(room, self._draw, self._give_up, longest_rest=0.5)
        room.tables.watchers.append(self.watch)

    def watch(self, table: Table) -> None:
        self._spot(table)
        self._redraws.request(table.id)

    def lend(self, table: Table, visit: Visit) -> None:
        """Keep an answered interaction's token, to post with it free of the global limit."""
        if (spot := self._spots.get(table.id)) and visit.channel_id == table.channel_id:
            spot.spare, spot.may_attach = visit.token, visit.may_attach

    def note_chatter(self, channel_id: int) -> None:
        if spot := self._by_channel.get(channel_id):
            spot.chatter += 1
            if spot.chatter == BURIED_UNDER:
                self._redraws.request(spot.table.id)

    def note_deletion(self, channel_id: int, message_ids: set[int]) -> None:
        spot = self._by_channel.get(channel_id)
        if spot and spot.message and spot.message.message_id in message_ids:
            spot.message = None
            self._redraws.request(spot.table.id)

    async def repost(self, table: Table, visit: Visit) -> None:
        """Answer with the table, which replaces its earlier message."""
        async with self._redraws.locks[table.id]:
            spot = await self._recalled(self._spot(table))
            spot.may_attach = visit.may_attach
            screen = self._screen(spot)
            spot.adopt(await visit.reply(screen, public=True), screen)
        self._redraws.request(table.id)

    async def answer(self, table: Table, visit: Visit) -> None:
        """Answer a tap on the table's message by redrawing it, which also renews its token."""
        async with self._redraws.locks[table.id]:
            spot, tapped = self._spots.get(table.id), visit.interaction.message
            if spot and spot.message and tapped and tapped.id == spot.message.message_id:
                spot.may_attach = visit.may_attach
                screen = self._screen(spot)
                placed = await visit.update(screen, spot.message.picture)
                if spot.message:  # not deleted meanwhile
                    spot.message, spot.shown = placed, screen

    def _spot(self, table: Table) -> Spot:
        spot = self._spots.setdefault(table.id, Spot(table))
        if table.version >= spot.table.version:
            spot.table = table
        if spot.table.is_open:
            self._by_channel[table.channel_id] = spot
        return spot

    def _screen(self, spot: Spot) -> Screen:
        screen = public_screen(spot.table, self._room.emblems)
        return screen if spot.may_attach else screen.without_picture()

    async def _recalled(self, spot: Spot) -> Spot:
        if not spot.recalled:
            for post in await self._room.repository.posts.of(spot.table.id):
                placed = Placed(post.channel_id, post.message_id)
                if post.slot == TABLE:
                    spot.message, spot.stored_id = placed, post.message_id
                elif post.slot == REMINDER:
                    spot.reminder, spot.reminder_turn = placed, post.turn
                elif post.slot == LITTER:
                    spot.litter.append(placed)
                else:
                    await self._room.panels.recall(spot.table, post)
            # A crash between the two writes of `_tidy` leaves the live message listed as litter.
            spot.litter = [old for old in spot.litter if old.message_id != spot.stored_id]
            spot.recalled = True
        return spot

    async def _draw(self, table_id: str) -> None:
        if (spot := self._spots.get(table_id)) is None:
            return
        table = (await self._recalled(spot)).table
        # A closed table with no message left on record has had its last word already.
        if not table.abandoned and (table.is_open or spot.stored_id or spot.message):
            try:
                await self._draw_table(spot)
                await self._draw_reminder(spot)
            except discord.HTTPException as error:
                if error.code not in _LOST:
                    raise
                log.warning("Table %s has lost its channel: %s", table_id, error)
                await self._give_up(table_id)
                return
        if not table.is_open:
            await self._forget(spot)

    async def _draw_table(self, spot: Spot) -> None:
        courier, screen = self._room.courier, self._screen(spot)
        if screen != spot.shown or spot.message is None or spot.chatter >= BURIED_UNDER:
            spot.shown = None
            if spot.message and not self._wants_repost(spot):
                with suppress(OutOfReach):
                    await courier.edit(spot.message, screen)
                    spot.shown = screen
            if spot.shown is None:
                placed = await courier.send(spot.table.channel_id, screen, spot.spare)
                spot.adopt(placed, screen)
        await self._tidy(spot)

    def _wants_repost(self, spot: Spot) -> bool:
        assert spot.message is not None
        courier, match = self._room.courier, spot.table.match
        margin = RENEW_WITHIN_SECONDS if match and match.settled else 0
        expiring = spot.table.is_open and not courier.is_live(spot.message.token, margin)
        renewable = courier.is_live(spot.spare, 2 * RENEW_WITHIN_SECONDS)
        return spot.chatter >= BURIED_UNDER or (expiring and renewable)

    async def _tidy(self, spot: Spot) -> None:
        """Store the message's id and take down its forerunners, in a crash-proof order."""
        if (message := spot.message) and message.message_id != spot.stored_id:
            if spot.litter:
                await self._remember(spot, LITTER, spot.litter[-1])
            await self._remember(spot, TABLE, message)
            spot.stored_id = message.message_id
        while spot.litter:
            await self._room.courier.delete(spot.litter[-1])
            await self._room.repository.posts.drop(spot.table.id, LITTER)
            spot.litter.pop()

    async def _draw_reminder(self, spot: Spot) -> None:
        table, courier = spot.table, self._room.courier
        wanted = table.reminded and table.to_act is not None
        if spot.reminder and not (wanted and spot.reminder_turn == table.turn):
            await courier.delete(spot.reminder)
            await self._room.repository.posts.drop(table.id, REMINDER)
            spot.reminder = None
        if not wanted or (screen := reminder_screen(table)) == spot.reminder_shown:
            return
        if spot.reminder_turn != table.turn:
            spot.reminder = await courier.send(table.channel_id, screen, spot.spare)
            spot.reminder_turn = table.turn
            await self._remember(spot, REMINDER, spot.reminder, table.turn)
        elif spot.reminder:
            # The clock was restarted. An edit shows the new deadline and pings nobody again.
            with suppress(OutOfReach):
                await courier.edit(spot.reminder, screen)
        spot.reminder_shown = screen

    async def _remember(self, spot: Spot, slot: str, placed: Placed, turn: int = 0) -> None:
        post = Post(slot, placed.channel_id, placed.message_id, turn)
        await self._room.repository.posts.put(spot.table.id, post)

    async def _give_up(self, table_id: str) -> None:
        """A table that cannot be shown cannot be played."""
        spot = self._spots[table_id]
        if not spot.table.is_open:
            await self._forget(spot)
            return
        with suppress(Refused):
            await self._room.tables.apply(table_id, play.abandon)

    async def _forget(self, spot: Spot) -> None:
        await self._room.repository.posts.drop(spot.table.id)
        del self._spots[spot.table.id]
        if self._by_channel.get(spot.table.channel_id) is spot:
            del self._by_channel[spot.table.channel_id]
