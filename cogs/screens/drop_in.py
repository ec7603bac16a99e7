"""What is shown differently at an open table, where members come and go."""

from collections.abc import Iterable
from dataclasses import replace

from bot.games.scene import Tone
from bot.locales.localizer import Localizer
from bot.locales.markdown import escape
from bot.locales.text import Signed, Text
from bot.tables import guests
from bot.tables.formats.drop_in import SITTING_OUT_SECONDS
from bot.tables.pace import UNATTENDED_HANDS
from bot.tables.prices import FREE, price_for, price_of
from bot.tables.readiness import still_reading
from bot.tables.table import Ending, Guest, GuestStatus, Table
from cogs.messaging.screen import SLATE, Button, Divider, Row, Screen, lines, tap_id
from cogs.screens.absences import why_closed
from cogs.screens.common import dotted, game_name, rules_button, seat_names, small
from cogs.screens.lobby import notify_button, terms_line
from cogs.screens.looking_back import fair_deal_button, last_finished_hand, last_hand_button
from cogs.screens.prices import return_note

MOST_NAMED = 10


def waiting_screen(table: Table, say: Localizer) -> Screen:
    """The public message before the first deal."""
    seated = _named(table, guests.dealt_next(table), "open-in", say)
    return Screen(
        (
            lines(_title(table, say), say("open-pitch"), small(terms_line(table, say))),
            Divider(),
            lines(seated, player_notes(table, say)),
            say("open-waiting" if guests.lacks_players(table) else "open-first-hand"),
            (
                _priced_button("deal-in", table, say, Tone.GO),
                _button("leave", table, say),
                notify_button(say),
            ),
            (rules_button(table.game.key, say), fair_deal_button(table, say)),
        )
    )


def closing_screen(table: Table, say: Localizer) -> Screen:
    """There is no podium, so the results are in the order that people came."""
    names = _names(table, say)
    results = [
        f"{names[guest.number]} {say.phrase(Signed(guests.net_of(table, guest)))}"
        for guest in table.guests
        if guest.first_hand
    ]
    why = why_closed(table) if table.ending is Ending.VOIDED else Text("open-closed")
    price = price_of(table)
    again = Button(say("button-reopen"), tap_id("again", table.id, price), Tone.MAIN)
    past = (last_hand_button(table, say), fair_deal_button(table, say)) if table.match else ()
    cost = small(say("open-reopen-price", buy_in=price.chips, ante=price.ante))
    return Screen(
        (lines(_title(table, say), say(why)), lines(results), cost, (again,), past), SLATE
    )


def stakes_note(table: Table) -> Text:
    return Text("open-note", ante=table.settings.terms.ante, buy_in=table.settings.terms.buy_in)


def player_notes(table: Table, say: Localizer) -> str:
    """Name the guests who are about to be dealt in, queueing or sitting out."""
    coming = [g for g in guests.dealt_next(table) if guests.seat_held(table, g) is None]
    resting = [guest for guest in table.guests if guest.wish is GuestStatus.SITTING_OUT]
    return dotted(
        _named(table, coming, "open-coming", say) if table.match else "",
        _named(table, guests.queue(table), "open-queue", say),
        _named(table, resting, "open-resting", say),
    )


def why_it_waits(table: Table) -> Text:
    if table.ends_unattended:
        return Text("open-unattended", hands=UNATTENDED_HANDS)
    return Text("open-waiting")


def table_row(table: Table, say: Localizer) -> Row:
    deal_in = _priced_button("deal-in", table, say, Tone.GO)
    return deal_in, _button("sit-out", table, say), _button("leave", table, say)


def result_buttons(table: Table, user_id: int, say: Localizer) -> Row:
    """These go beside Next hand, where a phone has room for one long label or two short."""
    if (guest := table.guest(user_id)) is None:
        return ()
    if guest.wish is not GuestStatus.PLAYING or not guests.chips_of(table, guest):
        return (_deal_in_button(table, guest, say),)
    return _top_up_button(table, guest, say), _button("sit-out", table, say)


