"""Shows the wordiest panels of each kind on a phone, to be measured or looked at."""

import re
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from bot.app.demo.page import LivePage
from cogs.messaging.screen import Menu
from tests.browser.screenshots import WIDTHS, Camera
from tests.cogs.panel_kinds import panels, without_reasons, words_of
from tests.cogs.room import card_room

LETTERS_IN_A_LINE = 32


def bulk(screen):
    """A guess at its height, good enough to choose which panels to measure."""
    texts = [block for block in screen.shown if isinstance(block, str) and block]
    rows = [block for block in screen.shown if isinstance(block, tuple | Menu) and block]
    widths = (
        sum(len(b.label) + 4 + 3 * bool(b.emoji) for b in r) for r in rows if type(r) is tuple
    )
    wrapped = sum(width > LETTERS_IN_A_LINE + 2 for width in widths)
    lines = [line for text in texts for line in text.splitlines()]
    letters = (len(re.sub(r"<:.*?>|\*", "", re.sub("<t:.*?>", "in 59 seconds", n))) for n in lines)
    picture = screen.picture.subject.paint().height * 265 / 900 if screen.picture else 0
    text = sum(1 + count // LETTERS_IN_A_LINE for count in letters)
    return picture + 38 * (len(rows) + wrapped) + 22 * text, len(words_of(screen, ()))


async def bulkiest_panels(browser, language, of_each=2, scale=1, reasons=True):
    """{kind and number: image}"""
    taken = {}
    with TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        async with card_room(f"sqlite:///{Path(folder).as_posix()}/panels.db") as room:
            me, _ = players = room.members(2)
            room.speak(patch, {me.id: {"en": "en-US", "es": "es-ES"}.get(language, language)})
            await room.seat(players, start=False)
            panel, refresh = room.panel(me), f"refresh:{room.table.id}"
            made = panels(language, room.env.bot.services.suit_emoji, room.clock.now(), hands=4)
            if not reasons:
                made = ((kind, without_reasons(screen, language)) for kind, screen in made)
            every = sorted(made, key=lambda pair: pair[0])
            async with LivePage(room.env, room.channel, players, language) as live:
                camera = await Camera.open(browser, live.url, WIDTHS["phone"], scale)
                for kind, found in groupby(every, lambda pair: pair[0]):
                    screens = sorted({screen for _, screen in found}, key=bulk, reverse=True)
                    for number, screen in enumerate(screens[:of_each], 1):
                        shown = _with_refresh(screen, refresh)
                        patch.setattr("cogs.live.panels.panel_screen", lambda *_, s=shown: s)
                        await room.wait(0.3)  # or the taps would be throttled
                        await room.tap(me, panel, custom_id=refresh)
                        assert room.see(panel.message).alt == getattr(shown.picture, "alt", "")
                        await live.refresh()
                        taken[f"{kind} {number}"] = await camera.shoot(live, panel)
                await camera.page.close()
    return taken


def _with_refresh(screen, refresh):
    """Its Refresh button is pointed at the real table, so that the next one can be asked for."""

    def repointed(row):
        return tuple(replace(b, id=refresh) if b.id.startswith("refresh:") else b for b in row)

    blocks = (repointed(block) if type(block) is tuple else block for block in screen.blocks)
    return replace(screen, blocks=tuple(blocks))
