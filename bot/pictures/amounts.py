"""Numbers of chips, short enough that no picture has to cut one off."""

from babel.numbers import format_compact_decimal

from bot.locales.localizer import Localizer
from bot.pictures.palette import CORAL, MINT, MIST, Colour

_LONGEST_IN_FULL = 99_999


def short(chips: int, say: Localizer) -> str:
    if chips <= _LONGEST_IN_FULL:
        return say("number", n=chips)
    decimals = 1 if len(str(chips)) % 3 else 0  # 1.2M and 12.3M, but 123M
    return format_compact_decimal(chips, locale=say.locale, fraction_digits=decimals)


def signed(net: int, say: Localizer) -> str:
    return ("+" if net > 0 else "−" if net < 0 else "±") + short(abs(net), say)


def ink_for(signed_amount: str) -> Colour:
    return {"+": MINT, "−": CORAL}.get(signed_amount[0], MIST)
