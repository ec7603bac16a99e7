"""The pages on which a moderator changes settings."""

import discord

from bot.club.settings import NOWHERE, ServerSettings
from bot.games.scene import Tone
from bot.locales.catalogue import languages, translate
from bot.locales.localizer import Localizer
from bot.locales.text import Text
from cogs.club.screens.admin import permissions_screen, setting_lines
from cogs.messaging.permissions import INVITE_PERMISSIONS
from cogs.messaging.screen import SLATE, Button, Menu, Option, Picker, Screen, lines, tap_id
from cogs.screens.common import small

HOSTS_LANGUAGE = "host"
SWITCHES = ("posts_daily", "posts_weekly")
_FOR_POSTS = (discord.ChannelType.text, discord.ChannelType.news)


def setup_screen(
    settings: ServerSettings, held: discord.Permissions, refusal: Text | None, say: Localizer
) -> Screen:
    """`refusal` is why the server's settings allow no table in this channel."""
    names = {HOSTS_LANGUAGE: say("setting-language-host")}
    names |= {code: translate(code, "language-name") for code in languages()}
    chosen = settings.language or HOSTS_LANGUAGE
    options = tuple(
        Option(say("setup-language", language=name), code, chosen=code == chosen)
        for code, name in names.items()
    )
    where = "here" if settings.channels in ((), NOWHERE) else "anywhere"
    post = Button(say("button-post-card"), tap_id("setup-post"), Tone.MAIN)
    limit = Button(say(f"button-tables-{where}"), tap_id("setup-channels", int(where == "here")))
    is_fine = refusal is None and held.is_superset(INVITE_PERMISSIONS)
    posts = SWITCHES if settings.news_channel else SWITCHES[1:] if settings.weekly_post else ()
    return Screen(
        (
            say("setup-title"),
            Menu(say("setup-language-prompt"), tap_id("setup-language"), options),
            _current(settings, say, "time_zone"),
            (Button(say("button-change-zone"), tap_id("setup-zone")),),
            lines(_current(settings, say, "news_channel"), small(say("setup-news-explained"))),
            Picker(say("setup-news-prompt"), tap_id("setup-news"), channel_types=_FOR_POSTS),
            tuple(_switch(settings, name, say) for name in posts),
            *(() if is_fine else permissions_screen(held, refusal, say).blocks),
            # One tap must not wipe out a list that somebody has built up.
            (post,) if len(settings.channels) > 1 else (post, limit),
            small(say("setup-more")),
        ),
        SLATE,
    )


def _current(settings: ServerSettings, say: Localizer, *names: str) -> str:
    return lines(map(say, setting_lines({name: getattr(settings, name) for name in names})))


def _switch(settings: ServerSettings, name: str, say: Localizer) -> Button:
    is_on = getattr(settings, name)
    label, mark = say(f"switch-{name.replace('_', '-')}"), "✅" if is_on else "⬜"
    return Button(label, tap_id("setting-switch", name, int(not is_on)), emoji=mark)
