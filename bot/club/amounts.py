"""Amounts of chips, as people type them in any of the catalogue's languages."""

import re
import unicodedata
from decimal import Decimal
from enum import auto

from bot.games.moves import MoveRefusal
from bot.locales.catalogue import languages, translate
from bot.locales.refusal import Reason, Refused
from bot.locales.text import Text
from bot.tables.refusals import TableRefusal

_WHOLE = re.compile(r"[0-9]+|[1-9][0-9]{0,2}([., '])[0-9]{3}(\1[0-9]{3})*")
_DECIMAL = re.compile(r"[0-9]+([.,][0-9]{1,2})?")  # three decimals could be thousands
_TYPED = re.compile(r"(?P<minus>[-−] ?)?\+?(?P<figure>[0-9.,' ]*?) ?(?P<word>[^0-9.,' ].*)?")
_SCALES = {"amount-thousand": 1_000, "amount-million": 1_000_000}
_SEPARATORS = {"\u066b": ".", "\u066c": ",", "\u066a": "%", "’": "'"}  # Arabic, and Swiss


class AmountRefusal(Reason):
    AMOUNT_UNCLEAR = auto()
    AMOUNT_UNREADABLE = auto()
    AMOUNT_SHARE_OF_WHAT = auto()


def parse_amount(
    typed: str, least: int, most: int, pot: int | None = None, holding: int | None = None
) -> int:
    """Read `1,000`, `1k`, `2 mil`, `20 chips`, `all`, `half` or `50%`, within a range.

    A share is of `holding`, or else of `most`. For a bet, `pot` is the amount that the word "pot"
    means, and a share is refused, since it could be a share of the pot.
    """
    text = _plain(typed)
    if text in _words("amount-all"):
        amount = Decimal(most)
    elif pot is not None and text in _words("amount-pot"):
        amount = Decimal(pot)
    elif (percent := _percent(text)) is None:
        amount = _figure(text, least, most)
    elif pot is None:
        amount = Decimal(int((most if holding is None else holding) * percent / 100))
    else:
        raise Refused(AmountRefusal.AMOUNT_SHARE_OF_WHAT, least=least, most=most)
    if not least <= amount <= most:
        raise Refused(MoveRefusal.AMOUNT_OUT_OF_RANGE, least=least, most=most)
    return int(amount)


def parse_setting(typed: str, allowed: range, label: Text) -> int:
    """Read a number from a form. A refusal names the box by its `label`."""
    least, most = allowed[0], allowed[-1]
    out_of_range = Refused(TableRefusal.OPTION_OUT_OF_RANGE, option=label, least=least, most=most)
    if not any(character.isdigit() for character in typed) or _percent(_plain(typed)) is not None:
        raise out_of_range  # "all" and "50%" are no setting
    try:
        return parse_amount(typed, least, most)
    except Refused:
        raise out_of_range from None


def _plain(typed: str) -> str:
    """Put the text in lower case with ASCII digits, and drop a final word for chips."""
    characters = (_plain_character(character) for character in typed)
    words = unicodedata.normalize("NFKC", "".join(characters)).casefold().split()
    chips = "|".join(map(re.escape, _words("amount-chips")))
    return re.sub(rf" ?(?:{chips})$", "", " ".join(words))


def _plain_character(character: str) -> str:
    if character.isdecimal():
        return str(unicodedata.decimal(character))
    category = unicodedata.category(character)
    # Normalising would make 102 of 10². Marks of direction come with right-to-left keyboards.
    return {"No": "?", "Cf": ""}.get(category, _SEPARATORS.get(character, character))


def _percent(text: str) -> Decimal | None:
    if text in _words("amount-half"):
        return Decimal(50)
    figure = text.removesuffix("%").rstrip()
    return _decimal(figure) if figure != text and _DECIMAL.fullmatch(figure) else None


def _figure(text: str, least: int, most: int) -> Decimal:
    parts = _TYPED.fullmatch(text)
    assert parts is not None
    figure, word = parts["figure"], parts["word"]
    scale = next((n for key, n in _SCALES.items() if word in _words(key)), None) if word else 1
    if scale is None or not any(map(str.isdigit, figure)):
        raise Refused(AmountRefusal.AMOUNT_UNREADABLE, least=least, most=most)
    sign = -1 if parts["minus"] else 1
    if word and _DECIMAL.fullmatch(figure):
        return sign * scale * _decimal(figure)
    if not word and _WHOLE.fullmatch(figure):
        return sign * Decimal(re.sub(r"\D", "", figure))
    raise Refused(AmountRefusal.AMOUNT_UNCLEAR, least=least, most=most)


def _decimal(figure: str) -> Decimal:
    return Decimal(figure.replace(",", "."))


def _words(key: str) -> list[str]:
    return [word for language in languages() for word in translate(language, key).split(", ")]
