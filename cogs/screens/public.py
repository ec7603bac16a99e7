"""What the whole channel sees of a table. It is made from an onlooker's view alone."""

from bot.games.scene import TableScene, Tone
from bot.locales.localizer import Localizer
from bot.locales.text import Text, Who
from bot.tables.formats.fixed import was_last_hand
from bot.tables.guests import lacks_players
from bot.tables.readiness import result_seats, still_reading
from bot.tables.table import Presence, Table
from cogs.messaging.screen import FELT, GOLD, Button, PictureHere, Row, Screen, lines, tap_id
from cogs.messaging.suit_emoji import SuitEmoji
from cogs.screens import drop_in
from cogs.screens.absences import absence, why_it_ends
from cogs.screens.common import dotted, localizers, rules_button, small, time_left, timestamp
from cogs.screens.feats import table_feats
from cogs.screens.formats import screens_of
from cogs.screens.looking_back import last_hand_button
from cogs.screens.table_text import verdict
from cogs.screens.wording import wording_of


def public_screen(table: Table, suit_emoji: SuitEmoji) -> Screen:
    say, plain = localizers(table, table.settings.language, suit_emoji)
    screens = screens_of(table)
    if not table.is_active:
        return screens.closed(table, say, plain)
    if table.match is None:
        return screens.before_deal(table, say)
    scene, shared = table.match.scene, wording_of(table, say.language, suit_emoji)
    ending, note = why_it_ends(table), screens.note(table)
    return Screen(
        (
            lines(f"### {shared.title}", small(dotted(shared.rules, say(note) if note else ""))),
            PictureHere(word=shared.in_words),
            lines(small(_absences(table, scene, say)), small(say(ending)) if ending else ""),
            small(screens.player_notes(table, say)),
            lines(
                *_hand_news(scene, say),
                table_feats(table, say, table.match.number),
                next_up(table, scene, say),
            ),
            *_buttons(table, say),
        ),
        GOLD if scene.result else FELT,
        shared.pictures.table,
    )


def reminder_screen(table: Table, language: str = "") -> Screen:
    assert table.to_act is not None
    say = Localizer(language or table.settings.language)
    user_id = table.players[table.to_act].user_id
    text = say("reminder", mention=f"<@{user_id}>", deadline=timestamp(table.deadline))
    return Screen((text, (_my_cards(table, say),)), GOLD, pings=(user_id,), plain=True)


def _hand_news(scene: TableScene, say: Localizer) -> tuple[str, str]:
    """How the hand ended, or else what is new in it."""
    news = () if scene.result else (scene.notice, scene.news)
    return verdict(scene, say), lines(say(line) for line in news if line)


def next_up(table: Table, scene: TableScene, say: Localizer) -> str:
    """Whose turn it is, or what the table is waiting for."""
    if lacks_players(table):
        return small(say(drop_in.why_it_waits(table)))
    if table.match and table.match.settled:
        if was_last_hand(table):
            return small(say("podium-next"))
        reading = tuple(map(Who, still_reading(table)))
        if reading and len(reading) < len(result_seats(table)):
            return small(say("hand-waits-for", players=reading))
        return small(say("hand-when-ready" if reading else "hand-next"))
    if scene.waiting_for is None:
        return ""
    return lines(f"⏳ {say(scene.waiting_for)}", time_left(table, say))


def _absences(table: Table, scene: TableScene, say: Localizer) -> str:
    """Name the players who are out, away or leaving, which the picture does not show."""
    dealt_in = {entry.seat for entry in scene.seats}
    notes = {
        seat: absence(table, seat) or (None if seat in dealt_in else Text("seat-out"))
        for seat in range(len(table.players))
    }
    return dotted(*(f"{say.names[seat]}: {say(note)}" for seat, note in notes.items() if note))


def _my_cards(table: Table, say: Localizer) -> Button:
    return Button(say("button-my-cards"), tap_id("cards", table.id), Tone.MAIN)


def _buttons(table: Table, say: Localizer) -> tuple[Row, ...]:
    rules = rules_button(table.game.key, say)
    back = Button(say("button-back"), tap_id("back", table.id), Tone.GO)
    is_anyone_away = any(player.presence is Presence.AWAY for player in table.players)
    rows = screens_of(table).table_rows(table, say, (back,) if is_anyone_away else ())
    return (_my_cards(table, say), last_hand_button(table, say), rules), *rows
