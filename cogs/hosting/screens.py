"""A lobby's private pages, More and Settings, and the form that changes the settings."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import discord
from discord import ui

from bot import limits
from bot.club.amounts import parse_setting
from bot.games.cards import Deck
from bot.games.contract import AnyGame
from bot.games.options import Choice, Number, OptionValue, Switch
from bot.games.scene import Tone
from bot.locales.localizer import Localizer
from bot.locales.text import Text
from bot.tables.lobby import computer_levels
from bot.tables.prices import Price
from bot.tables.table import Table, TableSettings
from cogs.messaging.forms import form, text_box
from cogs.messaging.screen import SLATE, Button, Menu, Option, Row, Screen, lines, tap_id
from cogs.screens.common import game_name, rules_button, seat_names, small
from cogs.screens.lobby import notify_button, settings_button, terms_line
from cogs.screens.looking_back import fair_deal_button


def more_screen(table: Table, user_id: int, say: Localizer) -> Screen:
    wait = Button(say("button-wait-longer"), tap_id("wait-longer", table.id))
    may_wait = table.is_present(user_id) and not table.waits_long
    rules = rules_button(table.game.key, say)
    return Screen(
        (
            _heading(table, say),
            small(say("lobby-waits-long")) if table.waits_long else "",
            (settings_button(table, say),) if user_id == table.host_id else (),
            (*([wait] if may_wait else []), notify_button(say)),
            (rules, fair_deal_button(table, say)),
        ),
        SLATE,
    )


def host_screen(table: Table, say: Localizer) -> Screen:
    others = tuple(
        Option(name, str(player.user_id))
        for player, name in zip(table.players, seat_names(table, say.language), strict=True)
        if player.is_human and player.user_id != table.host_id
    )
    change = Button(say("button-change-settings"), tap_id("settings-form", table.id), Tone.MAIN)
    price, computers = Price.of(table.settings.terms), len(table.players) - table.member_count
    start = Button(say("button-start"), tap_id("start", table.id), Tone.GO)
    for_chips = Button(say("button-buy-in"), tap_id("buy-in", table.id, price))
    return Screen(
        (
            _heading(table, say),
            small(say("settings-raising")) if others and not table.stakes.is_for_fun else "",
            small(say("settings-free", computers=computers, buy_in=price.chips))
            if table.stakes.is_for_fun
            else "",
            _computers(table, say),
            (change, for_chips) if table.stakes.is_for_fun else (change,),
            _level(table, say) or "",
            Menu(say("unseat-prompt"), tap_id("unseat", table.id), others) if others else "",
            (start,) if table.has_computers else (),
        ),
        SLATE,
    )


def _heading(table: Table, say: Localizer) -> str:
    terms = terms_line(table, replace(say, deck=table.settings.deck))
    return lines(f"**{say(game_name(table))}**", terms)


def _computers(table: Table, say: Localizer) -> Row:
    """A button that no longer applies is disabled, so that a second tap hits no neighbour."""
    enabled = {
        "add-computer": table.free_seats > 0,
        "fill": table.free_seats > 0,
        "remove-computer": table.has_computers,
    }
    return tuple(
        Button(say(f"button-{name}"), tap_id(name, table.id), enabled=is_enabled)
        for name, is_enabled in enabled.items()
    )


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


def settings_form(table: Table, say: Localizer) -> ui.Modal:
    """A form has room for five fields, so the house rules and the deck share a menu."""
    settings, terms = table.settings, table.settings.terms
    rounds_hint = say("form-rounds-hint")
    fields = [
        text_box("ante", say("form-ante"), terms.ante),
        text_box("buy-in", say("form-buy-in"), terms.buy_in),
        text_box("rounds", say("form-rounds"), terms.rounds, hint=rounds_hint, required=False),
        text_box("turn-seconds", say("form-turn-seconds"), settings.turn_seconds),
    ]
    chosen = {**table.game.resolve_options(terms.switches), "deck": settings.deck}
    options = [
        discord.SelectOption(label=say(text), value=key, default=chosen.get(name) == value)
        for key, (name, value, text) in _variations(table.game).items()
    ]
    if options:
        menu = ui.Select[ui.Modal](
            custom_id="rules",
            options=options,
            min_values=0,
            max_values=len(options),
            required=False,
        )
        fields.append(ui.Label(text=say("form-rules"), component=menu))
    return form(say("form-title"), tap_id("settings-typed", table.id), *fields)


def read_form(table: Table, values: Sequence[str]) -> TableSettings:
    game, before, offered = table.game, table.settings, _variations(table.game)
    ante, buy_in, rounds, turn_seconds, *ticked = values
    chosen = {offered[key][0]: offered[key][1] for key in ticked if key in offered}
    numbers = {o.name for o in game.options if isinstance(o, Number)}  # the menu has none
    kept = {name: value for name, value in before.terms.switches.items() if name in numbers}
    terms = replace(
        before.terms,
        ante=_number("ante", ante),
        buy_in=_number("buy-in", buy_in),
        rounds=_number("rounds", rounds) if rounds.strip() else None,
        switches=game.resolve_options(kept | chosen),
    )
    deck = Deck(str(chosen.get("deck", game.decks[0])))
    seconds = _number("turn-seconds", turn_seconds)
    return replace(before, terms=terms, deck=deck, turn_seconds=seconds)


def _number(name: str, typed: str) -> int:
    return parse_setting(typed, limits.TABLE_SETTINGS[name], Text(f"form-{name}"))


def _variations(game: AnyGame) -> dict[str, tuple[str, OptionValue, Text]]:
    """Every house rule and deck that differs from the default, keyed by its menu value."""

    def each() -> Iterator[tuple[str, OptionValue, Text]]:
        for option in game.offered_options:
            if isinstance(option, Switch):
                yield option.name, not option.default, option.describe(game.key, not option.default)
            elif isinstance(option, Choice):
                for value in option.values[1:]:
                    yield option.name, value, option.describe(game.key, value)
        for deck in game.decks[1:]:
            yield "deck", deck, Text(f"deck-{deck}")

    return {f"{name}={value}": (name, value, text) for name, value, text in each()}
