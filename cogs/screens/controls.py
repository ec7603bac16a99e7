"""A panel's buttons: those of the decision, and what a table adds to them."""

from dataclasses import dataclass

from bot.games.cards import Cards
from bot.games.moves import Move, Offer
from bot.games.scene import HandScene, Tone
from bot.locales.localizer import Localizer
from bot.tables.formats.fixed import was_last_hand
from bot.tables.readiness import result_seats, still_reading
from bot.tables.table import Player, Presence, Table
from cogs.messaging.screen import Button, Row, tap_id
from cogs.screens.decision import DecisionControls, DecisionIds, ahead_button, move_args
from cogs.screens.formats import screens_of
from cogs.screens.looking_back import last_hand_button


def move_id(name: str, table: Table, move: Move) -> str:
    return tap_id(name, table.id, table.turn, *move_args(move))


def refresh_button(table: Table, say: Localizer, label: str = "button-refresh") -> Button:
    return Button(say(label), tap_id("refresh", table.id))


@dataclass(frozen=True, slots=True)
class Controls:
    table: Table
    seat: int
    hand: HandScene
    offer: Offer  # empty off turn
    say: Localizer
    picked: Cards | None = None

    @property
    def decision(self) -> DecisionControls:
        table = self.table
        ids = DecisionIds(
            move=self._move_id,
            pick=lambda cards: tap_id("choose", table.id, self._hand_number, " ".join(cards)),
            back=tap_id("refresh", table.id),
            amount=tap_id("amount", table.id, table.turn),
        )
        return DecisionControls(
            self.hand, self.offer, self.say, ids, self.picked, table.plan_of(self.seat)
        )

    def rows(self) -> list[Row]:
        table, say, rows = self.table, self.say, list[Row]()
        if self._player.presence is Presence.AWAY:
            rows = [(Button(say("button-back"), tap_id("back", table.id), Tone.GO),)]
        elif self.seat in result_seats(table):
            beside = screens_of(table).result_buttons(table, self._player.user_id, say)
            rows = [(self._next_hand(), *beside)]
        elif self._player.presence is Presence.HERE:
            if (decision := self.decision).is_picking:
                return decision.rows()
            may_choose = self.offer != Offer() or self.hand.plans != Offer()
            rows = self._with_safe_move(decision.rows() if may_choose else [])
        rules = Button(say("button-rules"), tap_id("table-rules", table.id, 0))
        return [*rows, (self._extra_button(), rules, refresh_button(table, say))]

    @property
    def _player(self) -> Player:
        return self.table.players[self.seat]

    @property
    def _hand_number(self) -> int:
        assert self.table.match is not None
        return self.table.match.number

    def _move_id(self, move: Move) -> str:
        if move in self.hand.plans:
            return tap_id("plan-move", self.table.id, self._hand_number, *move_args(move))
        return move_id("move", self.table, move)

    def _with_safe_move(self, rows: list[Row]) -> list[Row]:
        if self.hand.ahead is None:
            return rows
        ahead_id = tap_id("ahead", self.table.id, self._hand_number, 1)
        ahead = ahead_button(self.say(self.hand.ahead), ahead_id, self._player.plans_safe_move)
        if rows and len(rows[-1]) < 5:
            return [*rows[:-1], (*rows[-1], ahead)]
        return [*rows, (ahead,)]

    def _next_hand(self) -> Button:
        is_last = was_last_hand(self.table)
        label = self.say("button-standings" if is_last else screens_of(self.table).next_button)
        button_id = tap_id("next-hand", self.table.id, self._hand_number)
        if self.seat in still_reading(self.table):
            return Button(label, button_id, Tone.MAIN)
        return Button(f"✓ {label}", button_id, enabled=False)

    def _extra_button(self) -> Button:
        """A phone's row has room for one such button. Undo is here so that no other moves."""
        table, say, number = self.table, self.say, self._hand_number
        if self.hand.ahead and self._player.plans_safe_move:
            return Button(say("button-undo"), tap_id("ahead", table.id, number, 0))
        if (plan := table.plan_of(self.seat)) and plan in self.hand.plans:
            return Button(say("button-undo"), tap_id("plan", table.id, number, plan.action, 0))
        if self.offer.only_move and not self._player.auto_play:
            return Button(say("button-auto-play"), tap_id("auto-play", table.id))
        if self.offer != Offer() and table.stakes.is_for_fun and table.game.hint:
            return Button(say("button-hint"), tap_id("hint", table.id, table.turn))
        return last_hand_button(table, say)
