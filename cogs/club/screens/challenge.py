"""The daily deals: a hand, its result, and the day's standing."""

from dataclasses import replace
from datetime import date

from babel.dates import format_date

from bot.club.challenge.attempt import HANDS, OWN_SEAT, SEATS
from bot.club.challenge.service import DayResult, StoredAttempt
from bot.games.cards import Cards
from bot.games.catalog import CHALLENGE_GAME
from bot.games.chance import Shoe
from bot.games.scene import HandScene, HeldCard, TableScene, Tone
from bot.locales.localizer import Localizer
from bot.locales.text import Signed, Text, Typed
from bot.pictures import panel_picture
from cogs.messaging.screen import (
    GOLD,
    SLATE,
    Block,
    Button,
    PictureHere,
    Row,
    Screen,
    lines,
    tap_id,
)
from cogs.screens.common import COMPUTER_MARK, MEDALS, dotted, small, timestamp
from cogs.screens.decision import Decision, DecisionIds, move_args
from cogs.screens.lists import named_together
from cogs.screens.table_text import held_text, table_text, verdict

BOARD_ROWS = 5


def with_seats(say: Localizer) -> Localizer:
    computers = (f"{COMPUTER_MARK} {say('computer-name', number=n)}" for n in range(1, SEATS))
    return replace(say, names=(say("picture-you"), *computers))


def plainly(say: Localizer) -> Localizer:
    return replace(say, suit_emoji=())


def attempt_screen(stored: StoredAttempt, say: Localizer, picked: Cards | None = None) -> Screen:
    """The member's next decision, or the result of the hand that they have just played."""
    if stored.attempt.moves is None:
        return _result(stored, say)
    match = stored.attempt.match(stored.challenge.secret)
    view = match.view(OWN_SEAT)
    hand, offer = match.game.wording.hand(view), match.game.rules.offer(view)
    decision = Decision(hand, offer, say, _ids(stored), picked)
    is_new = not stored.attempt.hands and not stored.attempt.moves
    words = lines(
        small(say("challenge-explained")) if is_new else "",
        map(say, hand.lines),
        decision.prompt,
    )
    rows = decision.rows()
    return _hand_screen(stored, match.number, match.scene, hand, say, words, *rows)


def standing_screen(stored: StoredAttempt, result: DayResult, say: Localizer) -> Screen:
    day = stored.challenge.day
    own = [row for row in result.board[BOARD_ROWS:] if row.user_id == stored.user_id]
    shown = [*result.board[:BOARD_ROWS], *own]
    names = named_together({row.user_id: row.name for row in shown}, say)
    board = (
        dotted(
            f"{MEDALS.get(row.place, f'`{row.place}.`')} **{say.phrase(names[row.user_id])}**",
            f"{say.phrase(Signed(row.value))}{' 👈' * (row.user_id == stored.user_id)}",
        )
        for row in shown
    )
    return Screen(
        (
            lines(
                f"### {dotted(say('challenge-title'), _date(day, say))}",
                say("challenge-score", score=Signed(result.score), par=Signed(result.par)),
                say("challenge-run", streak=result.streak, week=Signed(result.week)),
            ),
            lines(board),
            small(say("challenge-next", at=timestamp(stored.challenge.ends_at))),
            (
                Button(say("button-review"), tap_id("challenge-review", day), Tone.MAIN),
                Button(say("button-challenge-share"), tap_id("challenge-share", day)),
                _seal_button(day, say),
            ),
        ),
        GOLD,
    )


def share_screen(name: str, day: str, result: DayResult, say: Localizer) -> Screen:
    """Only the total: a hand's own result would tell others whether to play it."""
    figures = {"score": Signed(result.score), "par": Signed(result.par), "streak": result.streak}
    line = say("challenge-shared", member=Typed(name), day=_date(day, say), **figures)
    return Screen((line,), GOLD)


def challenge_button(say: Localizer) -> Button:
    return Button(say("challenge-title"), tap_id("challenge"))


def fair_deal_screen(stored: StoredAttempt, say: Localizer) -> Screen:
    commitment = Shoe(stored.challenge.secret).commitment
    return Screen((say("challenge-seal"), say("lobby-commitment", commitment=commitment)), SLATE)


def _result(stored: StoredAttempt, say: Localizer) -> Screen:
    attempt, records = stored.attempt, CHALLENGE_GAME.records
    last = attempt.hands[-1]
    scene, (cards, _) = records.recap(last.record)[-1], records.own_cards(last.record, OWN_SEAT)
    outcome = "won" if last.net > 0 else "lost" if last.net < 0 else "even"
    words = lines(verdict(scene, say), say(f"panel-{outcome}", chips=abs(last.net)))
    label = say("button-standings" if attempt.is_finished else "button-deal-on")
    onward = Button(label, tap_id("challenge-next", attempt.day, stored.version), Tone.MAIN)
    hand = HandScene(tuple(map(HeldCard, cards)))
    # Beneath the others, so that a second tap on the last card does not skip the result.
    return _hand_screen(stored, len(attempt.hands), scene, hand, say, words, last_row=(onward,))


def _hand_screen(
    stored: StoredAttempt,
    number: int,
    scene: TableScene,
    hand: HandScene,
    say: Localizer,
    *blocks: Block,
    last_row: Row = (),
) -> Screen:
    which = Text("hand-number-of", number=number, length=HANDS)
    so_far = say("challenge-so-far", score=Signed(stored.attempt.score))
    rules = Button(say("button-rules"), tap_id("rules", CHALLENGE_GAME.key))
    return Screen(
        (
            small(dotted(say("challenge-title"), so_far)),
            PictureHere(lines(small(say(which)), table_text(scene, say), held_text(hand, say))),
            *blocks,
            (rules, _seal_button(stored.challenge.day, say)),
            last_row,
        ),
        GOLD,
        panel_picture(scene, hand, OWN_SEAT, say(which), plainly(say)),
    )


def _ids(stored: StoredAttempt) -> DecisionIds:
    day = stored.challenge.day
    return DecisionIds(
        move=lambda move: tap_id("challenge-move", day, stored.version, *move_args(move)),
        pick=lambda cards: tap_id("challenge-choose", day, " ".join(cards)),
        back=tap_id("challenge-choose", day),
    )


def _seal_button(day: str, say: Localizer) -> Button:
    return Button(say("button-seal"), tap_id("challenge-seal", day))


def _date(day: str, say: Localizer) -> str:
    return format_date(date.fromisoformat(day), "medium", locale=say.language.replace("-", "_"))
