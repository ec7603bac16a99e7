import random
import zlib
from io import BytesIO

from PIL import Image

from bot.pictures import palette
from bot.pictures.png import PackedRows, joined_png, palette_png


def test_pillow_reads_back_every_pixel_and_colour():
    pixels = bytes(random.Random(1).choices(range(len(palette.colours())), k=37 * 21))
    png = palette_png(Image.frombytes("L", (37, 21), pixels), palette.channels())
    Image.open(BytesIO(png)).verify()
    read = Image.open(BytesIO(png))
    assert (read.mode, read.size, read.tobytes()) == ("P", (37, 21), pixels)
    assert bytes(read.getpalette()) == palette.channels()


def test_runs_packed_apart_join_into_one_valid_stream():
    rng = random.Random(2)
    images = [Image.frombytes("L", (900, h), rng.randbytes(900 * h)) for h in (1, 90, 7)]
    png = joined_png([PackedRows.of(image) for image in images], bytes(768))
    stream = png[png.index(b"IDAT") + 4 : -len(b"crc.size" + b"IEND" + b"crc.")]
    assert len(zlib.decompress(stream)) == 901 * 98  # which also checks the checksum
    assert Image.open(BytesIO(png)).tobytes() == b"".join(image.tobytes() for image in images)
