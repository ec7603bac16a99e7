"""A panel's buttons and menus.

A finger may come down twice. So once a player has moved, nothing that one tap would set off
appears until their next turn: what they may choose ahead is then offered in menus alone.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from bot.games.cards import Card, Cards, parse_cards
from bot.games.moves import Move, Offer
from bot.games.scene import AmountButton, CardPicker, HandScene, MoveButton, Tone
from bot.locales.localizer import Localizer, card_index
from bot.pictures.picture import nameless
from bot.tables.formats.fixed import was_last_hand
from bot.tables.readiness import readers, still_reading
from bot.tables.table import Player, Presence, Table
from cogs.messaging.screen import Button, Menu, Option, Row, tap_id
from cogs.screens.common import dotted
from cogs.screens.formats import screens_of
from cogs.screens.looking_back import last_hand_button


def move_id(name: str, table: Table, move: Move) -> str:
    return tap_id(name, table.id, table.turn, move.action, " ".join(move.cards), move.number)


def move_from_id(action: str, cards: str, number: str) -> Move:
    return Move(action, parse_cards(cards), int(number))


def refresh_button(table: Table, say: Localizer) -> Button:
    return Button(say("button-refresh"), tap_id("refresh", table.id))


@dataclass(frozen=True, slots=True)
class Controls:
    table: Table
    seat: int
    hand: HandScene
    offer: Offer  # empty off turn
    say: Localizer

    @property
    def offers_auto_play(self) -> bool:
        return self.offer.only_move is not None and not self._player.auto_play

    def rows(self) -> Iterator[Row | Menu]:
        if self._player.presence is Presence.AWAY:
            yield (Button(self.say("button-back"), tap_id("back", self.table.id), Tone.GO),)
        elif self.seat in readers(self.table):
            beside = screens_of(self.table).result_buttons
            yield self._next_hand(), *beside(self.table, self._player.user_id, self.say)
        elif self._player.presence is Presence.HERE:
            yield from self._decision()
        rules = Button(self.say("button-rules"), tap_id("rules", self.table.game.key))
        yield self._help(), rules, refresh_button(self.table, self.say)

    @property
    def _player(self) -> Player:
        return self.table.players[self.seat]

    @property
    def _hand_number(self) -> int:
        assert self.table.match is not None
        return self.table.match.number

    def _decision(self) -> list[Row | Menu]:
        rows = [
            tuple(map(self._button, row)) if isinstance(row, tuple) else self._menu(row)
            for row in self.hand.rows
        ]
        if (ahead := self._safe_move_ahead()) is None:
            return rows
        if isinstance(ahead, Menu):
            return [*rows, ahead]
        if rows and isinstance(last := rows[-1], tuple) and len(last) < 5:
            return [*rows[:-1], (*last, ahead)]
        return [*rows, (ahead,)]

    def _button(self, control: MoveButton | AmountButton) -> Button:
        table, say = self.table, self.say
        if isinstance(control, AmountButton):
            least = Move(control.offer.action, number=control.offer.least)
            button_id = tap_id("amount", table.id, table.turn)
            return Button(say(control.label), button_id, enabled=least in self.offer)
        move = control.move
        if move in self.hand.plans and not move.cards:
            plan = table.plan_of(self.seat)
            button_id = tap_id("plan", table.id, self._hand_number, move.action, int(plan != move))
            enabled = plan is not None or not self.hand.has_moved
            words = move_button(control, button_id, enabled, say).label
            return replace(_switch(words, button_id, plan == move), enabled=enabled)
        return move_button(control, move_id("move", table, move), self._may_make(move), say)

    def _menu(self, picker: CardPicker) -> Menu:
        table, say, action = self.table, self.say, picker.offer.action
        plan = table.plan_of(self.seat) or Move(action)
        if Move(action) in self.hand.plans:
            menu_id, enabled = tap_id("plan-pick", table.id, self._hand_number, action), True
        else:
            menu_id = tap_id("pick", table.id, table.turn, action)
            enabled = self._may_make(Move(action))
        return replace(card_menu(picker, menu_id, say, plan.cards), enabled=enabled)

    def _may_make(self, move: Move) -> bool:
        return self.hand.moves_for(move)[0] in self.offer

    def _safe_move_ahead(self) -> Button | Menu | None:
        if self.hand.ahead is None:
            return None
        label, planned = self.say(self.hand.ahead), self._player.plans_safe_move
        ahead_id = tap_id("ahead", self.table.id, self._hand_number, int(not planned))
        if planned or not self.hand.has_moved:
            return _switch(label, ahead_id, planned)
        return Menu(self.say("panel-choose-ahead"), ahead_id, (Option(label, "safe"),))

    def _next_hand(self) -> Button:
        is_last = was_last_hand(self.table)
        label = self.say("button-standings" if is_last else screens_of(self.table).next_button)
        button_id = tap_id("next-hand", self.table.id, self._hand_number)
        if self.seat in still_reading(self.table):
            return Button(label, button_id, Tone.MAIN)
        return Button(f"✓ {label}", button_id, enabled=False)

    def _help(self) -> Button:
        """A phone's row has room for one of these."""
        table, say = self.table, self.say
        if self.offers_auto_play:
            return Button(say("button-auto-play"), tap_id("auto-play", table.id))
        if self.offer != Offer() and table.stakes.is_for_fun and table.game.hint:
            return Button(say("button-hint"), tap_id("hint", table.id, table.turn))
        return last_hand_button(table, say)


def move_button(control: MoveButton, button_id: str, enabled: bool, say: Localizer) -> Button:
    if not isinstance(label := control.label, Card):
        return Button(nameless(say)(label), button_id, control.tone, enabled)
    emoji = _emoji(label, say)
    words = card_index(label, say.deck) if emoji else say.card(label)
    return Button(words, button_id, Tone.MAIN if enabled else control.tone, enabled, emoji)


def card_menu(picker: CardPicker, menu_id: str, say: Localizer, chosen: Cards = ()) -> Menu:
    options = tuple(
        Option(_full_name(card, say), card, _emoji(card, say), chosen=card in chosen)
        for card in picker.offer.cards
    )
    return Menu(say(picker.prompt), menu_id, options, len(options))


def _switch(label: str, button_id: str, on: bool) -> Button:
    return Button(f"✓ {label}", button_id, Tone.GO) if on else Button(label, button_id)


def _full_name(card: Card, say: Localizer) -> str:
    """With its index, unless the name begins with it: the picture shows a knight as 11."""
    name, index = nameless(say).card(card).capitalize(), card_index(card, say.deck)
    return name if card.is_joker or name.startswith(index) else dotted(index, name)


def _emoji(card: Card, say: Localizer) -> str:
    return say.emoji_of(card.suit) if card.suit else ""
