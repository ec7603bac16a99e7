"""The buttons of a player's next decision, in any game, at a table or away from one.

There is no menu, since an edit resets a phone's ticks and closing one submits it. Cards are
picked with buttons, whose ids carry the cards picked so far. A button that has been chosen is
disabled and stays where it is, so that a repeated tap changes nothing.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from bot.games.cards import Card, Cards
from bot.games.moves import Move, Offer
from bot.games.scene import AmountButton, CardPicker, HandScene, MoveButton, TableScene, Tone
from bot.locales.localizer import Localizer, card_index
from bot.locales.text import InType
from bot.pictures.picture import nameless
from cogs.messaging.screen import Button, Row


def move_args(move: Move) -> tuple[str, str, int]:
    """The end of a button's id, which `parse_move` reads."""
    return move.action, " ".join(move.cards), move.number


@dataclass(frozen=True, slots=True)
class DecisionIds:
    """The ids for a decision's buttons, which must all differ."""

    move: Callable[[Move], str]  # makes the move, or plans it
    pick: Callable[[Cards], str]  # shows the decision again, with these cards as `picked`
    back: str  # shows it again with `picked` None
    amount: str = ""  # opens the box for an amount


@dataclass(frozen=True, slots=True)
class DecisionControls:
    hand: HandScene
    offer: Offer  # empty off turn
    say: Localizer
    ids: DecisionIds
    picked: Cards | None = None  # None unless the player is picking cards one by one
    planned: Move | None = None

    @property
    def is_picking(self) -> bool:
        """While cards are being picked, the rows end with Back and need no row under them."""
        return self.picked is not None and self.hand.picker is not None

    @property
    def prompt(self) -> str:
        prompt = "pick-prompt" if self.is_picking else self.hand.prompt
        return f"**{self.say(prompt)}**" if prompt else ""

    def rows(self) -> list[Row]:
        if self.is_picking:
            assert self.hand.picker and self.picked is not None
            return self._picking(self.hand.picker, self.picked)
        return [row for row in self._usual_rows() if row]

    def _usual_rows(self) -> Iterator[Row]:
        """The Choose button goes beside the button that keeps every card, if there is one."""
        picker = self.hand.picker
        keep = picker and Move(picker.offer.action)
        choose = Button(self.say("button-choose"), self.ids.pick(())) if picker else None
        for row in self.hand.rows:
            if isinstance(row, CardPicker):
                cards = self.planned.cards if self.planned and self.planned.cards else row.usual
                yield (self._change(row, cards),) if cards else ()
                continue
            buttons = []
            for control in row:
                buttons.append(self._button(control))
                if choose and isinstance(control, MoveButton) and control.move == keep:
                    buttons.append(choose)
                    choose = None
            yield tuple(buttons)
        yield (choose,) if choose else ()

    def _picking(self, picker: CardPicker, picked: Cards) -> list[Row]:
        say, held = self.say, picker.offer.cards
        picked = tuple(card for card in held if card in picked)

        def card_button(card: Card) -> Button:
            if card in picked:
                # It is never tapped, but its id must differ from the others'.
                unique = self.ids.pick((card, card))
                return _card_button(card, unique, Tone.RISK, False, say)
            return _card_button(card, self.ids.pick((*picked, card)), Tone.PLAIN, True, say)

        change = replace(self, planned=None)._change(picker, picked)
        clear = Button(say("button-clear"), self.ids.pick(()), enabled=bool(picked))
        return [
            tuple(map(card_button, held)),
            (change if picked else replace(change, enabled=False),),
            (clear, Button(say("button-go-back"), self.ids.back)),
        ]

    def _change(self, picker: CardPicker, cards: Cards) -> Button:
        """A phone's label has room for three cards, so past that it names those that are kept."""
        kept = tuple(card for card in picker.offer.cards if card not in cards)
        which = "all" if not kept else "but" if len(cards) > 3 else "some" if cards else "none"
        named = InType(kept if which == "but" else cards) if cards and kept else ""
        label = self.say("button-change", verb=picker.verb, which=which, cards=named)
        return self._move(Move(picker.offer.action, cards), label, Tone.GO)

    def _button(self, control: MoveButton | AmountButton) -> Button:
        say = self.say
        if isinstance(control, AmountButton):
            least = Move(control.offer.action, number=control.offer.least)
            return Button(say(control.label), self.ids.amount, enabled=least in self.offer)
        move = control.move
        if isinstance(control.label, Card):
            enabled = self._may_make(move)
            tone = Tone.MAIN if enabled else control.tone
            return _card_button(control.label, self.ids.move(move), tone, enabled, say)
        return self._move(move, nameless(say)(control.label), control.tone)

    def _move(self, move: Move, label: str, tone: Tone) -> Button:
        if move in self.hand.plans:
            return ahead_button(label, self.ids.move(move), move == self.planned)
        return Button(label, self.ids.move(move), tone, self._may_make(move))

    def _may_make(self, move: Move) -> bool:
        return self.hand.moves_for(move)[0] in self.offer


def all_in_question(scene: TableScene, sure_id: str, say: Localizer) -> tuple[str, Row]:
    """The question goes above the picture, so that Yes is far from the last tap."""
    stack = next(entry.stack for entry in scene.seats if entry.seat == scene.turn)
    return say("panel-all-in", chips=stack), (
        Button(say("button-all-in-sure"), sure_id, Tone.RISK),
    )


def ahead_button(label: str, button_id: str, is_chosen: bool) -> Button:
    """The button for a move that is chosen ahead of its turn."""
    if is_chosen:
        return Button(f"✓ {label}", button_id, Tone.GO, enabled=False)
    return Button(label, button_id)


def _card_button(card: Card, button_id: str, tone: Tone, enabled: bool, say: Localizer) -> Button:
    emoji = say.emoji_of(card.suit) if card.suit else ""
    words = card_index(card, say.deck) if emoji else say.card(card)
    return Button(words, button_id, tone, enabled, emoji)
