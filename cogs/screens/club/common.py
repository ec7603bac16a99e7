"""What the club's screens share."""

from typing import Any

from bot.locales.localizer import Localizer
from bot.locales.text import Text, Typed
from cogs.messaging.screen import Button, Row, tap_id
from cogs.screens.common import small
from storage.stores.pages import Page


def named(name: str) -> Typed | Text:
    return Typed(name) if name else Text("forgotten-member")


def date(at: float) -> str:
    """Discord writes it in each reader's own language and time zone."""
    return f"<t:{round(at)}:d>"


def page_note(page: Page[Any], say: Localizer) -> str:
    return small(say("page-of", page=page.number + 1, pages=page.pages)) if page.pages > 1 else ""


def page_buttons(page: Page[Any], say: Localizer, *tap: object) -> Row:
    """Back and Next, which add a page's number to `tap`. None for a single page."""
    if page.pages == 1:
        return ()
    name, *args = tap
    return tuple(
        Button(say(label), tap_id(str(name), *args, to), enabled=0 <= to < page.pages)
        for label, to in (("button-previous", page.number - 1), ("button-next", page.number + 1))
    )
