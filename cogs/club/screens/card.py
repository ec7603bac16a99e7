"""The club card, from which everything can be started with a tap."""

from collections.abc import Iterator
from dataclasses import replace

from bot.games.catalog import GAMES
from bot.games.scene import Tone
from bot.locales.localizer import Localizer
from cogs.club.screens.challenge import challenge_button
from cogs.club.screens.duel import duel_button
from cogs.messaging.screen import Block, Button, Divider, Row, Screen, lines, tap_id
from cogs.screens.common import rules_button, small


def club_card(say: Localizer) -> Screen:
    """The card may stay pinned for years, so it quotes no setting."""
    return Screen(
        (
            lines(say("card-title"), say("card-intro")),
            *(block for key in GAMES for block in _game(key, say)),
            Divider(),
            (replace(challenge_button(say), tone=Tone.GO), duel_button(say)),
            _club_buttons(say),
            small(say("card-note")),
        )
    )


def _game(key: str, say: Localizer) -> Iterator[Block]:
    yield lines(f"### {say(f'{key}-name')}", small(say(f"{key}-pitch")))
    yield (
        Button(say("button-practise"), tap_id("practise", key), Tone.GO),
        Button(say("button-open-table"), tap_id("open", key), Tone.MAIN),
        rules_button(key, say),
    )


def _club_buttons(say: Localizer) -> Row:
    return (
        Button(say("button-tables"), tap_id("tables", 0)),
        Button(say("button-night"), tap_id("night")),
        Button(say("button-set-up"), tap_id("setup")),
    )
