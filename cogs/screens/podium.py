"""The public message of a table that has closed."""

from collections.abc import Iterator

from bot.games.scene import Tone
from bot.locales.localizer import Localizer
from bot.locales.text import Signed, Text, Who
from bot.pictures import PodiumPlace, podium_picture
from bot.tables.places import is_placed, net_at, places_of, won
from bot.tables.prices import price_of
from bot.tables.table import Ending, Stakes, Table
from cogs.messaging.screen import GOLD, SLATE, Button, PictureHere, Row, Screen, lines, tap_id
from cogs.screens.absences import absence, why_closed, why_it_ends
from cogs.screens.common import MEDALS, dotted, game_name, small
from cogs.screens.feats import table_feats
from cogs.screens.looking_back import (
    fair_deal_button,
    last_finished_hand,
    last_hand_button,
    review_button,
)
from cogs.screens.night_table import what_next
from cogs.screens.rating import podium_rating, podium_rating_button

_WHAT_IT_WAS_FOR = {
    Stakes.WALLET: "podium-paid",
    Stakes.PRACTICE: "podium-practice",
    Stakes.PLACES: "podium-for-places",
}


def podium_places(table: Table) -> list[PodiumPlace]:
    match = table.match
    assert match is not None
    places = [
        PodiumPlace(
            seat,
            place,
            chips=match.final_chips(seat),
            net=match.net(seat),
            left=match.taken_home[seat] is not None,
            won=won(table, seat),
        )
        for seat, place in places_of(table).items()
    ]
    return sorted(places, key=lambda entry: entry.place)


def closed_screen(table: Table, say: Localizer, plain: Localizer) -> Screen:
    invitation, again = _afterwards(table, say)
    past: Row = (last_hand_button(table, say), fair_deal_button(table, say)) if table.match else ()
    past = (*_review(table, say), *past)
    if table.match is None or table.ending is Ending.VOIDED:
        why = say(why_closed(table))
        return Screen(
            (lines(f"**{say(game_name(table))}**", why, invitation), again[:1], past), SLATE
        )
    places = podium_places(table)
    winners = tuple(Who(entry.seat) for entry in places if entry.won)
    title = say("podium-winners", names=winners, count=len(winners))
    played = dotted(say(game_name(table)), say("lobby-hands", hands=table.match.number))
    paid = _WHAT_IT_WAS_FOR.get(table.stakes)
    return Screen(
        (
            lines(f"## {title}", small(played), map(say, _reasons(table, bool(winners)))),
            PictureHere(),
            lines((_place_line(table, entry, say) for entry in places), _unplaced(table, say)),
            table_feats(table, say),
            podium_rating(table, say),
            lines(say(paid) if paid else "", invitation),
            (*again, *_duel(table, say), *podium_rating_button(table, say)),
            past,
        ),
        GOLD,
        podium_picture(places, plain),
    )


def own_result(table: Table, seat: int) -> Text:
    assert table.match is not None
    chips, net = table.match.final_chips(seat), Signed(net_at(table, seat))
    if seat not in (places := places_of(table)):
        return Text("panel-game-over-unplaced", chips=chips, net=net)
    return Text("panel-game-over", place=places[seat], players=len(places), chips=chips, net=net)


def own_next_steps(table: Table, say: Localizer) -> Row:
    """The buttons of a player's last panel. It shows no price, so a paid Play again is left out."""
    again = () if table.stakes.uses_wallets else _afterwards(table, say)[1]
    return *again, *_review(table, say)


def _review(table: Table, say: Localizer) -> Row:
    can_review = table.match and table.game.evaluate and last_finished_hand(table)
    return (review_button(table.id, say),) if can_review else ()


def _duel(table: Table, say: Localizer) -> Row:
    """A duel is offered for whoever wants another go when the others have to leave."""
    button = Button(say("button-duel"), tap_id("duel", table.game.key))
    return (button,) if table.stakes.is_standalone else ()


def _afterwards(table: Table, say: Localizer) -> tuple[str, Row]:
    """What the table's players can do next, in words and in buttons."""
    if not table.stakes.is_standalone:
        return lines(map(say, what_next(table))), ()
    price = price_of(table)
    again = Button(say("button-again"), tap_id("again", table.id, price), Tone.MAIN)
    if not table.stakes.uses_wallets:
        return "", (again,)
    board = Button(say("button-leaderboard"), tap_id("leaderboard"))
    return small(say("again-price", buy_in=price.chips, ante=price.ante)), (again, board)


def _reasons(table: Table, somebody_won: bool) -> Iterator[Text]:
    if why := why_it_ends(table):
        yield why
    if table.ends_by_agreement:
        yield Text("podium-by-agreement")
    if table.ending is Ending.FINISHED and not somebody_won:
        among_members = table.stakes is Stakes.PLACES
        yield Text("podium-no-winner-among-members" if among_members else "podium-no-winner")


def _unplaced(table: Table, say: Localizer) -> str:
    match = table.match
    assert match is not None
    seats = (seat for seat in range(len(table.players)) if not is_placed(table, seat))
    stacks = [
        f"{say.phrase(Who(seat))} ({say('number', n=match.final_chips(seat))})"
        for seat in sorted(seats, key=match.final_chips, reverse=True)
    ]
    return small(say("podium-unplaced", stacks=dotted(*stacks))) if stacks else ""


def _place_line(table: Table, entry: PodiumPlace, say: Localizer) -> str:
    medal = MEDALS.get(entry.place, "") if entry.has_medal else ""
    gone = absence(table, entry.seat) if entry.left else None
    return dotted(
        f"{medal or say('place', place=entry.place)} **{say.phrase(Who(entry.seat))}**",
        f"{say('chips', chips=entry.chips)} ({say.phrase(Signed(entry.net))})",
        say(gone) if gone else "",
    )
