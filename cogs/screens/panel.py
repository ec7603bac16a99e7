"""A player's private panel. It is made from their seat's view and the public table alone.

On turn and at a result, one picture shows the whole hand. In between it shows only the player's
own cards, so that the others' moves cost no upload. The words end with what matters most.
"""

from dataclasses import dataclass, field, replace
from functools import partial

from bot.games.cards import Cards
from bot.games.moves import Move, Offer
from bot.games.scene import HandScene, Lesson, TableScene, Tone
from bot.locales.localizer import Localizer
from bot.locales.text import Text
from bot.pictures import podium_picture
from bot.pictures.hand import own_cards_picture
from bot.tables.readiness import result_seats, still_reading
from bot.tables.schedule import awaited_seat
from bot.tables.table import Ending, Presence, Table
from cogs.messaging.screen import (
    FELT,
    GOLD,
    SLATE,
    Button,
    Guidance,
    PictureHere,
    Row,
    Screen,
    lines,
    tap_id,
)
from cogs.messaging.suit_emoji import SuitEmoji
from cogs.screens.absences import farewell, why_closed, why_it_ends, why_no_seat
from cogs.screens.common import game_name, localizers, small, timestamp
from cogs.screens.controls import Controls, move_id, refresh_button
from cogs.screens.decision import all_in_question
from cogs.screens.drop_in import guest_screen, shows_hand
from cogs.screens.formats import screens_of
from cogs.screens.looking_back import last_finished_hand, last_hand_button
from cogs.screens.night_table import what_next
from cogs.screens.podium import own_next_steps, own_result, podium_places
from cogs.screens.public import next_up
from cogs.screens.rating import own_rating
from cogs.screens.table_text import held_text, verdict
from cogs.screens.wording import TableWording, wording_of

AUTO_PLAY_LESSON = Lesson("auto-play", Text("lesson-auto-play"))


@dataclass(frozen=True, slots=True)
class Picking:
    """The cards that a player has picked so far, in the hand of this number."""

    hand: int
    cards: Cards = field(repr=False)


@dataclass(frozen=True, slots=True)
class SideScreen:
    """What a member reads in the panel's place, such as the rules, and the table as it was then."""

    screen: Screen
    opened_at: Table = field(repr=False)
    buttons: Row = ()  # they share the last row with Close


Detour = Picking | SideScreen


@dataclass(frozen=True, slots=True)
class Reader:
    user_id: int
    language: str
    pictures: bool = True
    lessons: frozenset[str] = frozenset()
    by_dm: bool = False
    detour: Detour | None = None  # it lasts until their next tap, whoever else moves

    def at(self, table: Table) -> "Reader":
        """A side screen closes when the reader's turn comes, and when the game ends."""
        if not isinstance(self.detour, SideScreen):
            return self
        before = self.detour.opened_at
        is_new_turn = table.turn != before.turn and _must_decide(table, table.seat_of(self.user_id))
        has_ended = before.is_active and not table.is_active
        return replace(self, detour=None) if is_new_turn or has_ended else self


def panel_screen(table: Table, reader: Reader, suit_emoji: SuitEmoji) -> Screen:
    say, plain = localizers(table, reader.language, suit_emoji)
    seat, match, detour = table.seat_of(reader.user_id), table.match, reader.at(table).detour
    if isinstance(detour, SideScreen):
        screen = _side_screen(table, seat, detour, say)
        return screen if reader.pictures else screen.without_picture()
    if (guest := table.guest(reader.user_id)) and not shows_hand(table, guest):
        return guest_screen(table, guest, say)
    if note := _why_no_cards(table, reader.user_id, say):
        return _without_cards(table, note, reader, say, plain)
    assert match is not None and seat is not None
    view, shared = match.view(seat), wording_of(table, reader.language, suit_emoji)
    hand = table.game.wording.hand(view)
    on_turn = _must_decide(table, seat)
    offer = table.game.rules.offer(view) if on_turn else Offer()
    may_pick = detour and detour.hand == match.number and (on_turn or hand.plans != Offer())
    picked = detour.cards if detour and may_pick else None
    controls = Controls(table, seat, hand, offer, say, picked)
    in_words = partial(_in_words, shared, hand)
    decision = controls.decision
    if not (on_turn or match.settled):
        worth = say(hand.worth) if hand.worth else ""
        is_away = table.players[seat].presence is Presence.AWAY  # its notice needs the room
        so_far = lines(small(shared.rules), worth, "" if is_away else shared.so_far)
        own = own_cards_picture(hand, say) if reader.pictures and hand.cards else None
        top = so_far if reader.pictures and not own else PictureHere("", so_far, in_words)
        standing, waiting_for = _waiting(table, seat, hand, say)
        if decision.is_picking:
            return Screen((top, waiting_for, decision.prompt, *controls.rows()), FELT, own)
        return Screen((top, standing, waiting_for, *controls.rows()), FELT, own)
    if not on_turn:
        words = _result(table, seat, hand, say)
    else:
        standing = lines(map(say, hand.lines))
        lesson = lesson_due(hand, offer, table.players[seat].auto_play, reader.lessons)
        if lesson and not decision.is_picking:
            standing, in_words = small(f"💡 {say(lesson.text)}"), partial(in_words, standing)
        words = _your_turn(table, say), Guidance(lines(standing, decision.prompt))
    return Screen(
        (PictureHere(word=in_words), *words, *controls.rows()),
        GOLD if on_turn else FELT,
        shared.pictures.of(hand, seat) if reader.pictures else None,
    )


