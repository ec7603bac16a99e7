"""The one palette that every picture uses.

Sprites are reduced to it once, so a picture is put together from palette indices and saved
as it stands: nothing is quantised per picture.
"""

from functools import cache
from threading import Lock

from PIL import Image

Colour = tuple[int, int, int]

# Pillow matches colours to six bits a channel, so only multiples of 4 come through exactly.
ROOM = (24, 32, 36)
PLATE = (12, 28, 28)
SHADE = (8, 48, 36)
DEEP_FELT = (12, 76, 56)
FELT = (20, 104, 76)
FELT_LINE = (52, 136, 104)
WOOD = (108, 64, 36)
LIGHT_WOOD = (156, 100, 56)
PAPER = (252, 248, 236)
INK = (32, 32, 40)
MIST = (164, 188, 180)
SLATE = (60, 76, 80)
GOLD = (248, 196, 60)
AMBER = (184, 112, 0)
RED = (204, 36, 44)
WINE = (132, 24, 40)
BLUE = (28, 92, 188)
STEEL = (160, 204, 240)
GREEN = (24, 128, 56)
LEAF = (124, 196, 84)
PURPLE = (116, 56, 168)
SKIN = (248, 204, 164)
SILVER = (204, 212, 220)
BRONZE = (216, 144, 88)
MINT = (120, 228, 156)
CORAL = (252, 140, 128)
DUSK = (56, 84, 76)
METALS = {1: GOLD, 2: SILVER, 3: BRONZE}  # by place

_ON_CARDS = (INK, GOLD, AMBER, RED, WINE, BLUE, STEEL, GREEN, LEAF, PURPLE, SKIN, WOOD, SILVER)
_DIMMING = 0.46
_INK_STEPS = 4  # at a letter's edge. More look no smoother, and make the file a tenth larger
# Colours that meet along an edge, and how many shades between them keep that edge smooth.
_EDGES: tuple[tuple[Colour, tuple[Colour, ...], int], ...] = (
    (PAPER, (INK, RED, BLUE, GREEN, AMBER, PLATE, DEEP_FELT, FELT), 6),
    (PAPER, (PURPLE, GOLD, WINE), 3),
    (INK, (GOLD, RED, BLUE, GREEN, SKIN, STEEL, LIGHT_WOOD, BRONZE, LEAF), 3),
    (PLATE, (GOLD, MIST, MINT, CORAL), 5),
    (GOLD, (RED, AMBER, BLUE, GREEN, FELT), 3),
    (DEEP_FELT, (GOLD, MIST), 4),
    (FELT, (SHADE, FELT_LINE), 2),
    (WOOD, (ROOM, LIGHT_WOOD), 2),
)
_MATCHING = Lock()  # Pillow fills the palette's lookup table as it goes, without the GIL


def mix(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue = (
        4 * round((a + (b - a) * share) / 4) for a, b in zip(start, end, strict=True)
    )
    return red, green, blue


DIM_GOLD = mix(GOLD, DUSK, _DIMMING)
GAIN_WASH = mix(PLATE, MINT, 1 / 6)
LOSS_WASH = mix(PLATE, CORAL, 1 / 6)


@cache
def colours() -> tuple[Colour, ...]:
    flat = [ROOM, SHADE, FELT_LINE, LIGHT_WOOD, SLATE, PAPER, *_ON_CARDS]
    flat += [colour for start, ends, _ in _EDGES for colour in (start, *ends)]
    shades = [
        mix(start, end, step / (steps + 1))
        for start, ends, steps in _EDGES
        for end in ends
        for step in range(1, steps + 1)
    ]
    half_tones = [mix(PAPER, ink, 0.5) for ink in (INK, RED, BLUE, GREEN, AMBER)]
    dimmed = [
        mix(colour, DUSK, _DIMMING) for colour in (PAPER, LIGHT_WOOD, *_ON_CARDS, *half_tones)
    ]
    return tuple(dict.fromkeys(flat + shades + dimmed))


@cache
def channels() -> bytes:
    return bytes(channel for colour in colours() for channel in colour)


@cache
def _swatch() -> Image.Image:
    swatch = Image.new("P", (1, 1))
    swatch.putpalette(channels())
    return swatch


def indexed(image: Image.Image) -> Image.Image:
    """The nearest palette index of each pixel of an RGB image, as an `L` image."""
    with _MATCHING:
        matched = image.quantize(palette=_swatch(), dither=Image.Dither.NONE)
    return Image.frombytes("L", image.size, matched.tobytes())


def _lookup(wanted: list[Colour]) -> bytes:
    strip = Image.new("RGB", (256, 1))
    strip.putdata(wanted)
    return indexed(strip).tobytes()


@cache
def index(colour: Colour) -> int:
    return colours().index(colour)


@cache
def ramp(ground: Colour, ink: Colour) -> bytes:
    """Maps how much of a pixel the ink covers, 0 to 255, to a palette index."""
    shares = (round(cover / 255 * _INK_STEPS) / _INK_STEPS for cover in range(256))
    return _lookup([mix(ground, ink, share) for share in shares])


@cache
def dimming() -> bytes:
    """Maps each palette index to that of the same colour in shadow."""
    return _lookup([mix(colour, DUSK, _DIMMING) for colour in colours()])
