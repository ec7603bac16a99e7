"""The daily deals: the day's standing, and what a member shares of it."""

from datetime import date

from babel.dates import format_date

from bot.club.alone.daily import DayResult
from bot.club.alone.feats import daily_feats
from bot.club.alone.rivals import Versus
from bot.club.alone.stored import Mode, StoredAttempt
from bot.games.scene import Tone
from bot.locales.localizer import Localizer
from bot.locales.text import Signed, Text, Typed
from cogs.club.screens.attempt import fair_deal_button, review_button, score_line
from cogs.club.screens.comparison import charged_note, compare_button
from cogs.club.screens.daily import chips_button, finish_row, reminder_button
from cogs.club.screens.duel import duel_button
from cogs.messaging.screen import GOLD, SLATE, Button, Screen, lines, tap_id
from cogs.screens.common import dotted, small, timestamp
from cogs.screens.lists import named_together

BOARD_ROWS = 5


def standing_screen(
    stored: StoredAttempt, result: DayResult, past: StoredAttempt | None, say: Localizer
) -> Screen:
    """`past` is the attempt that Compare opens: the member's latest whose day is over."""
    own = [row for row in result.board[BOARD_ROWS:] if row.user_id == stored.user_id]
    shown, key = [*result.board[:BOARD_ROWS], *own], stored.key
    names = named_together({row.user_id: row.name for row in shown}, say)
    board = (
        finish_row(row, names, stored.user_id, say, charged_note(row.charged, say)) for row in shown
    )
    label = say("button-compare" if past is stored else "button-compare-last")
    compare = (compare_button(label, past.key, Versus.BEST),) if past and past.attempt.hands else ()
    feats = daily_feats(stored.attempt.score, stored.par, result.streak)
    new_deals = say("challenge-next", at=timestamp(stored.ends_at or 0))
    return Screen(
        (
            lines(
                _title(stored, say),
                score_line(stored, say),
                say("challenge-run", streak=result.streak, week=Signed(result.week)),
                (say("feats-own", feat=Text(f"feat-{name}")) for name in feats),
            ),
            lines(board),
            "" if past is stored else small(new_deals),
            (
                review_button(key, say),
                Button(say("button-challenge-share"), tap_id("challenge-share", key), Tone.MAIN),
                fair_deal_button(key, say),
            ),
            compare,
            (duel_button(say), reminder_button(say), chips_button(say)),
        ),
        GOLD,
    )


def unfinished_screen(stored: StoredAttempt, say: Localizer) -> Screen:
    compare = compare_button(say("button-compare"), stored.key, Versus.BEST)
    onward = challenge_button(say)
    if stored.mode is Mode.PRACTICE:
        onward = Button(say("button-again"), tap_id("practise-again", stored.key), Tone.GO)
    row = (compare, onward) if stored.attempt.hands else (onward,)
    return Screen((say("alone-unfinished"), row), SLATE)


def share_screen(name: str, stored: StoredAttempt, result: DayResult, say: Localizer) -> Screen:
    """Only the total is shared, since a hand's own result would tell others whether to play it."""
    day, score = _date(stored.day, say), Signed(stored.attempt.score)
    par = "" if stored.par is None else say("challenge-shared-par", par=Signed(stored.par))
    return Screen(
        (
            lines(
                say("challenge-shared", member=Typed(name), score=score, day=day),
                small(dotted(par, f"🔥 {say('challenge-streak', streak=result.streak)}")),
            ),
        ),
        GOLD,
    )


def challenge_button(say: Localizer) -> Button:
    return Button(say("challenge-title"), tap_id("challenge"))


def _title(stored: StoredAttempt, say: Localizer) -> str:
    return f"### {dotted(say('challenge-title'), _date(stored.day, say))}"


def _date(day: str, say: Localizer) -> str:
    return format_date(date.fromisoformat(day), "medium", locale=say.locale)
