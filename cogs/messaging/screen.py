"""A message as a plain value, so that two can be compared before Discord is asked to edit."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any

import discord
from discord import ComponentType as Kind
from discord import ui

from bot.games.scene import Tone
from bot.pictures import Picture
from cogs.messaging.discord_internals import PrebuiltView

Json = dict[str, Any]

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
    """Where the screen's picture goes. Without one, `instead` says what it would have shown."""

    instead: str = ""


class Guidance(str):
    """Text that gives way to a notice, so that the message does not grow."""

    __slots__ = ()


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
    """Empty texts and rows are left out. It pings nobody but `pings`.

    A `plain` one is only its text and buttons, with no layout. A message that pings should be,
    or the phone's notification is blank.
    """

    blocks: tuple[Block, ...]
    accent: int = FELT
    picture: Picture | None = None
    pings: int | tuple[int, ...] | None = None
    plain: bool = False

    def with_notice(self, notice: str) -> "Screen":
        """It goes just above the controls, since on a phone the top may be off the screen."""
        if not notice:
            return self
        blocks = [block for block in self.blocks if not isinstance(block, Guidance)]
        controls = (i for i, block in enumerate(blocks) if isinstance(block, tuple | Menu))
        at = next(controls, len(blocks))
        return replace(self, blocks=(*blocks[:at], f"> {notice}", *blocks[at:]))

    def without_picture(self) -> "Screen":
        return replace(self, picture=None)

    @property
    def shown(self) -> tuple[Block, ...]:
        """The blocks, with words in the place of a picture that is missing."""
        if self.picture:
            return self.blocks
        return tuple(b.instead if isinstance(b, PictureHere) else b for b in self.blocks)

    @property
    def downloads(self) -> list[Download]:
        return [block for block in self.blocks if isinstance(block, Download)]

    @property
    def mentions(self) -> discord.AllowedMentions:
        user_ids = (self.pings,) if isinstance(self.pings, int) else self.pings or ()
        users = [discord.Object(user_id) for user_id in user_ids] or False
        return discord.AllowedMentions(everyone=False, roles=False, users=users, replied_user=False)

    @property
    def body(self) -> Json:
        """As discord.py's arguments."""
        if not self.plain:
            return {"view": self.view(), "allowed_mentions": self.mentions}
        view = ui.View(timeout=None)
        for button in (each for row in self.blocks if isinstance(row, tuple) for each in row):
            view.add_item(
                ui.Button(label=button.label, custom_id=button.id, style=_STYLES[button.tone])
            )
        view.stop()  # taps are routed by id, so discord.py need not remember it
        text = lines(block for block in self.blocks if isinstance(block, str))
        return {"content": text, "view": view, "allowed_mentions": self.mentions}

    def view(self) -> ui.LayoutView:
        blocks = (self._component(block) for block in _within_text_limit(self.shown) if block)
        parts = [part for part in blocks if part]
        return PrebuiltView(_part(Kind.container, components=parts, accent_color=self.accent))

    def _component(self, block: Block) -> Json | None:
        match block:
            case str():
                return _part(Kind.text_display, content=str(block))
            case tuple():
                return _part(Kind.action_row, components=[_button(button) for button in block])
            case Menu():
                return _part(Kind.action_row, components=[_select(block)])
            case Divider():
                return _part(Kind.separator)
            case Download():
                return _part(Kind.file, file={"url": f"attachment://{block.filename}"})
            case PictureHere() if self.picture:
                media = {"url": f"attachment://{self.picture.filename}"}
                item = {"media": media, "description": self.picture.alt}
                return _part(Kind.media_gallery, items=[item])
        return None


def _part(kind: Kind, **fields: object) -> Json:
    return {"type": kind.value, **fields}


def _emoji(emoji: str) -> Json:
    return {"emoji": discord.PartialEmoji.from_str(emoji).to_dict()} if emoji else {}


def _button(button: Button) -> Json:
    return _part(
        Kind.button,
        label=button.label,
        custom_id=button.id,
        style=_STYLES[button.tone].value,
        disabled=not button.enabled,
        **_emoji(button.emoji),
    )


def _select(menu: Menu) -> Json:
    options = [
        {"label": o.label, "value": o.value, "default": o.chosen, **_emoji(o.emoji)}
        for o in menu.options
    ]
    return _part(
        Kind.select,
        custom_id=menu.id,
        placeholder=menu.prompt,
        options=options,
        min_values=1,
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
