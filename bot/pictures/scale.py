"""Pictures are laid out in units, and drawn with fewer pixels than that to keep uploads small."""

PIXELS_A_UNIT = 2 / 3


def pixels(units: int) -> int:
    return (2 * units + 1) // 3


def units(pixels: int) -> int:
    return 3 * pixels // 2
