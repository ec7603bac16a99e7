"""What a night does next if nobody touches it, and when. It follows from its state alone."""

from enum import Enum, auto

from bot.club.nights import ending, rounds
from bot.club.nights.draft import NightDraft
from bot.club.nights.night import FEWEST_ENTRANTS, Night, NightEnding
from bot.tables.pace import Pace

# How long after its time a night may still start: for a second entrant, or for the bot.
LATE_START_SECONDS = 30 * 60
# How long a break lasts while fewer than two want to go on.
LONGEST_BREAK_SECONDS = 5 * 60


class NightChore(Enum):
    REMIND = auto()
    BEGIN_ROUND = auto()  # or end the night, if it cannot go on
    RUN_ROUND = auto()
    GIVE_ROLE = auto()
    WRAP_UP = auto()


def next_chore(night: Night, pace: Pace, now: float) -> tuple[NightChore, float] | None:
    if night.wrapped_up:
        return None
    if night.ending is NightEnding.FINISHED and night.role is None:
        return NightChore.GIVE_ROLE, now
    if not night.is_active:
        return NightChore.WRAP_UP, now
    if night.has_started and not night.is_on_break:
        return NightChore.RUN_ROUND, now
    if night.remind_at is not None and now < night.starts_at:
        return NightChore.REMIND, night.remind_at
    return NightChore.BEGIN_ROUND, next_round_at(night, pace)


def next_round_at(night: Night, pace: Pace) -> float:
    """When the next round begins or, with too few players, when the night stops waiting."""
    enough = len(night.present) >= FEWEST_ENTRANTS
    if night.has_started:
        return night.since + (pace.between_rounds if enough else LONGEST_BREAK_SECONDS)
    return night.starts_at + (0 if enough else LATE_START_SECONDS)


def begin_round(draft: NightDraft, pace: Pace) -> None:
    """Begin a round or end the night, unless a tap has meanwhile changed what is due."""
    night = draft.night
    due = next_chore(night, pace, draft.now)
    if due is None or due[0] is not NightChore.BEGIN_ROUND or due[1] > draft.now:
        return
    enough = len(night.present) >= FEWEST_ENTRANTS
    if night.has_started:
        (rounds.draw if enough else ending.finish)(draft)
    elif not enough:
        ending.call_off(draft, NightEnding.TOO_FEW)
    elif draft.now > night.starts_at + LATE_START_SECONDS:
        ending.call_off(draft, NightEnding.MISSED)
    else:
        rounds.draw(draft)
