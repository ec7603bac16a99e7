"""Request bodies, and the files that come with them."""

from dataclasses import dataclass, field

import msgspec

from . import multipart
from .errors import ApiError, require
from .snowflakes import new_id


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
    if not content_type.lower().startswith("multipart/form-data"):
        return _decode(raw) if raw else {}, {}
    body, uploads = {}, {}
    for name, filename, content in multipart.fields(raw, content_type):
        if name == "payload_json":
            body = _decode(content)
        elif filename is not None:
            uploads[name] = File(filename, len(content), bytes(content) if keep_bytes else None)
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
