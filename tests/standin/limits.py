"""Discord's limits on messages and modals."""

import regex

from .errors import ApiError, require, require_length

MAX_FILE_BYTES = 10 * 1024 * 1024
EMOJI = regex.compile(r"(?![#*0-9]$)(?=\p{Emoji})\X")


class Part:
    """Component types. Not an enum, whose members are slow to reach in these loops."""

    ROW = 1
    BUTTON = 2
    SELECT = 3
    INPUT = 4
    SECTION = 9
    TEXT = 10
    THUMBNAIL = 11
    GALLERY = 12
    FILE = 13
    SEPARATOR = 14
    CONTAINER = 17
    LABEL = 18


SELECTS = {Part.SELECT, 5, 6, 7, 8}
IN_CONTAINER = {Part.ROW, Part.SECTION, Part.TEXT, Part.GALLERY, Part.FILE, Part.SEPARATOR}
WITH_MEDIA = {Part.GALLERY, Part.THUMBNAIL, Part.FILE}
LINK_STYLE = 5


def walk(components):
    """Every component, in reading order."""
    parts = []
    for part in components:
        parts.append(part)
        if "components" in part:
            parts += walk(part["components"])
        if "accessory" in part:
            parts += walk([part["accessory"]])
        if "component" in part:
            parts += walk([part["component"]])
    return parts


def media_of(part):
    """The (media, alt text) pairs that a component shows."""
    match part["type"]:
        case Part.GALLERY:
            return [(item["media"], item.get("description")) for item in part["items"]]
        case Part.THUMBNAIL:
            return [(part["media"], part.get("description"))]
        case Part.FILE:
            return [(part["file"], None)]
    return ()


def check_message(content, embeds, components, files, *, v2, emoji_ids):
    """Gives every component, in reading order."""
    if not (content or embeds or components or files):
        raise ApiError(400, 50006, "Cannot send an empty message")
    parts = walk(components)
    if v2:
        require(not content and not embeds, "content and embeds cannot be used with Components V2")
        require(1 <= len(parts) <= 40, f"{len(parts)} components, not 1 to 40")
        _check_kinds(components, IN_CONTAINER | {Part.CONTAINER}, "a message")
        characters = sum(len(part["content"]) for part in parts if part["type"] == Part.TEXT)
        require(characters <= 4000, f"{characters} characters of text, over 4000")
    else:
        require_length(content, "content", 0, 2000)
        require_length(components, "components", 0, 5)
        _check_kinds(components, {Part.ROW}, "a message without the Components V2 flag")
    _check_parts(parts, emoji_ids, in_row=SELECTS | {Part.BUTTON})
    require_length(files, "attachments", 0, 10)
    for file in files:
        require_length(file.description, "alt text", 0, 1024)
        if file.size > MAX_FILE_BYTES:
            raise ApiError(413, 40005, "Request entity too large")
    return parts


def check_modal(modal, emoji_ids):
    require_length(modal.get("custom_id"), "custom_id", 1, 100)
    require_length(modal.get("title"), "modal title", 1, 45)
    require_length(modal.get("components"), "modal components", 1, 5)
    _check_kinds(modal["components"], {Part.ROW, Part.LABEL, Part.TEXT}, "a modal")
    _check_parts(walk(modal["components"]), emoji_ids, in_row={Part.INPUT})


def _check_kinds(parts, allowed, place):
    for part in parts:
        if part["type"] not in allowed:
            require(False, f"component type {part['type']} cannot be in {place}")


def _check_unique(values, name):
    if len(set(values)) < len(values):
        require(False, f"{name} {max(values, key=values.count)!r} is duplicated")


def _check_parts(parts, emoji_ids, in_row):
    _check_unique([part["custom_id"] for part in parts if "custom_id" in part], "custom_id")
    _check_unique([part["id"] for part in parts if part.get("id")], "component id")
    for part in parts:
        if "custom_id" in part:
            require_length(part["custom_id"], "custom_id", 1, 100)
        if part["type"] in WITH_MEDIA:
            for _, alt_text in media_of(part):
                require_length(alt_text, "alt text", 0, 1024)
        children = part.get("components")
        match part["type"]:
            case Part.ROW:
                only_buttons = all(child["type"] == Part.BUTTON for child in children)
                require_length(children, "action row", 1, 5 if only_buttons else 1)
                _check_kinds(children, in_row, "an action row")
            case Part.BUTTON:
                _check_button(part, emoji_ids)
            case Part.SELECT:
                _check_select(part, emoji_ids)
            case Part.INPUT:
                require_length(part.get("label"), "input label", 0, 45)
                require_length(part.get("placeholder"), "input placeholder", 0, 100)
                require_length(part.get("value"), "input value", 0, part.get("max_length") or 4000)
            case Part.LABEL:
                require_length(part.get("label"), "input label", 1, 45)
                require_length(part.get("description"), "input description", 0, 100)
            case Part.SECTION:
                require_length(children, "section", 1, 3)
                _check_kinds(children, {Part.TEXT}, "a section")
                _check_kinds([part["accessory"]], {Part.BUTTON, Part.THUMBNAIL}, "an accessory")
            case Part.TEXT:
                require_length(part["content"].strip(), "text", 1, 4000)
            case Part.GALLERY:
                require_length(part["items"], "gallery", 1, 10)
            case Part.FILE:
                file = part["file"]
                attached = file["url"].startswith("attachment://") or "attachment_id" in file
                require(attached, "a file component must use attachment://")
            case Part.CONTAINER:
                require_length(children, "container", 1, 40)
                _check_kinds(children, IN_CONTAINER, "a container")


def _check_button(button, emoji_ids):
    require_length(button.get("label"), "button label", 0 if button.get("emoji") else 1, 80)
    _check_emoji(button.get("emoji"), emoji_ids)
    if button["style"] == LINK_STYLE:
        require_length(button.get("url"), "button url", 1, 512)
        require("custom_id" not in button, "a link button cannot have a custom_id")
    else:
        require("custom_id" in button, "a button needs a custom_id")


def _check_select(select, emoji_ids):
    options = select.get("options")
    require_length(options, "select options", 1, 25)
    require_length(select.get("placeholder"), "select placeholder", 0, 150)
    least, most = select.get("min_values", 1), select.get("max_values", 1)
    require(0 <= least <= most <= len(options), f"cannot pick {least} to {most} of {len(options)}")
    require(most >= 1, "max_values must be at least 1")
    require(sum(bool(option.get("default")) for option in options) <= most, "too many defaults")
    _check_unique([option["value"] for option in options], "option value")
    for option in options:
        require_length(option["label"], "option label", 1, 100)
        require_length(option["value"], "option value", 1, 100)
        require_length(option.get("description"), "option description", 0, 100)
        _check_emoji(option.get("emoji"), emoji_ids)


def _check_emoji(emoji, emoji_ids):
    if emoji:
        known = int(emoji["id"]) in emoji_ids if emoji.get("id") else EMOJI.fullmatch(emoji["name"])
        if not known:
            require(False, f"invalid emoji {emoji}")
