"""Why the club says no."""

from enum import auto

from bot.locales.refusal import Reason


class ClubRefusal(Reason):
    NO_WALLET = auto()
    MEMBER_HAS_NO_WALLET = auto()
    WALLET_FULL = auto()
    DAILY_CLAIMED = auto()
    DAILY_OFF = auto()
    TOP_UP_CLAIMED = auto()
    GIFTS_OFF = auto()
    GIFT_TO_SELF = auto()
    GIFT_CAP_REACHED = auto()
    NOTHING_TO_GIVE = auto()
    NOTHING_TO_TAKE = auto()
    NOT_A_PERSON = auto()
    NOT_IN_SERVER = auto()

    NO_CHANNEL_LEFT = auto()
    CHANNEL_NOT_ALLOWED = auto()
    STAKE_NOT_ALLOWED = auto()

    MODERATORS_ONLY = auto()
    REASON_NEEDED = auto()
    NOTHING_CHANGED = auto()
    LIMITS_CROSSED = auto()
    TOO_MANY_CHANNELS = auto()
    LAST_CHANNEL = auto()
    CHANNEL_NOT_LISTED = auto()
    GRANT_NOT_WAITING = auto()
    ZONE_UNKNOWN = auto()
    ZONE_AMBIGUOUS = auto()
    ROLE_TOO_POWERFUL = auto()
    ROLE_OUT_OF_REACH = auto()
    MEMBER_NOT_SEATED = auto()
    ALREADY_STRUCK = auto()
    NOT_STRUCK = auto()
    SEASON_EMPTY = auto()
    CANNOT_POST_THERE = auto()
    REMINDER_DMS_CLOSED = auto()

    NOT_YOUR_GAME = auto()
    GAME_STILL_LIVE = auto()
    GAME_UNREADABLE = auto()
    CANNOT_ATTACH = auto()
    CANNOT_SHARE_HERE = auto()
    SHARED_LATELY = auto()

    FORGET_SEATED = auto()
    FORGET_TABLE_OPEN = auto()
    SERVER_BEING_PURGED = auto()
