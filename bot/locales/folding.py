"""Comparing what people type, whatever its capitals, accents and spacing."""

import unicodedata


def folded(typed: str) -> str:
    letters = unicodedata.normalize("NFKD", typed).casefold()
    return " ".join("".join(c for c in letters if not unicodedata.combining(c)).split())
