"""The one place that decodes files which people save, in whatever their editor wrote."""

import codecs
from pathlib import Path

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_WIDE_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_DOS_END_OF_FILE = "\x1a"


class UnreadableFile(Exception):
    """Its message names the file and the cause, and quotes nothing from it."""


def read_text(path: Path) -> str:
    """A file's text with `\\n` line ends and no byte-order mark."""
    try:
        text = _decode(path.read_bytes())
    except OSError as error:
        raise UnreadableFile(f"{path}: {error.strerror}") from None
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise UnreadableFile(
            f"{path}, line {line}: this is not text, or it mixes encodings; save it as UTF-8"
        )
    # Files joined end to end have a mark at each joint.
    return text.replace("\ufeff", "").rstrip(_DOS_END_OF_FILE)


def _decode(data: bytes) -> str:
    if encoding := _wide_encoding(data):
        return data.decode(encoding, errors="replace")
    # Line by line, so that one Latin-1 comment does not garble a UTF-8 password.
    lines = data.removeprefix(codecs.BOM_UTF8).splitlines(keepends=True)
    return "".join(map(_decode_line, lines))


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _WIDE_MARKS.items():
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows in the zero half of its first character.
    if data[:2].count(0) == 1:
        return "utf-16-le" if data[0] else "utf-16-be"
    return None


def _decode_line(line: bytes) -> str:
    try:
        return line.decode("utf-8")
    except UnicodeDecodeError:
        return line.decode("cp1252", errors="replace")
