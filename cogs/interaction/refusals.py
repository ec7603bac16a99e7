"""Why an interaction is turned away, whatever it asked for."""

from enum import auto

from bot.locales.refusal import Reason


class InteractionRefusal(Reason):
    RESTARTING = auto()
    SERVER_ONLY = auto()
    OLD_BUTTON = auto()
    STORAGE_UNAVAILABLE = auto()
    OUTCOME_UNKNOWN = auto()
    NEWER_TABLE = auto()
