"""Writes a palette PNG. Pillow's own writer takes four times as long, and holds the GIL."""

import struct

from isal import isal_zlib
from PIL import Image

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BIT_DEPTH, _INDEXED_COLOUR = 8, 3


def palette_png(indices: Image.Image, palette: bytes) -> bytes:
    width, height = indices.size
    # Cropping past the left edge puts a zero before each row, which PNG reads as "no filter".
    rows = indices.crop((-1, 0, width, height)).tobytes()
    chunks = (
        b"IHDR" + struct.pack(">IIBB3x", width, height, _BIT_DEPTH, _INDEXED_COLOUR),
        b"PLTE" + palette,
        b"IDAT" + isal_zlib.compress(rows),
        b"IEND",
    )
    return _SIGNATURE + b"".join(
        (len(chunk) - 4).to_bytes(4) + chunk + isal_zlib.crc32(chunk).to_bytes(4)
        for chunk in chunks
    )
