"""Why an attempt or a duel cannot go ahead."""

from enum import auto

from bot.locales.refusal import Reason


class AloneRefusal(Reason):
    CHALLENGE_OVER = auto()
    CHALLENGE_NOT_YET = auto()
    CHALLENGE_UNFINISHED = auto()
    PRACTICE_OVER = auto()
    NOTHING_TO_RESUME = auto()
    DEALS_STILL_OPEN = auto()
    NOTHING_TO_COMPARE = auto()
    EXPERTS_HANDS_NOT_KEPT = auto()
    HINTS_ONLY_IN_PRACTICE = auto()
    DUEL_OVER = auto()
    DUEL_NOT_YOURS = auto()
    DUEL_WITH_SELF = auto()
    DUEL_REFUSED = auto()
    DUEL_DECLINED_LATELY = auto()
    DUEL_BEGUN = auto()
    DUEL_ALREADY_OPEN = auto()
    DUEL_NEEDS_PERMISSIONS = auto()
    DUEL_THREAD_CLOSED = auto()
    TOO_MANY_DUELS = auto()
