"""A player's private panel. It is made from their seat's view and the public table alone."""

from dataclasses import dataclass

from bot.games.cards import Card, parse_cards
from bot.games.moves import Move, Offer
from bot.games.scene import (
    AmountButton,
    CardPicker,
    HandScene,
    MoveButton,
    SeatScene,
    TableScene,
    Tone,
)
from bot.locales.localizer import Localizer, card_index
from bot.locales.text import Signed
from bot.pictures import hand_picture
from bot.tables.table import Ending, Presence, Table
from cogs.messaging.emblems import Emblems
from cogs.messaging.screen import (
    FELT,
    GOLD,
    SLATE,
    Block,
    Button,
    Menu,
    Option,
    PictureHere,
    Row,
    Screen,
    lines,
    tap_id,
)
from cogs.screens.common import dotted, game_name, hand_title, localizers, small, time_left
from cogs.screens.public import next_up, story


@dataclass(frozen=True, slots=True)
class Reader:
    user_id: int
    language: str
    pictures: bool = True
    lessons: frozenset[str] = frozenset()


def move_id(name: str, table: Table, move: Move) -> str:
    return tap_id(name, table.id, table.turn, move.action, " ".join(move.cards), move.number)


def move_from_id(action: str, cards: str, number: str) -> Move:
    return Move(action, parse_cards(cards), int(number))


def panel_screen(table: Table, reader: Reader, emblems: Emblems) -> Screen:
    say, plain = localizers(table, reader.language, emblems)
    seat, match = table.seat_of(reader.user_id), table.match
    if note := _why_no_cards(table, seat, say):
        title = f"**{say(game_name(table))}**"
        return Screen((lines(title, note), (_refresh(table, say),)), SLATE)
    assert match is not None and seat is not None
    view, scene = match.view(seat), match.scene
    hand = table.game.wording.hand(view)
    playing = table.players[seat].presence is not Presence.LEAVING
    on_turn = playing and seat == table.to_act
    offer = table.game.rules.offer(view) if on_turn else Offer()
    own = next(entry for entry in scene.seats if entry.seat == seat)
    lesson = hand.lesson if hand.lesson and hand.lesson.name not in reader.lessons else None
    title = dotted(say(game_name(table)), say(hand_title(table)), say("chips", chips=own.stack))
    return Screen(
        (
            lines(small(title), _own_result(own, say)),
            "" if scene.result else dotted(*map(say, scene.facts)),
            *story(scene, say),
            PictureHere(),
            lines(_held(hand, say), map(say, hand.lines if playing else ())),
            lines(
                _your_turn(table, hand, say) if on_turn else _waiting(table, scene, seat, say),
                small(f"💡 {say(lesson.text)}") if lesson and on_turn else "",
            ),
            *(_controls(table, row, offer, say) for row in hand.rows if playing),
            _footer(table, hand, seat, say) if playing else (_refresh(table, say),),
        ),
        GOLD if on_turn else FELT,
        hand_picture(hand, plain) if reader.pictures and hand.cards else None,
    )


def all_in_screen(table: Table, move: Move, stack: int, hand: HandScene, say: Localizer) -> Screen:
    row = (
        Button(say("button-all-in-sure"), move_id("sure", table, move), Tone.RISK),
        Button(say("button-cancel"), tap_id("refresh", table.id)),
    )
    return Screen((lines(_held(hand, say), say("panel-all-in", chips=stack)), row), GOLD)


def _why_no_cards(table: Table, seat: int | None, say: Localizer) -> str:
    match = table.match
    if not table.is_open and (match is None or table.ending is Ending.VOIDED):
        return say(f"closed-{table.ending}")
    if seat is None:
        return say("panel-unseated")
    if match is None:
        return say("panel-lobby")
    chips, net = match.final_chips(seat), Signed(match.net(seat))
    if not table.is_open:
        place, players = match.places()[seat], len(table.players)
        return say("panel-game-over", place=place, players=players, chips=chips, net=net)
    if table.players[seat].presence is Presence.GONE:
        return say("left-game", chips=chips, net=net)
    dealt_in = (entry.seat for entry in match.scene.seats)
    return "" if seat in dealt_in else say("panel-out")


