"""The public message before the first deal."""

from bot.games.scene import Tone
from bot.locales.localizer import Localizer
from bot.locales.text import Text, Who
from bot.tables.formats import format_of
from bot.tables.lobby import computer_levels
from bot.tables.table import Table
from bot.tables.vacancies import has_room
from cogs.messaging.screen import Button, Divider, Menu, Option, Row, Screen, lines, tap_id
from cogs.screens.common import dotted, game_name, small
from cogs.screens.looking_back import fair_deal_button


def lobby_screen(table: Table, say: Localizer) -> Screen:
    game, seated = table.game, len(table.players)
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
                _stakes_note(table, say),
                small(say("lobby-waits-long")) if table.waits_long else "",
            ),
            _seating(table, say),
            _computers(table, say),
            _level(table, say) or "",
            _finding_players(table, say),
            (
                Button(say("button-settings"), tap_id("settings", table.id)),
                Button(say("button-rules"), tap_id("rules", game.key)),
                fair_deal_button(table, say),
            ),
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
    join = tap_id("join-free" if table.stakes.is_for_fun else "join", table.id)
    enough = len(table.players) >= table.game.fewest_players
    return (
        Button(say("button-join" if has_room(table) else "button-play-next"), join, Tone.MAIN),
        Button(say("button-leave"), tap_id("leave", table.id)),
        Button(say("button-start"), tap_id("start", table.id), Tone.GO, enough),
    )


def notify_button(say: Localizer) -> Button:
    return Button(say("button-notify"), tap_id("notify"))


def _finding_players(table: Table, say: Localizer) -> Row:
    if table.stakes.is_for_fun:
        return ()
    wait = Button(say("button-wait-longer"), tap_id("wait-longer", table.id))
    return *([] if table.waits_long else [wait]), notify_button(say)


def _computers(table: Table, say: Localizer) -> Row:
    wanted = {
        "add-computer": table.free_seats > 0,
        "fill": table.free_seats > 1,
        "remove-computer": table.has_computers,
    }
    names = (name for name, shown in wanted.items() if shown)
    return tuple(Button(say(f"button-{name}"), tap_id(name, table.id)) for name in names)


def _level(table: Table, say: Localizer) -> Menu | None:
    levels = computer_levels(table.game)
    if not table.has_computers or len(levels) < 2:
        return None
    seated = {player.kind for player in table.players}
    options = tuple(
        Option(say("lobby-level", level=Text(f"computer-{kind}")), kind, chosen=kind in seated)
        for kind in levels
    )
    return Menu(say("lobby-level-prompt"), tap_id("level", table.id), options)