def shows_hand(table: Table, guest: Guest) -> bool:
    """Whether the guest's panel shows the hand. A result stays if unread, or if they play on."""
    seat = guests.seat_held(table, guest)
    if seat is None or not table.is_active:
        return False
    if not guests.is_between_hands(table) or seat in still_reading(table):
        return True
    return guest in guests.dealt_next(table) and not guests.lacks_players(table)


def guest_screen(table: Table, guest: Guest, say: Localizer) -> Screen:
    """The panel of a guest who holds no cards."""
    looking_back = (last_hand_button(table, say),) if last_finished_hand(table) else ()
    return Screen(
        (
            lines(f"**{say(game_name(table))}**", map(say, guest_status(table, guest))),
            _choices(table, guest, say),
            (*looking_back, _button("refresh", table, say)),
        ),
        SLATE,
    )


def guest_status(table: Table, guest: Guest) -> tuple[Text, ...]:
    """What a guest is told privately about their chips and their seat."""
    chips, net = guests.chips_of(table, guest), Signed(guests.net_of(table, guest))
    if not table.is_active:
        return (Text("open-over", net=net),)
    if guest.wish is GuestStatus.LEFT:
        brings_back = guests.buy_in_for(table, guest, table.since) > table.settings.terms.buy_in
        return Text("open-left", net=net), *([return_note(guest)] if brings_back else [])
    if guests.is_leaving(table, guest):
        return (Text("open-leaving"),)
    if not chips:
        return (Text("open-broke", buy_in=table.settings.terms.buy_in),)
    if guest.wish is GuestStatus.SITTING_OUT:
        if guests.holds_cards(table, guest):
            return (Text("open-resting-soon"),)
        return (Text("open-you-rest", chips=chips, minutes=SITTING_OUT_SECONDS // 60),)
    if guest in (queue := guests.queue(table)):
        now = Text("open-you-queue", place=queue.index(guest) + 1)
    else:
        now = Text("open-waiting" if guests.lacks_players(table) else "open-you-are-next")
    return Text("open-your-stack", chips=chips), now


def _choices(table: Table, guest: Guest, say: Localizer) -> Row:
    if not table.is_active:
        return ()
    if guest.wish is GuestStatus.LEFT:
        return (_deal_in_button(table, guest, say),)
    chips = guests.chips_of(table, guest)
    is_in = guest.wish is GuestStatus.PLAYING and chips
    return (
        _button("sit-out", table, say) if is_in else _deal_in_button(table, guest, say),
        *([_top_up_button(table, guest, say)] if chips else []),
        _button("leave", table, say),
    )


def _deal_in_button(table: Table, guest: Guest, say: Localizer) -> Button:
    """The price is as of the table's last change. If it has fallen since, the tap asks."""
    price = price_for(table, guest.player.user_id, table.since)
    label = say("button-buy-in-again", buy_in=price.chips) if price else say("button-deal-in")
    return Button(label, tap_id("deal-in", table.id, price or FREE), Tone.GO)


def _top_up_button(table: Table, guest: Guest, say: Localizer) -> Button:
    """It is disabled and not removed, or a second tap on it would land on its neighbour."""
    return replace(_priced_button("top-up", table, say), enabled=guests.shortfall(table, guest) > 0)


def _priced_button(name: str, table: Table, say: Localizer, tone: Tone = Tone.PLAIN) -> Button:
    return Button(say(f"button-{name}"), tap_id(name, table.id, price_of(table)), tone)


def _button(name: str, table: Table, say: Localizer) -> Button:
    return Button(say(f"button-{name}"), tap_id(name, table.id))


def _title(table: Table, say: Localizer) -> str:
    return f"### {dotted(say(game_name(table)), say('open-table'))}"


def _names(table: Table, say: Localizer) -> list[str]:
    return [escape(name) for name in seat_names(table.with_everyone_seated(), say.language)]


def _named(table: Table, who: Iterable[Guest], key: str, say: Localizer) -> str:
    names = _names(table, say)
    listed = [names[guest.number] for guest in who]
    if listed[MOST_NAMED:]:
        listed[MOST_NAMED:] = [f"+{len(listed) - MOST_NAMED}"]
    return say(key, names=", ".join(listed)) if listed else ""
