"""A player's panel: getting one, and everything that can be tapped on it."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import replace

from discord import ui

from bot.economy.amounts import parse_amount
from bot.games.cards import parse_cards
from bot.games.match import Match
from bot.games.moves import Amount, Move, MoveRefusal
from bot.games.scene import AmountButton, HandScene
from bot.locales.refusal import Refused
from bot.locales.text import Text
from bot.tables import play
from bot.tables.refusals import TableRefusal
from bot.tables.table import Table
from cogs.kit.room import RoomBot, tap
from cogs.kit.screen import tap_id
from cogs.kit.slash import slash
from cogs.kit.table_cog import TableCog
from cogs.kit.visit import Visit
from cogs.screens.panel import all_in_screen, move_from_id
from storage.errors import Unavailable


class Playing(TableCog):
    @slash("hand", in_dms=True)
    async def hand(self, visit: Visit) -> None:
        await self.my_cards(visit, await self.table_for(visit))

    @tap("cards")
    async def my_cards(self, visit: Visit, table_id: str) -> None:
        async with self.at(visit, table_id) as table:
            if not table.is_open:
                raise Refused(TableRefusal.TABLE_CLOSED)
            await self.room.panels.open(table, visit)

    @tap("refresh")
    async def refresh(self, visit: Visit, table_id: str) -> None:
        async with self.at(visit, table_id) as table:
            await self.room.panels.answer(table, visit)

    @tap("move")
    async def move(self, visit: Visit, table_id: str, turn: str, *move: str) -> None:
        await self._play(visit, table_id, int(turn), lambda _: move_from_id(*move))

    @tap("sure")
    async def confirmed_move(self, visit: Visit, table_id: str, turn: str, *move: str) -> None:
        await self._play(visit, table_id, int(turn), lambda _: move_from_id(*move), sure=True)

    @tap("pick")
    async def pick_cards(self, visit: Visit, table_id: str, turn: str, action: str) -> None:
        cards = parse_cards(" ".join(visit.values))
        await self._play(visit, table_id, int(turn), lambda _: Move(action, cards))

    @tap("typed")
    async def typed_amount(self, visit: Visit, table_id: str, turn: str) -> None:
        def read(hand: HandScene) -> Move:
            offer, _ = _amount_offer(hand)
            return Move(offer.action, number=parse_amount(visit.values[0], offer.least, offer.most))

        await self._play(visit, table_id, int(turn), read)

    @tap("amount")
    async def ask_amount(self, visit: Visit, table_id: str, turn: str) -> None:
        async with self.on_panel(visit, table_id) as table:
            _, _, hand = _turn_of(table, visit.user_id, int(turn))
            (offer, label), say = _amount_offer(hand), visit.voice()
            modal = ui.Modal(title=say(label), custom_id=tap_id("typed", table_id, turn))
            box: ui.TextInput[ui.Modal] = ui.TextInput(custom_id="amount", max_length=24)
            box.placeholder = say("amount-example", least=offer.least)
            question = say("amount-question", least=offer.least, most=offer.most)
            await visit.ask(modal.add_item(ui.Label(text=question, component=box)))

    @tap("hint")
    async def hint(self, visit: Visit, table_id: str, turn: str) -> None:
        async with self.on_panel(visit, table_id) as table:
            if not table.is_practice:
                raise Refused(TableRefusal.HINTS_ARE_FOR_PRACTICE)
            match, seat, _ = _turn_of(table, visit.user_id, int(turn))
            hint = await self.room.thinker.hint(match, seat)
            _turn_of(table := await self.room.tables.get(table_id), visit.user_id, int(turn))
            notice = Text("panel-hint", reason=hint.reason) if hint else Text("try-again")
            await self.room.panels.answer(table, visit, notice)

    @tap("ahead")
    async def plan_ahead(self, visit: Visit, table_id: str, hand: str, wanted: str) -> None:
        async with self.on_panel(visit, table_id):
            table = await self.room.tables.apply(
                table_id, play.plan_safe_move, visit.user_id, int(hand), wanted == "1"
            )
            await self.room.panels.answer(table, visit)

    @tap("back")
    async def come_back(self, visit: Visit, table_id: str) -> None:
        async with self.at(visit, table_id):
            table = await self.room.tables.apply(table_id, play.come_back, visit.user_id)
            tapped = visit.interaction.message
            on_panel = visit.in_dm or (tapped is not None and tapped.flags.ephemeral)
            await (self.room.panels.answer if on_panel else self.room.panels.open)(table, visit)

    @asynccontextmanager
    async def on_panel(self, visit: Visit, table_id: str) -> AsyncIterator[Table]:
        """A refusal is said on the panel itself, redrawn as the game now stands."""
        async with self.at(visit, table_id) as table:
            try:
                yield table
            except Refused as refusal:
                if table.seat_of(visit.user_id) is None:
                    raise
                latest = await self.room.tables.get(table_id)
                await self.room.panels.answer(latest, visit, refusal.text)

    async def _play(
        self,
        visit: Visit,
        table_id: str,
        turn: int,
        read: Callable[[HandScene], Move],
        sure: bool = False,
    ) -> None:
        async with self.on_panel(visit, table_id) as table:
            match, seat, hand = _turn_of(table, visit.user_id, turn)
            move = read(hand)
            if move == hand.all_in and not sure:
                stack = next(entry.stack for entry in match.scene.seats if entry.seat == seat)
                question = all_in_screen(table, move, stack, hand, visit.voice(table.settings.deck))
                await self.room.panels.answer(table, visit, instead=question)
                return
            table = await self.room.tables.apply(table_id, play.move, visit.user_id, turn, move)
            known = visit.preferences
            if hand.lesson:
                visit.preferences = replace(known, lessons=known.lessons | {hand.lesson.name})
            await self.room.panels.answer(table, visit)
            if visit.preferences != known:
                # The move stands, so a lesson shown once more is no cause for a complaint.
                with suppress(Unavailable):
                    members = self.room.repository.members
                    await members.set_preferences(visit.user_id, visit.preferences)


def _turn_of(table: Table, user_id: int, turn: int) -> tuple[Match, int, HandScene]:
    """An early look at whether this is their turn; a move is checked again under the lock."""
    seat, match = table.seat_of(user_id), table.match
    if not table.is_open:
        raise Refused(TableRefusal.TABLE_CLOSED)
    if seat is None or match is None:
        raise Refused(TableRefusal.NOT_SEATED)
    if turn != table.turn:
        raise Refused(TableRefusal.TURN_HAS_PASSED)
    match.require_turn(seat)
    return match, seat, table.game.wording.hand(match.view(seat))


def _amount_offer(hand: HandScene) -> tuple[Amount, Text]:
    for row in hand.rows:
        for control in row if isinstance(row, tuple) else ():
            if isinstance(control, AmountButton):
                return control.offer, control.title or control.label
    raise Refused(MoveRefusal.NOT_OFFERED)


async def setup(bot: RoomBot) -> None:
    await bot.add_cog(Playing(bot))
