"""Why a card night says no."""

from enum import auto

from bot.locales.refusal import Reason


class NightRefusal(Reason):
    NO_NIGHT_HERE = auto()
    NIGHT_OVER = auto()
    NIGHT_STARTED = auto()
    NIGHT_FULL = auto()
    NIGHT_LAST_ROUND = auto()
    NIGHT_TOO_FEW = auto()
    NIGHT_HOST_ONLY = auto()
    NIGHT_HAS_STAKE = auto()
    NIGHT_ALREADY_WAITING = auto()
    NIGHT_NEEDS_CHANNEL = auto()
    NIGHT_CANNOT_POST = auto()
    TOO_MANY_NIGHTS = auto()
    ALREADY_SIGNED_UP = auto()
    NOT_SIGNED_UP = auto()
    ENTRY_TOO_HIGH = auto()
    CANNOT_AFFORD_ENTRY = auto()
    MAY_NOT_SCHEDULE = auto()
    MAY_NOT_OPEN_NIGHT = auto()
    WEEKLY_NEEDS_TIME = auto()
    FORGET_IN_NIGHT = auto()

    TIME_UNREADABLE = auto()
    TIME_NEEDS_HOUR = auto()
    TIME_WHICH_HALF = auto()
    TIME_WHICH_DATE = auto()
    TIME_WHICH = auto()
    TIME_NO_SUCH_DATE = auto()
    TIME_WRONG_WEEKDAY = auto()
    TIME_SKIPPED = auto()
    TIME_REPEATED = auto()
    TIME_PAST = auto()
    TIME_TOO_FAR = auto()