def _side_screen(table: Table, seat: int | None, side: SideScreen, say: Localizer) -> Screen:
    """The buttons all go in the last row, so that a late tap on one cannot make a move."""
    clock = _your_turn(table, say) if _must_decide(table, seat) else ""
    back = replace(refresh_button(table, say, "button-close"), tone=Tone.MAIN)
    return replace(side.screen, blocks=(*side.screen.blocks, clock, (*side.buttons, back)))


def _your_turn(table: Table, say: Localizer) -> str:
    return say("panel-your-turn", deadline=timestamp(table.deadline))


def _without_cards(
    table: Table, note: str, reader: Reader, say: Localizer, plain: Localizer
) -> Screen:
    looking_back = (last_hand_button(table, say),) if last_finished_hand(table) else ()
    title = f"**{say(game_name(table))}**"
    row = (*looking_back, refresh_button(table, say))
    if table.is_active or table.match is None or table.ending is Ending.VOIDED:
        return Screen((lines(title, note), row), SLATE)
    # These buttons need a server. They come last, clear of a second tap on Final standings.
    onward = () if reader.by_dm else own_next_steps(table, say)
    podium = podium_picture(podium_places(table), plain) if reader.pictures else None
    return Screen((PictureHere(title), note, row, onward), SLATE, podium)


def lesson_due(
    hand: HandScene, offer: Offer, auto_play: bool, learnt: frozenset[str]
) -> Lesson | None:
    forced = AUTO_PLAY_LESSON if offer.only_move and not auto_play else None
    return next((one for one in (hand.lesson, forced) if one and one.name not in learnt), None)


def all_in_screen(
    table: Table, move: Move, hand: HandScene, language: str, suit_emoji: SuitEmoji
) -> Screen:
    assert table.to_act is not None
    shared = wording_of(table, language, suit_emoji)
    say = shared.say
    return Screen(
        (
            *all_in_question(_scene(table), move_id("sure", table, move), say),
            PictureHere(_in_words(shared, hand)),
            (Button(say("button-cancel"), tap_id("refresh", table.id)),),
        ),
        GOLD,
        shared.pictures.of(hand, table.to_act),
    )


def _must_decide(table: Table, seat: int | None) -> bool:
    """This is False if the move is about to be made for the player, so no buttons flash up."""
    return seat is not None and seat == awaited_seat(table)


def _why_no_cards(table: Table, user_id: int, say: Localizer) -> str:
    seat, match = table.seat_of(user_id), table.match
    if not table.is_active and (match is None or table.ending is Ending.VOIDED):
        return say(why_closed(table))
    if seat is None:
        return say(why_no_seat(table, user_id))
    if match is None:
        return say("panel-lobby")
    if table.players[seat].presence is Presence.GONE:
        return lines(map(say, farewell(table, seat)))
    if not table.is_active:
        result = lines(say(own_result(table, seat)), own_rating(table, seat, say))
        return lines(result, map(say, what_next(table, seat)))
    dealt_in = (entry.seat for entry in match.scene.seats)
    return "" if seat in dealt_in else say("panel-out")


def _scene(table: Table) -> TableScene:
    assert table.match is not None
    return table.match.scene


def _in_words(shared: TableWording, hand: HandScene, more: str = "") -> str:
    say = shared.say
    return lines(
        small(shared.title), shared.in_words(), held_text(hand, say), *map(say, hand.captions), more
    )


def _waiting(table: Table, seat: int, hand: HandScene, say: Localizer) -> tuple[str, str]:
    scene = _scene(table)
    standing = _absence(table, seat, say) or lines(map(say, hand.lines))
    return Guidance(standing), f"⏳ {say(scene.waiting_for)}" if scene.waiting_for else ""


def _result(table: Table, seat: int, hand: HandScene, say: Localizer) -> tuple[str, str]:
    scene = _scene(table)
    net = next(entry.net or 0 for entry in scene.seats if entry.seat == seat)
    outcome = "won" if net > 0 else "lost" if net < 0 else "even"
    sentences = say(f"panel-{outcome}", chips=abs(net)), *map(say, hand.lines)
    own = " ".join((*sentences, _absence(table, seat, say))).strip()
    if seat in result_seats(table) and seat not in still_reading(table):
        return Guidance(own), next_up(table, scene, say)
    ending = why_it_ends(table)
    return Guidance(small(say(ending)) if ending else verdict(scene, say)), own


def _absence(table: Table, seat: int, say: Localizer) -> str:
    if table.players[seat].presence is Presence.AWAY:
        return say(screens_of(table).away)
    if (presence := table.players[seat].presence) is not Presence.HERE:
        return say(f"panel-{presence}")
    return say("panel-timed-out") if table.timed_out(seat) else ""
