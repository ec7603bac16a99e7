"""Writes a palette PNG from runs of rows, each compressed by itself so that it can be reused."""

import struct
from collections.abc import Sequence
from dataclasses import dataclass, field

from isal import isal_zlib
from PIL import Image

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BIT_DEPTH, _INDEXED_COLOUR = 8, 3
_ZLIB_HEADER, _EMPTY_LAST_BLOCK = b"\x78\x01", b"\x03\x00"
_ADLER_BASE = 65521


@dataclass(frozen=True, slots=True)
class PackedRows:
    width: int
    height: int
    checksum: int
    deflated: bytes = field(repr=False)

    @classmethod
    def of(cls, indices: Image.Image) -> "PackedRows":
        width, height = indices.size
        # A zero before each row means "no filter". The stride pads one after each instead.
        rows = b"\0" + memoryview(indices.tobytes("raw", "L", width + 1))[:-1]
        packer = isal_zlib.compressobj(wbits=-isal_zlib.MAX_WBITS)
        # A flush ends on a whole byte and leaves the stream open, so that any rows may follow.
        deflated = packer.compress(rows) + packer.flush(isal_zlib.Z_SYNC_FLUSH)
        return cls(width, height, isal_zlib.adler32(rows), deflated)


def palette_png(indices: Image.Image, palette: bytes) -> bytes:
    return joined_png([PackedRows.of(indices)], palette)


def joined_png(runs: Sequence[PackedRows], palette: bytes) -> bytes:
    """The runs, all of one width, from top to bottom."""
    size = runs[0].width, sum(run.height for run in runs)
    stream = _ZLIB_HEADER, *(run.deflated for run in runs), _EMPTY_LAST_BLOCK, _checksum(runs)
    parts = [_SIGNATURE]
    for chunk in (
        b"IHDR" + struct.pack(">IIBB3x", *size, _BIT_DEPTH, _INDEXED_COLOUR),
        b"PLTE" + palette,
        b"".join((b"IDAT", *stream)),
        b"IEND",
    ):
        parts += (len(chunk) - 4).to_bytes(4), chunk, isal_zlib.crc32(chunk).to_bytes(4)
    return b"".join(parts)


def _checksum(runs: Sequence[PackedRows]) -> bytes:
    """The Adler-32 of all their bytes, from that of each."""
    low, high = 1, 0
    for run in runs:
        high += (run.checksum >> 16) + (low - 1) * (run.width + 1) * run.height
        low += (run.checksum & 0xFFFF) - 1
    return struct.pack(">HH", high % _ADLER_BASE, low % _ADLER_BASE)
