import random
from io import BytesIO

from PIL import Image

from bot.pictures import palette
from bot.pictures.png import palette_png


def test_pillow_reads_back_every_pixel_and_colour():
    pixels = bytes(random.Random(1).choices(range(len(palette.colours())), k=37 * 21))
    png = palette_png(Image.frombytes("L", (37, 21), pixels), palette.channels())
    Image.open(BytesIO(png)).verify()
    read = Image.open(BytesIO(png))
    assert (read.mode, read.size, read.tobytes()) == ("P", (37, 21), pixels)
    assert bytes(read.getpalette()) == palette.channels()
