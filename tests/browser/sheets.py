"""Several screenshots in one image."""

import io

from PIL import Image, ImageDraw, ImageFont

CHAT, PAPER = "#313338", "#111214"
GAP, CAPTION, SHEET_WIDTH = 12, 28, 3700
MOST_BYTES = 150_000


def side_by_side(images):
    size = (sum(image.width for image in images), max(image.height for image in images) + GAP)
    strip, left = Image.new("RGB", size, CHAT), 0
    for image in images:
        strip.paste(image, (left, GAP // 2))
        left += image.width
    return strip


def contact_sheet(images):
    """Each named image goes at the foot of the column that is shortest so far."""
    pitch = max(image.width for image in images.values()) + GAP
    depths, places = [0] * max(SHEET_WIDTH // pitch, 3), {}
    for name, image in images.items():
        column = depths.index(min(depths))
        places[name] = (column * pitch, depths[column])
        depths[column] += CAPTION + image.height + GAP
    sheet = Image.new("RGB", (pitch * len(depths), max(depths)), PAPER)
    for name, (left, top) in places.items():
        ImageDraw.Draw(sheet).text((left + 4, top + 2), name, "white", ImageFont.load_default(20))
        sheet.paste(images[name], (left, top + CAPTION))
    return sheet


def save_compact(image, path):
    for colours in (256, 128, 64):
        png = io.BytesIO()
        image.quantize(colours, Image.Quantize.FASTOCTREE).save(png, "PNG", optimize=True)
        if png.tell() < MOST_BYTES:
            path.write_bytes(png.getvalue())
            return
    raise ValueError(f"{path} would be {png.tell()} bytes, and {MOST_BYTES} are allowed")
