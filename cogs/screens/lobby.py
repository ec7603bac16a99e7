"""The public message before the first deal."""

from bot.games.scene import Tone
from bot.locales.localizer import Localizer
from bot.locales.text import Who
from bot.tables.formats import format_of
from bot.tables.prices import price_of
from bot.tables.table import Table
from bot.tables.vacancies import has_room
from cogs.messaging.screen import Button, Divider, Row, Screen, lines, tap_id
from cogs.screens.common import dotted, game_name, small


def lobby_screen(table: Table, say: Localizer) -> Screen:
    """A lobby has five buttons, so Settings moves behind More when filling up is offered."""
    game, seated, offer = table.game, len(table.players), fill_and_start(table, say)
    more = Button(say("button-more"), tap_id("more", table.id))
    advice = ""
    if game.best_from > max(game.fewest_players, seated):
        advice = say("lobby-best-from", players=game.best_from)
    return Screen(
        (
            lines(
                f"## {say(game_name(table))}",
                say(f"{game.key}-pitch"),
                small(terms_line(table, say)),
            ),
            Divider(),
            lines(_seats(table, say)),
            lines(
                advice,
                say("lobby-fill-offer") if offer else "",
                _stakes_note(table, say),
                small(say("lobby-waits-long")) if table.waits_long else "",
            ),
            offer,
            _seating(table, say),
            (more,) if offer else (settings_button(table, say), more),
        )
    )


def _stakes_note(table: Table, say: Localizer) -> str:
    if table.stakes.is_for_fun:
        return say("for-places-table" if table.member_count > 1 else "practice-table")
    return say("lobby-rejoin") if table.rejoin_needed else ""


def terms_line(table: Table, say: Localizer) -> str:
    terms, game = table.settings.terms, table.game
    if not format_of(table).has_end:
        length = ""
    elif terms.rounds == 0:
        length = say("lobby-no-limit")
    else:
        players = max(len(table.players), game.fewest_players)
        length = say("lobby-hands", hands=terms.hands_for(players))
    house_rules = map(say, game.describe_options(terms.switches))
    stakes = say("lobby-stakes", ante=terms.ante, buy_in=terms.buy_in)
    deck = say("lobby-deck") if len(game.decks) > 1 else ""
    turn = say("lobby-turn", seconds=table.settings.turn_seconds)
    return dotted(stakes, length, deck, *house_rules, turn)


def _seats(table: Table, say: Localizer) -> list[str]:
    taken = []
    for seat, player in enumerate(table.players):
        role = "" if player.is_human else say(f"computer-{player.kind}")
        if player.is_human and player.user_id == table.host_id:
            role = say("seat-host")
        taken.append(dotted(f"**{say.phrase(Who(seat))}**", role))
    free = [f"*{say('lobby-free-seat')}*"] * table.free_seats
    return [f"{number}. {seat}" for number, seat in enumerate(taken + free, start=1)]


def _seating(table: Table, say: Localizer) -> Row:
    join = tap_id("join", table.id, price_of(table))
    enough = len(table.players) >= table.game.fewest_players
    return (
        Button(say("button-join" if has_room(table) else "button-play-next"), join, Tone.MAIN),
        Button(say("button-leave"), tap_id("leave", table.id)),
        Button(
            say("button-start"),
            tap_id("start", table.id),
            Tone.PLAIN if fill_and_start(table, say) else Tone.GO,
            enough,
        ),
    )


def notify_button(say: Localizer) -> Button:
    return Button(say("button-notify"), tap_id("notify"))


def settings_button(table: Table, say: Localizer) -> Button:
    return Button(say("button-settings"), tap_id("settings", table.id))


def fill_and_start(table: Table, say: Localizer) -> Row:
    """This is offered when there are two members, or too few for the game at its best."""
    are_few = 2 <= table.member_count < max(table.game.best_from, 3)
    if not are_few or table.has_computers or not table.free_seats:
        return ()
    return (Button(say("button-fill-and-start"), tap_id("fill-start", table.id), Tone.GO),)
