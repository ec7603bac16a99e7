"""Why a table says no."""

from enum import auto

from bot.locales.refusal import Reason


class TableRefusal(Reason):
    NO_TABLE_HERE = auto()
    TABLE_CLOSED = auto()
    CHANNEL_TAKEN = auto()
    TOO_MANY_TABLES = auto()
    TOO_MANY_WAITING = auto()
    OPTION_OUT_OF_RANGE = auto()
    OPTION_UNKNOWN = auto()
    BUY_IN_BELOW_ANTE = auto()
    CANNOT_AFFORD = auto()
    PRICE_NOT_AGREED = auto()
    ALREADY_SEATED = auto()
    NOT_SEATED = auto()
    TABLE_FULL = auto()
    ALREADY_STARTED = auto()
    NOT_STARTED = auto()
    HOST_ONLY = auto()
    HOST_STARTS = auto()
    TOO_FEW_PLAYERS = auto()
    NO_COMPUTER = auto()
    TURN_HAS_PASSED = auto()
    NO_HAND_YET = auto()
    NIGHT_TABLE_PLAYS_OUT = auto()
    REMOVED_BY_HOST = auto()
    NOBODY_TO_REMOVE = auto()
    OPEN_HAS_NO_END = auto()
    NO_VOTE = auto()
    ALREADY_LEAVING = auto()
    HINTS_ARE_FOR_PRACTICE = auto()
