"""The pages on which a moderator sees and changes settings. The first is the club card's Set up."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum, auto

import discord
from discord import ChannelType, ui

from bot import limits
from bot.club.amounts import parse_setting
from bot.club.settings import MOST_CHANNELS, MOST_GRANTED, NOWHERE, ServerSettings
from bot.games.scene import Tone
from bot.locales.catalogue import languages, translate
from bot.locales.localizer import Localizer
from bot.locales.text import Text
from cogs.club.house_rules import house_rules
from cogs.club.screens.admin import permissions_screen, setting_lines
from cogs.interaction.arguments import AREA_TYPES
from cogs.messaging.forms import form, text_box
from cogs.messaging.permissions import INVITE_PERMISSIONS
from cogs.messaging.screen import SLATE, Block, Button, Menu, Option, Picker, Screen, lines, tap_id
from cogs.screens.common import small

HOSTS_LANGUAGE = "host"
USUAL_RULES = "usual"


class SettingsPage(StrEnum):
    BASICS = auto()
    CHIPS = auto()
    LIMITS = auto()
    TABLES = auto()
    NIGHTS = auto()


# What each page's form asks for. A `default_` may be left empty.
FIGURES = {
    SettingsPage.CHIPS: {
        "starting_chips": range(MOST_GRANTED + 1),
        "daily_chips": range(MOST_GRANTED + 1),
        "gift_cap": range(limits.BALANCE + 1),
    },
    SettingsPage.LIMITS: {
        "min_ante": limits.ANTE,
        "max_ante": limits.ANTE,
        "min_buy_in": limits.BUY_IN,
        "max_buy_in": limits.BUY_IN,
    },
    SettingsPage.TABLES: {
        "default_ante": limits.ANTE,
        "default_buy_in": limits.BUY_IN,
        "default_rounds": limits.ROUNDS,
        "default_turn_seconds": limits.TURN_SECONDS,
    },
}
SWITCHES = {
    "posts_daily": SettingsPage.BASICS,
    "posts_weekly": SettingsPage.BASICS,
    "monthly_seasons": SettingsPage.CHIPS,
    "threads": SettingsPage.TABLES,
    "anyone_opens_nights": SettingsPage.NIGHTS,
}
_FOR_POSTS = (ChannelType.text, ChannelType.news)


@dataclass(frozen=True, slots=True)
class SettingsPages:
    settings: ServerSettings
    say: Localizer
    held: discord.Permissions  # the bot's permissions in this channel
    refusal: Text | None  # why the settings allow no table here
    existing: frozenset[int]  # the server's channels and roles

    def screen(self, page: SettingsPage) -> Screen:
        say = self.say
        blocks = {
            SettingsPage.BASICS: self._basics,
            SettingsPage.CHIPS: self._chips,
            SettingsPage.LIMITS: self._limits,
            SettingsPage.TABLES: self._tables,
            SettingsPage.NIGHTS: self._nights,
        }[page]()
        others = tuple(Option(say(f"settings-{p}"), p.value) for p in SettingsPage if p != page)
        more = Menu(say("settings-more"), tap_id("settings-page"), others)
        return Screen((f"## {say(f'settings-{page}')}", *blocks, more), SLATE)

    def _basics(self) -> Iterator[Block]:
        settings, say = self.settings, self.say
        names = {HOSTS_LANGUAGE: say("setting-language-host")}
        names |= {code: translate(code, "language-name") for code in languages()}
        chosen = settings.language or HOSTS_LANGUAGE
        options = tuple(
            Option(say("setup-language", language=name), code, chosen=code == chosen)
            for code, name in names.items()
        )
        yield Menu(say("setup-language-prompt"), tap_id("setup-language"), options)
        yield self._current("time_zone")
        yield (Button(say("button-change-zone"), tap_id("setup-zone")),)
        yield lines(self._current("news_channel"), small(say("setup-news-explained")))
        yield Picker(say("setup-news-prompt"), tap_id("setup-news"), channel_types=_FOR_POSTS)
        if settings.weekly_post:
            yield self._current("weekly_post")
            yield self._picker("weekly_post", settings.weekly_post, types=_FOR_POSTS)
        if settings.news_channel:
            yield self._switch("posts_daily"), self._switch("posts_weekly")
        if self.refusal or not self.held.is_superset(INVITE_PERMISSIONS):
            yield from permissions_screen(self.held, self.refusal, say).blocks
        if settings.channels:
            yield self._current("channels")
        where = "here" if settings.channels in ((), NOWHERE) else "anywhere"
        limit_id = tap_id("setup-channels", int(where == "here"))
        post = Button(say("button-post-card"), tap_id("setup-post"), Tone.MAIN)
        limit = Button(say(f"button-tables-{where}"), limit_id)
        # One tap must not wipe out a list that somebody has built up.
        yield (post,) if len(settings.channels) > 1 else (post, limit)
        yield small(say("setup-pin"))

    def _chips(self) -> Iterator[Block]:
        yield from self._figures(SettingsPage.CHIPS)
        yield (self._switch("monthly_seasons"),)

    def _limits(self) -> Iterator[Block]:
        yield from self._figures(SettingsPage.LIMITS)
        yield self._current("channels")
        yield self._picker(
            "channels", *self.settings.channels, types=AREA_TYPES, most=MOST_CHANNELS
        )

    def _tables(self) -> Iterator[Block]:
        settings, say = self.settings, self.say
        yield small(say("settings-usual", ante=settings.usual_ante, buy_in=settings.usual_buy_in))
        yield from self._figures(SettingsPage.TABLES)
        yield self._current("house_rules")
        rules = [Option(say(key), choice) for choice, key in house_rules().items()]
        options = (Option(say("settings-usual-rules"), USUAL_RULES), *rules)
        yield Menu(say("settings-pick-house-rules"), tap_id("setting-house-rule"), options)
        yield (self._switch("threads"),)

    def _nights(self) -> Iterator[Block]:
        for name in ("organiser_role", "champion_role"):
            yield self._current(name)
            yield self._picker(name, getattr(self.settings, name))
        yield (self._switch("anyone_opens_nights"),)

    def _current(self, *names: str) -> str:
        values = {name: getattr(self.settings, name) for name in names}
        return lines(map(self.say, setting_lines(values)))

    def _figures(self, page: SettingsPage) -> Iterator[Block]:
        yield self._current(*FIGURES[page])
        yield (Button(self.say("button-change-figures"), tap_id("settings-figures", page)),)

    def _switch(self, name: str) -> Button:
        is_on = getattr(self.settings, name)
        label = self.say(_key("switch", name), value=Text("setting-yes" if is_on else "setting-no"))
        tone = Tone.GO if is_on else Tone.PLAIN
        return Button(label, tap_id("setting-switch", name, int(not is_on)), tone)

    def _picker(
        self, name: str, *ids: int | None, types: tuple[ChannelType, ...] = (), most: int = 1
    ) -> Picker:
        """Make the picker for a setting. Emptying the picker clears the setting."""
        picked = tuple(each for each in ids if each and each in self.existing)
        prompt, picker_id = self.say(_key("settings-pick", name)), tap_id("setting-pick", name)
        return Picker(prompt, picker_id, most=most, channel_types=types, picked=picked, least=0)


def figures_form(page: SettingsPage, settings: ServerSettings, say: Localizer) -> ui.Modal:
    def box(name: str) -> ui.Label[ui.Modal]:
        label, required = say(_label(name)), not name.startswith("default_")
        hint = say(f"{_key('option', name)}-description" if required else "form-default-hint")
        return text_box(name, label, getattr(settings, name), hint=hint, required=required)

    answer_id = tap_id("settings-figures-typed", page)
    return form(say(f"settings-{page}"), answer_id, *map(box, FIGURES[page]))


def read_figures(page: SettingsPage, typed: list[str]) -> dict[str, int | None]:
    return {
        name: None
        if name.startswith("default_") and not text.strip()
        else parse_setting(text, allowed, _label(name))
        for (name, allowed), text in zip(FIGURES[page].items(), typed, strict=False)
    }


def _label(name: str) -> Text:
    return Text(_key("form", name.removeprefix("default_")))


def _key(prefix: str, name: str) -> str:
    return f"{prefix}-{name.replace('_', '-')}"