def _own_result(own: SeatScene, say: Localizer) -> str:
    if own.net is None:
        return ""
    outcome = "won" if own.net > 0 else "lost" if own.net < 0 else "even"
    return say(f"panel-{outcome}", chips=abs(own.net))


def _held(hand: HandScene, say: Localizer) -> str:
    cards = tuple(held.card for held in hand.cards if held.card)
    if len(cards) < len(hand.cards):
        return say("panel-face-down", count=len(hand.cards))
    return say("panel-cards", cards=cards) if cards else ""


def _your_turn(table: Table, hand: HandScene, say: Localizer) -> str:
    prompt = say(hand.prompt) if hand.prompt else ""
    return lines(f"{say('panel-your-turn')} {prompt}", time_left(table, say))


def _waiting(table: Table, scene: TableScene, seat: int, say: Localizer) -> str:
    presence = table.players[seat].presence
    absence = "" if presence is Presence.HERE else say(f"panel-{presence}")
    return lines(next_up(table, scene, say), absence)


def _controls(
    table: Table,
    row: tuple[MoveButton | AmountButton, ...] | CardPicker,
    offer: Offer,
    say: Localizer,
) -> Block:
    if isinstance(row, tuple):
        return tuple(_button(table, control, offer, say) for control in row)
    cards = row.offer.cards
    options = tuple(Option(_full_name(card, say), card, _emblem(card, say)) for card in cards)
    menu_id = tap_id("pick", table.id, table.turn, row.offer.action)
    return Menu(say(row.prompt), menu_id, options, len(cards), Move(row.offer.action) in offer)


def _button(
    table: Table, control: MoveButton | AmountButton, offer: Offer, say: Localizer
) -> Button:
    if isinstance(control, AmountButton):
        button_id = tap_id("amount", table.id, table.turn)
        least = Move(control.offer.action, number=control.offer.least)
        return Button(say(control.label), button_id, enabled=least in offer)
    label, emblem = control.label, ""
    if isinstance(label, Card):
        emblem = _emblem(label, say)
        words = card_index(label, say.deck) if emblem else say.card(label)
    else:
        words = Localizer(say.language, say.deck)(label)
    enabled = control.move in offer
    tone = Tone.MAIN if enabled and isinstance(label, Card) else control.tone
    return Button(words, move_id("move", table, control.move), tone, enabled, emblem)


def _full_name(card: Card, say: Localizer) -> str:
    """With its index, unless the name begins with it: the picture shows a knight as 11."""
    name, index = (
        Localizer(say.language, say.deck).card(card).capitalize(),
        card_index(card, say.deck),
    )
    return name if card.is_joker or name.startswith(index) else dotted(index, name)


def _emblem(card: Card, say: Localizer) -> str:
    return say.emblem(card.suit) if card.suit else ""


def _refresh(table: Table, say: Localizer) -> Button:
    return Button(say("button-refresh"), tap_id("refresh", table.id))


def _footer(table: Table, hand: HandScene, seat: int, say: Localizer) -> Row:
    assert table.match is not None
    player, row = table.players[seat], [_refresh(table, say)]
    if player.presence is Presence.AWAY:
        row.append(Button(say("button-back"), tap_id("back", table.id), Tone.GO))
    elif seat == table.to_act:
        if table.is_practice and table.game.hint:
            row.append(Button(say("button-hint"), tap_id("hint", table.id, table.turn)))
    elif hand.ahead:
        planned = player.plans_safe_move
        plan_id = tap_id("ahead", table.id, table.match.number, int(not planned))
        label = f"✓ {say(hand.ahead)}" if planned else say(hand.ahead)
        row.append(Button(label, plan_id, Tone.GO if planned else Tone.PLAIN))
    return tuple(row)
