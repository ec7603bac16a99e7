"""Errors: the expected get one line, the rest a reference that a player can quote."""

import logging
import secrets

log = logging.getLogger(__name__)


class CannotRun(Exception):
    """Its message is one clear line for whoever runs the bot."""


def report(error: BaseException, doing: str) -> str:
    reference = secrets.token_hex(4)
    log.error("Incident %s while %s", reference, doing, exc_info=error)
    return reference
