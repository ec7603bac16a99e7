"""Why a seat is silent or empty, what leaving costs, and why a game stopped early."""

from bot.club.rating.results import counts
from bot.games.scene import Tone
from bot.locales.localizer import Localizer
from bot.locales.text import Signed, Text
from bot.tables.formats import format_of
from bot.tables.formats.fixed import was_last_hand
from bot.tables.pace import UNATTENDED_HANDS
from bot.tables.places import is_placed, leaders, net_at
from bot.tables.table import Presence, Table
from cogs.messaging.screen import SLATE, Button, Screen, lines, tap_id
from cogs.screens.night_table import what_next


def absence(table: Table, seat: int) -> Text | None:
    """The note that everyone sees beside an absent player's name."""
    player = table.players[seat]
    if player.presence is Presence.HERE:
        return Text("seat-timed-out") if table.timed_out(seat) else None
    return Text("seat-away-too-long" if player.away_too_long else f"seat-{player.presence}")


def why_it_ends(table: Table) -> Text | None:
    is_ending = table.ends_unattended and format_of(table).has_end
    return Text("ends-unattended", hands=UNATTENDED_HANDS) if is_ending else None


def why_closed(table: Table) -> Text:
    """This is for a table that closed without a podium."""
    if table.restored:
        return Text("closed-restored")
    return Text("night-table-voided" if table.night else f"closed-{table.ending}")


def why_no_seat(table: Table, user_id: int) -> Text:
    if table.latecomer(user_id):
        return Text("panel-latecomer")
    return Text("panel-no-seat" if table.match else "panel-unseated")


def farewell(table: Table, seat: int | None) -> tuple[Text, ...]:
    """What is said to a member who has left, or is about to."""
    return *_parting_words(table, seat), *what_next(table, seat)


def _parting_words(table: Table, seat: int | None) -> tuple[Text, ...]:
    match = table.match
    if match is None or seat is None:
        return (Text("left-lobby"),)
    chips, net = match.final_chips(seat), Signed(net_at(table, seat))
    if match.taken_home[seat] is not None:
        key = "left-away" if table.players[seat].away_too_long else "left-game"
        return Text(key, chips=chips, net=net), *_forfeit("left-forfeit", match.forfeited_by(seat))
    if was_last_hand(table):
        return (Text("left-at-the-end", chips=chips, net=net),)
    return Text("leaving"), *_forfeit("leaving-forfeit", match.forfeit_for(seat))


def cost_of_leaving(table: Table, seat: int) -> tuple[Text, ...]:
    """What a member would give up by leaving: the lead, their rated place, or a forfeit."""
    match, presence = table.match, table.players[seat].presence
    going = presence in (Presence.LEAVING, Presence.GONE)
    if match is None or going or not table.is_active or was_last_hand(table):
        return ()
    if not format_of(table).has_end:
        return ()
    lead = (Text("leaving-lead", chips=match.stacks[seat]),) if seat in leaders(table) else ()
    forfeit = 0 if table.stakes.is_for_fun else match.forfeit_for(seat)
    is_rated = counts(table) and is_placed(table, seat) and match.stacks[seat]
    last = (Text("leaving-rated"),) if is_rated else ()
    return *lead, *last, *_forfeit("leaving-forfeit", forfeit)


def leave_question(table: Table, costs: tuple[Text, ...], say: Localizer) -> Screen:
    in_hand = table.match is not None and not table.match.settled
    text = lines(say("leave-question"), map(say, costs), say("leaving") if in_hand else "")
    stay = Button(say("button-stay"), tap_id("stay", table.id), Tone.MAIN)
    leave = Button(say("button-leave-sure"), tap_id("leave-sure", table.id), Tone.RISK)
    return Screen((text, (stay, leave)), SLATE)


def _forfeit(key: str, chips: int) -> tuple[Text, ...]:
    return (Text(key, forfeit=chips),) if chips else ()
