"""The club card, from which everything can be started with a tap, and its set-up page."""

from collections.abc import Iterator
from dataclasses import replace

import discord

from bot.club.settings import ServerSettings
from bot.games.catalog import GAMES
from bot.games.scene import Tone
from bot.locales.catalogue import languages, translate
from bot.locales.localizer import Localizer
from bot.locales.text import Text
from cogs.club.screens.admin import permissions_screen
from cogs.club.screens.challenge import challenge_button
from cogs.messaging.screen import Block, Button, Divider, Menu, Option, Row, Screen, lines, tap_id
from cogs.screens.common import small

HOSTS_LANGUAGE = "host"


def club_card(say: Localizer) -> Screen:
    """It may stay pinned for years, so it quotes no setting."""
    return Screen(
        (
            lines(say("card-title"), say("card-intro")),
            *(block for key in GAMES for block in _game(key, say)),
            Divider(),
            (Button(say("button-tables"), tap_id("tables", 0)),),
            _club_buttons(say),
            small(say("card-note")),
        )
    )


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
    where = "anywhere" if settings.channels else "here"
    post = Button(say("button-post-card"), tap_id("setup-post"), Tone.MAIN)
    limit = Button(say(f"button-tables-{where}"), tap_id("setup-channels", int(where == "here")))
    # One tap must not wipe out a list that somebody has built up.
    row = (post,) if len(settings.channels) > 1 else (post, limit)
    menu = Menu(say("setup-language-prompt"), tap_id("setup-language"), options)
    checks = permissions_screen(held, refusal, say)
    return replace(checks, blocks=(*checks.blocks, menu, row, small(say("setup-more"))))


def _game(key: str, say: Localizer) -> Iterator[Block]:
    yield lines(f"### {say(f'{key}-name')}", small(say(f"{key}-pitch")))
    yield (
        Button(say("button-practise"), tap_id("practise", key), Tone.GO),
        Button(say("button-open-table"), tap_id("open", key), Tone.MAIN),
        Button(say("button-rules"), tap_id("rules", key)),
    )


def _club_buttons(say: Localizer) -> Row:
    return (
        challenge_button(say),
        Button(say("button-night"), tap_id("night")),
        Button(say("button-set-up"), tap_id("setup")),
    )
