"""A message as members see it, and as the bot is told of it."""

import itertools
import time
from collections import deque
from typing import NamedTuple

import msgspec

from .errors import ApiError, Impossible, require
from .limits import SELECTS, WITH_MEDIA, Part, check_message, media_of
from .mentions import mentioned
from .snowflakes import new_id, timestamp
from .uploads import files_after

EPHEMERAL, LOADING, SILENT, V2 = 1 << 6, 1 << 7, 1 << 12, 1 << 15
OLD_AFTER_SECONDS = 3600
OLD_EDITS_ALLOWED = 3


class Button(NamedTuple):
    label: str
    custom_id: str | None
    disabled: bool
    style: int
    emoji: str | None
    url: str | None


class Select(NamedTuple):
    custom_id: str
    options: dict[str, str]  # value: label
    min_values: int
    max_values: int
    disabled: bool
    placeholder: str | None
    type: int


class Revision(NamedTuple):
    at: float  # time.monotonic()
    text: str


class Message:
    """One live object a message: an edit changes it in place."""

    def __init__(self, channel, author, *, interaction=None, flags=0):
        self.id = new_id()
        self._timestamp = timestamp(self.id)
        self.channel, self.author, self.flags = channel, author, flags
        self.viewer_id = interaction.member.id if flags & EPHEMERAL else None
        self.origin = interaction.metadata() if interaction else None
        self.content = self.text = ""
        self.embeds, self.files, self.buttons, self.selects, self.alt_texts = [], [], [], [], []
        self.mentions, self.pings = set(), set()
        self.history = deque(maxlen=None if channel.discord.keep_history else 4)
        self.edits = 0
        self.deleted = False
        self._born = time.monotonic()
        self._old_edits = 0
        self._lost_files = deque(maxlen=8)
        self._edited_timestamp = None
        # Encoded, they are small, invisible to the garbage collector and ready to send.
        self._components = b"[]"

    def __repr__(self):
        labels = [button.label or button.emoji for button in self.buttons]
        return f"<{'ephemeral ' * self.ephemeral}message {self.text!r} {labels}>"

    @property
    def ephemeral(self):
        return self.viewer_id is not None

    @property
    def loading(self):
        return bool(self.flags & LOADING)

    @property
    def components(self):
        return msgspec.json.decode(self._components)

    def visible_to(self, member):
        return self.viewer_id in (None, member.id) and self.channel.admits(member)

    def button(self, label=None, custom_id=None):
        """The one button with this custom_id or label; failing that, with this in its label."""
        if label is None:
            found = [button for button in self.buttons if button.custom_id == custom_id]
        else:
            found = [button for button in self.buttons if label in (button.label, button.emoji)]
            found = found or [button for button in self.buttons if label in button.label]
        if len(found) != 1:
            raise Impossible(f"{len(found)} buttons match {label or custom_id!r} on {self}")
        return found[0]

    def age(self, seconds):
        self._born -= seconds

    def delete(self):
        self.channel.remove(self)

    def write(self, body, uploads, *, by_token):
        """Take a create or edit body. One that is refused changes nothing."""
        content = body.get("content", self.content) or ""
        embeds = body.get("embeds", self.embeds) or []
        components = (body["components"] or []) if "components" in body else self.components
        flags = self.flags & ~LOADING | (body.get("flags") or 0) & (V2 | SILENT)
        files = files_after(self.files, body.get("attachments"), uploads)
        emoji_ids = self.channel.discord.emojis
        parts = check_message(
            content, embeds, components, files, v2=flags & V2, emoji_ids=emoji_ids
        )
        shown = [each for part in parts if part["type"] in WITH_MEDIA for each in media_of(part)]
        _number(parts)
        _resolve([media for media, _ in shown], files)
        texts = [part["content"] for part in parts if part["type"] == Part.TEXT]
        text = "\n".join(texts) or content
        self.mentions = mentioned(text, body.get("allowed_mentions"), by_token=by_token)

        self.content, self.embeds, self.flags, self.files = content, embeds, flags, files
        self.text = text
        self.buttons = [_button(part) for part in parts if part["type"] == Part.BUTTON]
        self.selects = [_select(part) for part in parts if part["type"] in SELECTS]
        self.alt_texts = [alt_text for _, alt_text in shown]
        self._components = msgspec.json.encode(components)
        self.history.append(Revision(time.monotonic(), text))

    def edit(self, body, uploads, *, by_token):
        old = time.monotonic() - self._born > OLD_AFTER_SECONDS
        if old and self._old_edits >= OLD_EDITS_ALLOWED:
            problem = "Maximum number of edits to messages older than 1 hour reached."
            raise ApiError(429, 30046, problem, retry_after=0.25, scope="shared")
        self._check_not_overtaken(body)
        held = self.files
        self.write(body, uploads, by_token=by_token)
        if lost := [str(file.id) for file in held if file not in self.files]:
            self._lost_files.extend(lost)
        self._old_edits += old
        self.edits += 1
        self._edited_timestamp = timestamp(new_id())
        self.channel.announce("edit", self)

    def _check_not_overtaken(self, body):
        """An edit that keeps a picture can arrive after a later one that replaced it."""
        if any(str(entry["id"]) in self._lost_files for entry in body.get("attachments") or ()):
            raise ApiError(400, 50035, "Invalid Form Body: attachment not found", excused=True)

    def payload(self):
        discord = self.channel.discord
        payload = {
            "id": str(self.id),
            "channel_id": str(self.channel.id),
            "author": self.author.payload(),
            "type": 20 if self.origin and self.origin["type"] == 2 else 0,
            # Without the privileged intent, what members write is withheld.
            "content": self.content if self.author is discord.bot else "",
            "timestamp": self._timestamp,
            "edited_timestamp": self._edited_timestamp,
            "flags": self.flags,
            "components": msgspec.Raw(self._components),
            "attachments": [file.payload() for file in self.files],
            "embeds": self.embeds,
            "mentions": [
                discord.users[id].payload() for id in self.mentions if id in discord.users
            ],
            "mention_roles": [],
            "mention_everyone": not self.mentions.isdisjoint({"@everyone", "@here"}),
            "pinned": False,
            "tts": False,
        }
        if self.origin:
            application_id = str(discord.bot.id)
            payload |= {"webhook_id": application_id, "application_id": application_id}
            payload["interaction_metadata"] = self.origin
        return payload


def _number(parts):
    """Give an id to each component that has none, as Discord does."""
    taken = {part.get("id") for part in parts}
    numbers = itertools.filterfalse(taken.__contains__, itertools.count(1))
    for part in parts:
        part["id"] = part.get("id") or next(numbers)


def _resolve(shown, files):
    """Point `attachment://` at real files."""
    by_url = {url: file for file in files for url in (f"attachment://{file.name}", file.url)}
    for media in shown:
        if file := by_url.get(media["url"]):
            url = file.url
            media.update(url=url, proxy_url=url, attachment_id=str(file.id))
        else:
            ours = media["url"].startswith("attachment://") or "attachment_id" in media
            require(not ours, f"{media['url']} is neither uploaded nor kept")


def _button(part):
    return Button(
        part.get("label") or "",
        part.get("custom_id"),
        part.get("disabled", False),
        part["style"],
        (part.get("emoji") or {}).get("name"),
        part.get("url"),
    )


def _select(part):
    return Select(
        part["custom_id"],
        {option["value"]: option["label"] for option in part.get("options", ())},
        part.get("min_values", 1),
        part.get("max_values", 1),
        part.get("disabled", False),
        part.get("placeholder"),
        part["type"],
    )
