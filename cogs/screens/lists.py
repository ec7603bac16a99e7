"""What screens that list members share: their names, pages, and the Share button."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from bot.games.scene import Tone
from bot.locales.localizer import Localizer
from bot.locales.names import is_blank, told_apart
from bot.locales.text import Text, Typed
from cogs.messaging.screen import Button, Menu, Row, Screen, tap_id
from cogs.screens.common import small
from storage.stores.pages import Page


def named(name: str) -> Typed | Text:
    if not name:
        return Text("forgotten-member")
    return Text("blank-name") if is_blank(name) else Typed(name)


def named_together(names: Mapping[int, str], say: Localizer) -> dict[int, Typed | Text]:
    """The names for one screen, by member's id, made to differ from each other."""
    known = {member: name for member, name in names.items() if name}
    visible = {m: say("blank-name") if is_blank(name) else name for m, name in known.items()}
    distinct = told_apart(visible)
    return {member: named(distinct.get(member, "")) for member in names}


def date(at: float) -> str:
    """Discord shows this date in each reader's own language and time zone."""
    return f"<t:{round(at)}:d>"


def share_button(say: Localizer, name: str, *args: object) -> Button:
    return Button(say("button-share"), tap_id(f"share-{name}", *args))


def shared(screen: Screen, by: str, say: Localizer) -> Screen:
    """Add who shared the screen, and drop its controls, or any reader could redraw it."""
    blocks = (block for block in screen.blocks if not isinstance(block, tuple | Menu))
    return replace(screen, blocks=(*blocks, small(say("shared-by", member=named(by)))))


def page_note(page: Page[Any], say: Localizer) -> str:
    return small(say("page-of", page=page.number + 1, pages=page.pages)) if page.pages > 1 else ""


def page_buttons(page: Page[Any], say: Localizer, *tap: object) -> Row:
    """Back and Next, which add a page's number to `tap`. A single page has neither."""
    if page.pages == 1:
        return ()
    name, *args = tap
    return tuple(
        Button(say(label), tap_id(str(name), *args, to), enabled=0 <= to < page.pages)
        for label, to in (("button-previous", page.number - 1), ("button-next", page.number + 1))
    )


def step_buttons(hand: int, hands: int, step: int, steps: int, say: Localizer, *tap: object) -> Row:
    """Buttons that go through hands step by step. They add a hand and a step to `tap`."""
    name, *args = tap

    def to(label: str, hand: int, step: int, enabled: bool, tone: Tone = Tone.PLAIN) -> Button:
        return Button(say(label), tap_id(str(name), *args, hand, step), tone, enabled)

    back = to("button-previous", hand, step - 1, step > 0)
    if step < steps - 1:
        # One past the end, or it would share its id with Next on the step before the last.
        result = to("button-result", hand, steps, True)
        return back, to("button-next", hand, step + 1, True, Tone.MAIN), result
    return back, to("button-next-hand", hand + 1, 0, hand < hands, Tone.MAIN)
