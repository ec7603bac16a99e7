"""A request with files as one run of bytes. aiohttp's own form makes a write for each part."""

import secrets
from collections.abc import Sequence

import discord

# Only Discord sees it, so no member can put it in a message.
_BOUNDARY = secrets.token_hex(16)
CONTENT_TYPE = f"multipart/form-data; boundary={_BOUNDARY}"


def form_body(payload_json: str, files: Sequence[discord.File]) -> bytes:
    """The files' names are the bot's own, and need no escaping."""
    parts = [_head('name="payload_json"', "application/json"), payload_json.encode(), b"\r\n"]
    for index, file in enumerate(files):
        named = f'name="files[{index}]"; filename="{file.filename}"'
        parts += _head(named, "application/octet-stream"), file.fp.read(), b"\r\n"
    return b"".join([*parts, f"--{_BOUNDARY}--\r\n".encode()])


def _head(named: str, kind: str) -> bytes:
    disposition = f"Content-Disposition: form-data; {named}"
    return f"--{_BOUNDARY}\r\n{disposition}\r\nContent-Type: {kind}\r\n\r\n".encode()
