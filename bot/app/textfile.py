"""The one place that decodes files which people save, in whatever their editor wrote."""

import codecs
import io
import re
from collections.abc import Iterator
from pathlib import Path

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_WIDE_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_CHUNK = 1 << 20
_LINE_END = re.compile(r"\r\r?\n|\r")
_NOT_UTF_8 = re.compile("[\udc80-\udcff]+")


class UnreadableFile(Exception):
    """Its message names the file and the cause, and quotes nothing from it."""


def read_text(path: Path) -> str:
    """A file's text with `\\n` line ends and no byte-order mark."""
    return "".join(read_chunks(path))


def read_chunks(path: Path) -> Iterator[str]:
    """The same text a piece at a time, for a file that may not fit in memory."""
    line = 1
    try:
        for chunk in _decoded(path):
            text = _LINE_END.sub("\n", chunk) if "\r" in chunk else chunk
            if "\0" in text:
                line += text.count("\n", 0, text.index("\0"))
                raise UnreadableFile(
                    f"{path}, line {line}: this is not text, or it mixes encodings; "
                    "save it as UTF-8"
                )
            line += text.count("\n")
            if not text.isascii():
                text = _NOT_UTF_8.sub(_as_windows_text, text)
            # Files joined end to end have a byte-order or DOS end-of-file mark at each joint.
            yield text.replace("\ufeff", "").replace("\x1a", "")
    except OSError as error:
        raise UnreadableFile(f"{path}: {error.strerror}") from None


def _decoded(path: Path) -> Iterator[str]:
    with path.open("rb") as file:
        wide = _wide_encoding(file.peek(4))
        errors = "replace" if wide else "surrogateescape"
        with io.TextIOWrapper(file, wide or "utf-8", errors, newline="") as text:
            while chunk := text.read(_CHUNK):
                for _ in range(2):  # a line's end is not split between two pieces
                    chunk += text.read(1) if chunk.endswith("\r") else ""
                yield chunk


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _WIDE_MARKS.items():
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows in the zero half of its first character.
    if data[:2].count(0) == 1:
        return "utf-16-le" if data[0] else "utf-16-be"
    return None


def _as_windows_text(found: re.Match[str]) -> str:
    """Only these bytes, so that one Latin-1 comment does not garble a UTF-8 password."""
    return found[0].encode("utf-8", "surrogateescape").decode("cp1252", "replace")
