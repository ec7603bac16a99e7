"""A review: the costliest decisions one at a time, each as its player saw it."""

from bot.club.coach import Habit, Review
from bot.club.played_hands import MOST_HANDS
from bot.games.catalog import GAMES
from bot.games.coach import Mistake
from bot.games.moves import Move
from bot.locales.localizer import Localizer
from bot.locales.text import Text, The
from bot.pictures import panel_picture
from cogs.messaging.screen import GOLD, SLATE, PictureHere, Screen, lines
from cogs.screens.common import dotted, small
from cogs.screens.lists import page_buttons
from cogs.screens.table_text import held_text, table_text
from storage.stores.pages import page_of


def review_screen(
    review: Review, number: int, say: Localizer, plain: Localizer, *tap: object
) -> Screen:
    """Back and Next add a page's number to `tap`."""
    scope = small(say("review-scope", hands=MOST_HANDS)) if review.hands == MOST_HANDS else ""
    habit = say(_habit(review.habit)) if review.habit and not number else ""
    if not review.mistakes:
        return Screen((lines(say("review-title"), say(_all_clear(review)), habit, scope),), SLATE)
    page = page_of(review.mistakes, number, 1)
    [mistake] = page.rows
    decision, wording = mistake.decision, GAMES[mistake.decision.game].wording
    scene, hand = wording.table(decision.onlookers_view), wording.hand(decision.view)
    which = plain("hand-number", number=decision.hand)
    return Screen(
        (
            lines(say("review-title"), small(_summary(review, say)), scope, habit),
            PictureHere(lines(small(which), table_text(scene, say), held_text(hand, say))),
            _verdict(mistake, say),
            page_buttons(page, say, *tap),
        ),
        GOLD,
        panel_picture(scene, hand, decision.seat, which, plain),
    )


def _all_clear(review: Review) -> Text:
    if not review.decisions:
        return Text("review-nothing")
    if review.was_unlucky:
        return Text("review-unlucky", decisions=review.decisions, chips=-review.net)
    return Text("review-sound", decisions=review.decisions)


def _habit(habit: Habit) -> Text:
    name, chips = Text(f"{habit.game}-habit-{habit.name}"), _rounded(habit.cost)
    return Text("review-habit", habit=name, hands=habit.hands, of=habit.of_hands, chips=chips)


def _summary(review: Review, say: Localizer) -> str:
    cost = say("review-cost", chips=_rounded(review.cost))
    return dotted(cost, say("review-mostly-luck") if review.was_unlucky else "")


def move_in_words(game: str, move: Move) -> Text:
    parts = {"cards": The(move.cards), "count": len(move.cards), "number": move.number}
    return Text(f"{game}-move", action=move.action, **parts)


def _verdict(mistake: Mistake, say: Localizer) -> str:
    game, made = mistake.decision.game, mistake.decision.made
    better = move_in_words(game, mistake.better)
    return lines(
        say("review-made", move=move_in_words(game, made)),
        say("review-better", move=better, chips=_rounded(mistake.cost)),
        say(mistake.why.reason) if mistake.why else "",
    )


def _rounded(chips: float) -> int:
    """Keep two significant digits, since a third would be noise."""
    return max(1, round(float(f"{chips:.2g}")))
