"""Keeps what users typed from being read as Discord markup."""

import re
import unicodedata
from functools import lru_cache

from bot.locales.names import is_blank

_MARKUP = re.compile(r"[\\*_~`|<>\[\]#:.+-]")
_DIRECTION_CONTROLS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")


@lru_cache(maxsize=4096)  # every redraw asks again for the name in each seat
def escape(typed: str) -> str:
    """One line that shows as typed: no formatting, link or mention, and no effect around it."""
    line = " ".join(_DIRECTION_CONTROLS.sub("", typed).split())
    line = "?" if is_blank(line) else _MARKUP.sub(r"\\\g<0>", line).replace("@", "@\u200b")
    if any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in line):
        # Isolated, or it would turn the figures beside it round.
        return f"\u200e\u2068{line}\u2069"
    return line
