"""The one place that decodes files which people save, in whatever their editor wrote."""

import re
from pathlib import Path

import charset_normalizer

MOST_MEGABYTES = 50
# Left to choose among all encodings, the library reads Spanish as Central European.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]


class UnreadableFile(Exception):
    """Its message names the file and the cause, and quotes nothing from it."""


def read_text(path: Path) -> str:
    """A file's text with `\\n` line ends and no byte-order mark."""
    most = MOST_MEGABYTES * 1_000_000
    try:
        with path.open("rb") as file:
            data = file.read(most + 1)
    except OSError as error:
        raise UnreadableFile(f"{path}: {error.strerror}") from None
    if len(data) > most:
        raise UnreadableFile(
            f"{path}: it is larger than {MOST_MEGABYTES} MB, the most that is read"
        )
    match = charset_normalizer.from_bytes(data, cp_isolation=_ENCODINGS).best()
    if match is None or "\0" in str(match):
        raise UnreadableFile(f"{path}: this is not text, or it mixes encodings; save it as UTF-8")
    # Files joined end to end have a byte-order or DOS end-of-file mark at each joint.
    return re.sub(r"\r\r?\n|\r", "\n", str(match)).replace("\ufeff", "").replace("\x1a", "")
