"""A player's panel: getting one, and everything that can be tapped on it."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from functools import partial

from bot.games.cards import Cards, parse_cards
from bot.games.match import Match
from bot.games.moves import Move
from bot.games.scene import HandScene
from bot.locales.refusal import Refused
from bot.locales.text import Text
from bot.tables import play
from bot.tables.refusals import TableRefusal
from bot.tables.table import Table
from cogs.interaction.amounts import ask_amount, typed_move
from cogs.interaction.context import Context
from cogs.interaction.slash import slash
from cogs.interaction.tables import TableCog
from cogs.interaction.taps import parse_move, tap
from cogs.live.panels import PanelMessages
from cogs.messaging.screen import tap_id
from cogs.screens.panel import Picking, all_in_screen, lesson_due
from storage.stores.members import MemberStore


@dataclass(eq=False)
class PlayingCog(TableCog):
    panels: PanelMessages
    members: MemberStore

    @slash("hand", in_dms=True)
    async def hand(self, ctx: Context) -> None:
        await self.my_cards(ctx, await self.table_for(ctx))

    @tap("cards")
    async def my_cards(self, ctx: Context, table_id: str) -> None:
        await self.panels.open(await self.active_table(ctx, table_id), ctx)

    @tap("refresh")
    async def refresh(self, ctx: Context, table_id: str) -> None:
        table = await self.table_by_id(ctx, table_id)
        await self.panels.answer(table, ctx)

    @tap("move")
    async def move(self, ctx: Context, table_id: str, turn: int, *move: str) -> None:
        await self._answer_move(ctx, table_id, turn, parse_move(*move))

    @tap("sure")
    async def confirmed_move(self, ctx: Context, table_id: str, turn: int, *move: str) -> None:
        await self._answer_move(ctx, table_id, turn, parse_move(*move), sure=True)

    @tap("choose")
    async def choose_cards(self, ctx: Context, table_id: str, hand: int, cards: Cards) -> None:
        table = await self.table_by_id(ctx, table_id)
        await self.panels.answer(table, ctx, instead=Picking(hand, cards))

    @tap("pick")
    async def pick_cards(self, ctx: Context, table_id: str, turn: int, action: str) -> None:
        """This and `plan-pick` answer menus that an earlier release posted."""
        cards = parse_cards(" ".join(ctx.values))
        await self._answer_move(ctx, table_id, turn, Move(action, cards))

    @tap("typed")
    async def typed_amount(self, ctx: Context, table_id: str, turn: int) -> None:
        await self._answer_move(ctx, table_id, turn, partial(typed_move, ctx))

    @tap("amount")
    async def ask_amount(self, ctx: Context, table_id: str, turn: int) -> None:
        async with self.refusing_on_panel(ctx, table_id) as table:
            _, _, scene = _require_turn(table, ctx.user_id, turn)
            await ask_amount(ctx, scene, tap_id("typed", table_id, turn))

    @tap("hint")
    async def hint(self, ctx: Context, table_id: str, turn: int) -> None:
        async with self.refusing_on_panel(ctx, table_id) as table:
            if not table.stakes.is_for_fun:
                raise Refused(TableRefusal.HINTS_ARE_FOR_PRACTICE)
            match, _, _ = _require_turn(table, ctx.user_id, turn)
            await self.panels.answer(table, ctx, Text("panel-hint", reason=match.hint().reason))

    @tap("ahead")
    async def plan_ahead(self, ctx: Context, table_id: str, hand: int, wanted: bool) -> None:
        async with self.refusing_on_panel(ctx, table_id):
            table = await self.apply(ctx, table_id, play.plan_safe_move, hand, wanted)
            await self.panels.answer(table, ctx)

    @tap("plan-move")
    async def plan_move(self, ctx: Context, table_id: str, hand: int, *move: str) -> None:
        await self._plan(ctx, table_id, hand, parse_move(*move), True)

    @tap("plan")
    async def plan_action(
        self, ctx: Context, table_id: str, hand: int, action: str, wanted: bool
    ) -> None:
        await self._plan(ctx, table_id, hand, Move(action), wanted)

    @tap("plan-pick")
    async def plan_pick(self, ctx: Context, table_id: str, hand: int, action: str) -> None:
        cards = parse_cards(" ".join(ctx.values))
        await self._plan(ctx, table_id, hand, Move(action, cards), True)

    @tap("auto-play")
    async def turn_auto_play_on(self, ctx: Context, table_id: str) -> None:
        async with self.refusing_on_panel(ctx, table_id):
            ctx.preferences = await self.members.change_preferences(
                ctx.user_id, lambda stored: replace(stored, auto_play=True)
            )
            table = await self.apply(ctx, table_id, play.set_auto_play, True)
            await self.panels.answer(table, ctx, Text("panel-auto-play"))

    @tap("back")
    async def come_back(self, ctx: Context, table_id: str) -> None:
        table = await self.apply(ctx, table_id, play.come_back)
        await (self.panels.answer if ctx.is_on_private_message else self.panels.open)(table, ctx)

    @asynccontextmanager
    async def refusing_on_panel(self, ctx: Context, table_id: str) -> AsyncIterator[Table]:
        """A refusal is said on the panel itself, redrawn as the game now stands."""
        table = await self.table_by_id(ctx, table_id)
        try:
            yield table
        except Refused as refusal:
            if table.member(ctx.user_id) is None:
                raise
            latest = await self.tables.get(table_id)
            await self.panels.answer(latest, ctx, refusal.text)

    async def _plan(self, ctx: Context, table_id: str, hand: int, move: Move, wanted: bool) -> None:
        async with self.refusing_on_panel(ctx, table_id):
            table = await self.apply(ctx, table_id, play.plan_move, hand, move, wanted)
            await self.panels.answer(table, ctx)

    async def _answer_move(
        self,
        ctx: Context,
        table_id: str,
        turn: int,
        choice: Move | Callable[[HandScene], Move],
        sure: bool = False,
    ) -> None:
        """`choice` is the move, or reads a typed amount. `sure` skips the all-in question."""
        async with self.refusing_on_panel(ctx, table_id) as table:
            try:
                await self._confirm_and_apply(ctx, table, turn, choice, sure)
            except Refused:
                latest = await self.tables.get(table_id)
                if not _is_repeat_tap(latest, ctx.user_id, turn, choice):
                    raise
                await self.panels.answer(latest, ctx)

    async def _confirm_and_apply(
        self,
        ctx: Context,
        table: Table,
        turn: int,
        choice: Move | Callable[[HandScene], Move],
        sure: bool,
    ) -> None:
        match, seat, scene = _require_turn(table, ctx.user_id, turn)
        move = choice if isinstance(choice, Move) else choice(scene)
        if scene.all_in in scene.moves_for(move) and not sure:
            question = all_in_screen(table, move, scene, ctx.language, ctx.suit_emoji)
            await self.panels.answer(table, ctx, instead=question)
            return
        offer, auto_play = match.game.rules.offer(match.view(seat)), table.players[seat].auto_play
        lesson = lesson_due(scene, offer, auto_play, ctx.preferences.lessons)
        table = await self.apply(ctx, table.id, play.move, turn, move)
        ctx.learn(lesson)
        await self.panels.answer(table, ctx)


def _is_repeat_tap(table: Table, user_id: int, turn: int, choice: object) -> bool:
    """Whether this is a second tap on the move that they last made."""
    seat = table.seat_of(user_id)
    tapped = None if seat is None else table.players[seat].tapped
    return tapped is not None and (tapped.turn, tapped.move) == (turn, choice)


def _require_turn(table: Table, user_id: int, turn: int) -> tuple[Match, int, HandScene]:
    """An early look at whether this is their turn; a move is checked again under the lock."""
    seat, match = table.seat_of(user_id), table.match
    if not table.is_active:
        raise Refused(TableRefusal.TABLE_CLOSED)
    if seat is None or match is None:
        raise Refused(TableRefusal.NOT_SEATED)
    if turn != table.turn:
        raise Refused(TableRefusal.TURN_HAS_PASSED)
    match.require_turn(seat)
    return match, seat, table.game.wording.hand(match.view(seat))
