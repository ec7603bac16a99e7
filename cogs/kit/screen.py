"""A message as a plain value, so that two can be compared before Discord is asked to edit."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any

import discord
from discord import ui

from bot.games.scene import Tone
from bot.pictures import Picture

TEXT_LIMIT = 4_000

FELT = 0x1E7A4C
GOLD = 0xF0B232
SLATE = 0x80848E

_STYLES = {
    Tone.PLAIN: discord.ButtonStyle.secondary,
    Tone.MAIN: discord.ButtonStyle.primary,
    Tone.GO: discord.ButtonStyle.success,
    Tone.RISK: discord.ButtonStyle.danger,
}


def tap_id(name: str, *args: object) -> str:
    """The id of a control that the handler marked `@tap(name)` will answer."""
    return ":".join(map(str, (name, *args)))


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    id: str
    tone: Tone = Tone.PLAIN
    enabled: bool = True
    emoji: str = ""


@dataclass(frozen=True, slots=True)
class Option:
    label: str
    value: str
    emoji: str = ""
    chosen: bool = False


@dataclass(frozen=True, slots=True)
class Menu:
    prompt: str
    id: str
    options: tuple[Option, ...]
    most: int = 1
    enabled: bool = True


@dataclass(frozen=True, slots=True)
class Divider:
    pass


@dataclass(frozen=True, slots=True)
class PictureHere:
    """Where the screen's picture goes, when there is one."""


@dataclass(frozen=True, slots=True)
class Download:
    filename: str
    content: bytes = field(repr=False)


Row = tuple[Button, ...]
Block = str | Row | Menu | Divider | PictureHere | Download


def lines(*parts: str | Iterable[str] | None) -> str:
    """One text block from whichever lines are not empty."""
    flat = (line for part in parts if part for line in ([part] if isinstance(part, str) else part))
    return "\n".join(line for line in flat if line)


@dataclass(frozen=True, slots=True)
class Screen:
    """Empty texts and rows are left out. It pings nobody but `pings`."""

    blocks: tuple[Block, ...]
    accent: int = FELT
    picture: Picture | None = None
    pings: int | None = None

    def with_notice(self, notice: str) -> "Screen":
        return replace(self, blocks=(f"> {notice}", *self.blocks)) if notice else self

    def without_picture(self) -> "Screen":
        return replace(self, picture=None)

    @property
    def downloads(self) -> list[Download]:
        return [block for block in self.blocks if isinstance(block, Download)]

    @property
    def mentions(self) -> discord.AllowedMentions:
        users = [discord.Object(self.pings)] if self.pings else False
        return discord.AllowedMentions(everyone=False, roles=False, users=users, replied_user=False)

    def view(self) -> ui.LayoutView:
        items = (self._item(block) for block in _within_text_limit(self.blocks) if block)
        view = ui.LayoutView(timeout=None)
        view.add_item(ui.Container(*filter(None, items), accent_colour=self.accent))
        # Taps are routed by id, so discord.py need not remember the view, nor time it out.
        view.stop()
        return view

    def _item(self, block: Block) -> ui.Item[Any] | None:
        match block:
            case str():
                return ui.TextDisplay(block)
            case tuple():
                return ui.ActionRow(*map(_button, block))
            case Menu():
                return ui.ActionRow(_select(block))
            case Divider():
                return ui.Separator()
            case Download():
                return ui.File(f"attachment://{block.filename}")
            case PictureHere() if self.picture:
                url = f"attachment://{self.picture.filename}"
                return ui.MediaGallery(discord.MediaGalleryItem(url, description=self.picture.alt))
        return None


def _button(button: Button) -> ui.Button[Any]:
    return ui.Button(
        label=button.label,
        custom_id=button.id,
        style=_STYLES[button.tone],
        disabled=not button.enabled,
        emoji=button.emoji or None,
    )


def _select(menu: Menu) -> ui.Select[Any]:
    options = [
        discord.SelectOption(label=o.label, value=o.value, emoji=o.emoji or None, default=o.chosen)
        for o in menu.options
    ]
    return ui.Select(
        custom_id=menu.id,
        placeholder=menu.prompt,
        options=options,
        max_values=menu.most,
        disabled=not menu.enabled,
    )


def _within_text_limit(blocks: tuple[Block, ...]) -> list[Block]:
    """Drop the last lines of the longest text: a message that is too long cannot be played."""
    fitted = list(blocks)
    texts = {index: block for index, block in enumerate(blocks) if isinstance(block, str)}
    while sum(len(text.encode("utf-16-le")) for text in texts.values()) > 2 * TEXT_LIMIT:
        longest = max(texts, key=lambda index: len(texts[index]))
        fitted[longest] = texts[longest] = texts[longest].rpartition("\n")[0]
    return fitted
