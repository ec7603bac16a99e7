"""Ways to a table from elsewhere: /tables, a thread's Join card, and mentions."""

from collections.abc import Iterator

from bot.club.nights.night import Night
from bot.games.scene import Tone
from bot.locales.localizer import Localizer
from bot.locales.text import Text
from bot.tables.formats import format_of
from bot.tables.prices import price_of
from bot.tables.table import Table
from bot.tables.vacancies import has_room
from cogs.messaging.screen import GOLD, SLATE, Block, Button, Screen, lines, tap_id
from cogs.screens.common import dotted, game_name, small, timestamp
from cogs.screens.formats import screens_of
from cogs.screens.lists import page_buttons, page_note
from cogs.screens.lobby import fill_and_start, notify_button
from cogs.screens.nights import night_button, night_game
from storage.records import CallReason
from storage.stores.pages import Page


def tables_screen(page: Page[Table | Night], say: Localizer) -> Screen:
    entries = (block for entry in page.rows for block in _entry(entry, say))
    return Screen(
        (
            say("tables-title"),
            *(entries if page.rows else [say("tables-none")]),
            page_note(page, say),
            page_buttons(page, say, "tables"),
            (notify_button(say),),
        )
    )


def join_card(table: Table, say: Localizer) -> Screen:
    return Screen((_summary(table, say), (_join_button(table, say), notify_button(say))))


def no_room_screen(table: Table, say: Localizer) -> Screen:
    why = "refusal-table-full" if table.is_lobby else "refusal-already-started"
    price = price_of(table)
    ask = Button(say("button-next-game"), tap_id("next-game", table.id), Tone.MAIN)
    second = Button(say("button-second-table"), tap_id("second", table.id, price), Tone.GO)
    offer = say("no-room", buy_in=price.chips, ante=price.ante)
    return Screen((lines(say(why), offer), (ask, second)), SLATE)


def subscribed_screen(channel_id: int, say: Localizer) -> Screen:
    return Screen((say("notify-on", channel=f"<#{channel_id}>"), (_stop_button(say),)), SLATE)


def mention_screen(table: Table, reason: CallReason, user_ids: tuple[int, ...]) -> Screen:
    say = Localizer(table.settings.language)
    key, buttons = f"call-{reason.replace('_', '-')}", [_join_button(table, say)]
    if not table.is_active:
        key = "call-game-over"
        buttons = [
            Button(say("button-join"), tap_id("again", table.id, price_of(table)), Tone.MAIN)
        ]
    elif reason is CallReason.ENOUGH:
        start = Button(say("button-start"), tap_id("start", table.id), Tone.GO)
        buttons = [*fill_and_start(table, say), start]
    elif reason is CallReason.WANTED:
        buttons.append(_stop_button(say))
    mentions = " ".join(f"<@{user_id}>" for user_id in user_ids)
    news = say(key, game=game_name(table), channel=f"<#{table.channel_id}>")
    text = lines(f"{mentions} {news}", small(_stakes(table, say)))
    return Screen((text, tuple(buttons)), GOLD, pings=user_ids, plain=True)


def _entry(entry: Table | Night, say: Localizer) -> Iterator[Block]:
    if isinstance(entry, Table):
        yield _summary(entry, say)
        yield (_join_button(entry, say),)
        return
    when = say("tables-playing") if entry.has_started else timestamp(entry.starts_at)
    fee = say("tables-fee", chips=entry.settings.entry) if entry.settings.entry else ""
    yield lines(
        dotted(f"**{say(night_game(entry))}**", say("tables-night"), f"<#{entry.channel_id}>"),
        small(dotted(when, say("tables-entrants", count=len(entry.entrants)), fee)),
    )
    yield (night_button(entry, "join", say, Tone.MAIN),)


def _summary(table: Table, say: Localizer) -> str:
    kind = say(label) if (label := screens_of(table).label) else ""
    taken = format_of(table).seats_taken(table)
    seats = Text("tables-seats", taken=taken, seats=table.game.most_players)
    state = seats if table.is_lobby or has_room(table) else Text("tables-playing")
    return lines(
        dotted(f"**{say(game_name(table))}**", kind, f"<#{table.channel_id}>"),
        small(dotted(say(state), _stakes(table, say))),
    )


def _stakes(table: Table, say: Localizer) -> str:
    if not table.stakes.uses_wallets:
        return say("free-stacks")
    return say("lobby-stakes", ante=table.settings.terms.ante, buy_in=table.settings.terms.buy_in)


def _join_button(table: Table, say: Localizer) -> Button:
    join = screens_of(table).join_buttons[table.match is not None]
    label = join if has_room(table) else "button-play-next"
    return Button(say(label), tap_id("sit", table.id, price_of(table)), Tone.MAIN)


def _stop_button(say: Localizer) -> Button:
    return Button(say("button-notify-stop"), tap_id("notify-stop"))
