"""Wording that a table's screens share."""

from dataclasses import replace
from functools import lru_cache
from itertools import dropwhile

from bot.games.cards import Deck
from bot.locales.localizer import Localizer
from bot.locales.markdown import escape
from bot.locales.names import is_unseen, told_apart
from bot.locales.text import Text
from bot.tables.table import Presence, Table
from cogs.messaging.screen import Button, tap_id
from cogs.messaging.suit_emoji import SuitEmoji
from storage.records import FORGOTTEN

COMPUTER_MARK = "🤖"
MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def seat_names(table: Table, language: str) -> tuple[str, ...]:
    """The names are unescaped and all different. Only a computer's begins with its mark."""
    players = tuple((p.user_id, p.name, p.is_human, bool(p.takeover)) for p in table.players)
    return _seat_names(players, language)


def names_with_computers(name: str, seats: int, language: str) -> tuple[str, ...]:
    """Like `seat_names`, for one member in the first seat and computers in the rest."""
    return _seat_names(((0, name, True, False), *[(0, "", False, False)] * (seats - 1)), language)


@lru_cache(maxsize=4096)  # every redraw asks again
def _seat_names(players: tuple[tuple[int, str, bool, bool], ...], language: str) -> tuple[str, ...]:
    say, computers = Localizer(language), 0
    names = {}
    for seat, (user_id, name, is_human, took_over) in enumerate(players):
        computers += took_over or not is_human  # a computer keeps its name when another goes
        if is_human:
            unmarked = dropwhile(lambda first: first == COMPUTER_MARK or is_unseen(first), name)
            nameless = "forgotten-member" if user_id == FORGOTTEN else "blank-name"
            names[user_id, seat] = "".join(unmarked) or say(nameless)
        else:
            names[user_id, seat] = f"{COMPUTER_MARK} {say('computer-name', number=computers)}"
    return tuple(told_apart(names).values())


def localizers(table: Table, language: str, suit_emoji: SuitEmoji) -> tuple[Localizer, Localizer]:
    """One localizer for a message's text, and one for its picture."""
    deck = table.settings.deck
    return _localizers(language, deck, seat_names(table, language), suit_emoji.of(deck))


@lru_cache(maxsize=1024)
def _localizers(
    language: str, deck: Deck, names: tuple[str, ...], suit_emoji: tuple[str, ...]
) -> tuple[Localizer, Localizer]:
    escaped = tuple(map(escape, names))
    return Localizer(language, deck, escaped, suit_emoji), Localizer(language, deck, names)


def timestamp(at: float) -> str:
    """Discord shows this as a countdown, in each reader's own language."""
    return f"<t:{round(at)}:R>"


def dotted(*parts: str | None) -> str:
    return " · ".join(filter(None, parts))


def small(text: str | None) -> str:
    return f"-# {text}" if text else ""


def game_name(table: Table) -> Text:
    return Text(f"{table.game.key}-name")


def rules_button(game: str, say: Localizer) -> Button:
    return Button(say("button-rules"), tap_id("rules", game))


def hand_title(table: Table) -> Text:
    match = table.match
    assert match is not None
    if not match.length:
        return Text("hand-number", number=match.number)
    if match.number > match.length:
        return Text("hand-number-extra", number=match.number)
    return Text("hand-number-of", number=match.number, length=match.length)


def time_left(table: Table, say: Localizer) -> str:
    """The countdown shows even if a move was chosen ahead, which is the player's secret."""
    player = None if table.to_act is None else table.players[table.to_act]
    if player is None or not player.is_human or player.presence is not Presence.HERE:
        return ""
    return small(say("time-left", deadline=timestamp(table.deadline)))


def with_forgotten_named(table: Table, language: str) -> Table:
    """Give erased members a name, with their seat's number if there are several."""
    say, players = Localizer(language), list(table.players)
    seats = [seat for seat, player in enumerate(players) if player.user_id == FORGOTTEN]
    for seat in seats:
        name = say("forgotten-seat", seat=seat + 1) if seats[1:] else say("forgotten-member")
        players[seat] = replace(players[seat], name=name)
    return replace(table, players=tuple(players))
