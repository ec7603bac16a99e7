"""Request bodies, and the files that come with them."""

import re
from dataclasses import dataclass, field

import msgspec

from .errors import ApiError, require
from .snowflakes import new_id

PART_NAME = re.compile(rb'; name="([^"]*)"(?:; filename="([^"]*)")?')


@dataclass(slots=True)
class File:
    name: str
    size: int
    data: bytes | None = field(repr=False)
    description: str | None = None
    id: int = field(default_factory=new_id)

    @property
    def url(self):
        return f"https://cdn.invalid/attachments/{self.id}/{self.name}"

    def payload(self):
        return {
            "id": str(self.id),
            "filename": self.name,
            "size": self.size,
            "description": self.description,
            "url": self.url,
            "proxy_url": self.url,
        }


def parse_body(raw, content_type, *, keep_bytes):
    """The JSON body and the uploads by form field. File bytes are copied only if kept."""
    if not content_type.startswith("multipart/form-data"):
        return _decode(raw) if raw else {}, {}
    boundary = b"\r\n--" + content_type.partition("boundary=")[2].strip('"').encode()
    body, uploads = {}, {}
    start = len(boundary) - 2
    while (end := raw.find(boundary, start)) != -1:
        content = raw.index(b"\r\n\r\n", start) + 4
        name, filename = PART_NAME.search(raw, start, content).groups()
        if name == b"payload_json":
            body = _decode(raw[content:end])
        elif filename is not None:
            data = raw[content:end] if keep_bytes else None
            uploads[name.decode()] = File(filename.decode(), end - content, data)
        start = end + len(boundary)
    return body, uploads


def files_after(existing, listed, uploads):
    """A message's files after a write: with no `attachments` list, the old ones stay."""
    kept = {str(file.id): file for file in existing}
    files = list(existing) if listed is None else []
    for entry in listed or ():
        if upload := uploads.get(f"files[{entry['id']}]"):
            upload.name = entry.get("filename") or upload.name
            upload.description = entry.get("description")
        else:
            require(str(entry["id"]) in kept, f"attachment {entry['id']} was not found")
            files.append(kept[str(entry["id"])])
    return files + list(uploads.values())


def _decode(raw):
    try:
        return msgspec.json.decode(raw)
    except msgspec.DecodeError:
        raise ApiError(400, 50109, "The request body contains invalid JSON.") from None
