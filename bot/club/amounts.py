"""Amounts of chips, as people type them."""

import re
import unicodedata
from decimal import Decimal
from enum import auto

from bot.games.moves import MoveRefusal
from bot.locales.catalogue import languages, translate
from bot.locales.refusal import Reason, Refused

_WHOLE = re.compile(r"[0-9]{1,18}|[1-9][0-9]{0,2}([., '])[0-9]{3}(\1[0-9]{3}){0,4}")
_THOUSANDS = re.compile(r"([0-9]{1,12}(?:[.,][0-9]{1,2})?) ?k")
_FRACTION = re.compile(r"[0-9]*[.,][0-9.,]+ ?k?")


class AmountRefusal(Reason):
    AMOUNT_UNCLEAR = auto()


def parse_amount(typed: str, least: int, most: int) -> int:
    """Read `1,000`, `1.000`, `1 000`, `1k` or any language's word for all, within a range."""
    text = " ".join(unicodedata.normalize("NFKC", typed).casefold().split())
    amount = None
    if any(text in translate(language, "amount-all").split(", ") for language in languages()):
        amount = most
    elif _WHOLE.fullmatch(text):
        amount = int(re.sub(r"\D", "", text))
    elif thousands := _THOUSANDS.fullmatch(text):
        amount = int(Decimal(thousands[1].replace(",", ".")) * 1000)
    elif _FRACTION.fullmatch(text):
        raise Refused(AmountRefusal.AMOUNT_UNCLEAR, least=least, most=most)
    if amount is None or not least <= amount <= most:
        raise Refused(MoveRefusal.AMOUNT_OUT_OF_RANGE, least=least, most=most)
    return amount
