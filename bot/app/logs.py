"""The log, which never holds a token or a card."""

import logging
import re
from typing import Any

_CARD = re.compile(r"\b(?:[2-9TJQKA][SHDC]|X[12])\b")
_TOKEN_IN_URL = re.compile(r"(/(?:webhooks|interactions)/\d+/)[\w.-]+")
_SECRET = re.compile(r"\b[0-9a-f]{64}\b")


class RedactingFormatter(logging.Formatter):
    """Hides tokens, cards and secrets. We log none, but an error's message may quote them."""

    def __init__(self, token: str | None) -> None:
        super().__init__("%(asctime)s %(levelname)-7s %(name)s: %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        line = _TOKEN_IN_URL.sub(r"\1[hidden]", super().format(record))
        return line.replace(self._token, "[hidden]") if self._token else line

    def formatException(self, ei: Any) -> str:
        return _SECRET.sub("[hidden]", _CARD.sub("??", super().formatException(ei)))


def start_logging(level: str, token: str | None) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(RedactingFormatter(token))
    # At DEBUG the libraries print whole messages and rows, cards included.
    logging.basicConfig(level=max(logging.INFO, getattr(logging, level)), handlers=[handler])
    for ours in ("bot", "cogs", "storage"):
        logging.getLogger(ours).setLevel(level)
    # This logger announces each login, and warns of missing voice support that we do not need.
    logging.getLogger("discord.client").setLevel(logging.ERROR)
