"""A message as a plain value, so that two can be compared before Discord is asked to edit."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import lru_cache

import discord
from discord import ComponentType as Kind
from discord import ui

from bot.games.scene import Tone
from bot.pictures import Picture
from cogs.messaging.discord_internals import Json, PrebuiltView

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
_CONTAINER, _TEXT, _GALLERY = (
    Kind.container.value,
    Kind.text_display.value,
    Kind.media_gallery.value,
)
_ROW, _BUTTON = Kind.action_row.value, Kind.button.value
_V2 = discord.MessageFlags(components_v2=True).value
_NO_MENTIONS = discord.AllowedMentions.none().to_dict()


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
    of_members: bool = False  # then Discord lists them, and it has no options


@dataclass(frozen=True, slots=True)
class Picker(Menu):
    """A menu that Discord fills with the server's channels of some types or, given none, roles."""

    options: tuple[Option, ...] = ()
    channel_types: tuple[discord.ChannelType, ...] = ()
    picked: tuple[int, ...] = ()
    least: int = 1


@dataclass(frozen=True, slots=True)
class Divider:
    pass


@dataclass(frozen=True, slots=True)
class PictureHere:
    """Where the screen's picture goes. Without one, `instead` says what it would have shown.

    A `caption` goes under the picture, and goes with it. `word` stands for an `instead` that is
    costly to make, and is called only if the picture is left out.
    """

    instead: str = ""
    caption: str = ""
    word: Callable[[], str] | None = field(default=None, compare=False, repr=False)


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
    flat: list[str] = []
    for part in filter(None, parts):
        flat += [part] if isinstance(part, str) else filter(None, part)
    return "\n".join(flat)


@dataclass(frozen=True, slots=True)
class Screen:
    """Empty texts and rows are left out. It pings nobody but `pings`.

    A `plain` one is only its text and buttons, with no layout. A message that pings should be,
    or the phone's notification is blank.
    """

    blocks: tuple[Block, ...]
    accent: int = FELT
    picture: Picture | None = None
    pings: tuple[int, ...] = ()
    plain: bool = False

    def __post_init__(self) -> None:
        if self.picture is None:
            blocks = (
                PictureHere(b.word(), b.caption) if isinstance(b, PictureHere) and b.word else b
                for b in self.blocks
            )
            object.__setattr__(self, "blocks", tuple(blocks))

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
        shown: list[Block] = []
        for block in self.blocks:
            if not isinstance(block, PictureHere):
                shown.append(block)
            elif self.picture:
                shown += (block, block.caption) if block.caption else (block,)
            else:
                shown.append(block.instead)
        return tuple(shown)

    @property
    def downloads(self) -> list[Download]:
        return [block for block in self.blocks if isinstance(block, Download)]

    @property
    def mentions(self) -> discord.AllowedMentions:
        users = [discord.Object(user_id) for user_id in self.pings] or False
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

    @property
    def json(self) -> Json:
        """As Discord takes it."""
        mentions = self.mentions.to_dict() if self.pings else _NO_MENTIONS
        if self.plain:
            body = self.body
            parts = {"content": body["content"], "components": body["view"].to_components()}
            return parts | {"allowed_mentions": mentions}
        return {"components": [self._container()], "flags": _V2, "allowed_mentions": mentions}

    def view(self) -> ui.LayoutView:
        return PrebuiltView(self._container())

    def _container(self) -> Json:
        blocks = filter(None, _within_text_limit(self.shown))
        parts = list(filter(None, map(self._component, blocks)))
        return {"type": _CONTAINER, "components": parts, "accent_color": self.accent}

    def _component(self, block: Block) -> Json | None:
        match block:
            case str():
                return {"type": _TEXT, "content": str(block)}
            case tuple():
                return {"type": _ROW, "components": list(map(_button, block))}
            case PictureHere() if self.picture:
                media = {"url": f"attachment://{self.picture.filename}"}
                item = {"media": media, "description": self.picture.alt}
                return {"type": _GALLERY, "items": [item]}
            case Picker():
                return {"type": _ROW, "components": [_picker(block)]}
            case Menu():
                return {"type": _ROW, "components": [_select(block)]}
            case Divider():
                return {"type": Kind.separator.value}
            case Download():
                return {"type": Kind.file.value, "file": {"url": f"attachment://{block.filename}"}}
        return None


@lru_cache(maxsize=64)
def _emoji(emoji: str) -> Json:
    return {"emoji": discord.PartialEmoji.from_str(emoji).to_dict()} if emoji else {}


def _button(button: Button) -> Json:
    return {
        "type": _BUTTON,
        "label": button.label,
        "custom_id": button.id,
        "style": _STYLES[button.tone].value,
        "disabled": not button.enabled,
        **_emoji(button.emoji),
    }


def _select(menu: Menu) -> Json:
    if menu.of_members:
        return {"type": Kind.user_select.value, "custom_id": menu.id, "placeholder": menu.prompt}
    options = [
        {"label": o.label, "value": o.value, "default": o.chosen, **_emoji(o.emoji)}
        for o in menu.options
    ]
    return {
        "type": Kind.select.value,
        "custom_id": menu.id,
        "placeholder": menu.prompt,
        "options": options,
        "min_values": 1,
        "max_values": menu.most,
        "disabled": not menu.enabled,
    }


def _picker(picker: Picker) -> Json:
    types = [each.value for each in picker.channel_types]
    kind, of = (Kind.channel_select, "channel") if types else (Kind.role_select, "role")
    return {
        "type": kind.value,
        "custom_id": picker.id,
        "placeholder": picker.prompt,
        "default_values": [{"id": str(picked), "type": of} for picked in picker.picked],
        "min_values": picker.least,
        "max_values": picker.most,
        **({"channel_types": types} if types else {}),
    }


def _within_text_limit(blocks: tuple[Block, ...]) -> list[Block]:
    """Drop the last lines of the longest text: a message that is too long cannot be played."""
    fitted = list(blocks)
    texts = {index: block for index, block in enumerate(blocks) if isinstance(block, str)}
    while sum(len(text.encode("utf-16-le")) for text in texts.values()) > 2 * TEXT_LIMIT:
        longest = max(texts, key=lambda index: len(texts[index]))
        fitted[longest] = texts[longest] = texts[longest].rpartition("\n")[0]
    return fitted
