"""Two attempts side by side: the scorecard, and one hand from where they parted."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.club.alone.attempt import HANDS, OWN_SEAT, Attempt
from bot.club.alone.comparison import Comparison, Scorecard, Turn
from bot.club.alone.rivals import Versus
from bot.club.alone.stored import StoredAttempt
from bot.games.scene import Tone
from bot.locales.localizer import Localizer
from bot.locales.text import Signed, Text, Typed, Who
from bot.pictures import Picture, panel_picture
from bot.pictures.side_by_side import Moment, ScoreColumn, comparison_picture, scorecard_picture
from cogs.club.screens.attempt import (
    fair_deal_button,
    review_button,
    score_line,
    seat_localizers,
    show_button,
)
from cogs.club.screens.coach import move_in_words
from cogs.messaging.screen import (
    GOLD,
    Button,
    Menu,
    Option,
    PictureHere,
    Row,
    Screen,
    lines,
    tap_id,
)
from cogs.screens.common import COMPUTER_MARK, dotted, small
from cogs.screens.lists import share_button, step_buttons
from cogs.screens.table_text import held_text, table_text, verdict
from storage.stores.pages import nearest_page

WIDEST_GAP = 0  # as a hand's number, it asks for the hand whose nets differ most


def experts_name(say: Localizer) -> str:
    return f"{COMPUTER_MARK} {say('compare-expert')}"


def compare_button(label: str, key: str, rival: Versus) -> Button:
    return Button(label, tap_id("compare", key, rival, WIDEST_GAP, 0), Tone.MAIN)


def charged_note(charged: int | None, say: Localizer) -> str:
    return "" if charged is None else say("alone-charged-brief", chips=charged)


def scores(card: Scorecard, winner: int | None, plain: Localizer) -> tuple[PictureHere, Picture]:
    """`plain` must have the two players' names as seats 0 and 1."""
    columns, rows = [], []
    for column, attempt in enumerate(card.attempts):
        nets, note = [hand.net for hand in attempt.hands], charged_note(attempt.charged, plain)
        total = attempt.score if attempt.is_finished else None
        columns.append(ScoreColumn(nets, total, note, winner == column))
        name = f"**{plain.phrase(Typed(plain.names[column]))}**"
        rows.append(dotted(name, " ".join(str(plain.phrase(Signed(net))) for net in nets), note))
    return PictureHere(lines(rows)), scorecard_picture(columns, card.cards, plain)


def practice_result(stored: StoredAttempt, card: Scorecard, name: str, say: Localizer) -> Screen:
    own, par = (attempt.score for attempt in card.attempts)
    game, key = stored.deals.game, stored.key
    plain = Localizer(say.language, game.decks[0], (name, experts_name(say)))
    here, picture = scores(card, None if own == par else int(par > own), plain)
    return Screen(
        (
            f"### {dotted(say('alone-title', mode=stored.mode.value), say(f'{game.key}-name'))}",
            here,
            score_line(stored, say),
            (
                compare_button(say("button-compare"), key, Versus.EXPERT),
                *([review_button(key, say)] if game.evaluate else []),
                fair_deal_button(key, say),
            ),
            (
                Button(say("button-again"), tap_id("practise-again", key), Tone.GO),
                Button(say("button-duel"), tap_id("duel", game.key)),
            ),
        ),
        GOLD,
        picture,
    )


@dataclass(frozen=True, slots=True)
class ComparisonPage:
    stored: StoredAttempt
    rival: Versus
    other_rivals: Sequence[Versus]
    attempts: tuple[Attempt, Attempt]
    names: tuple[str, str]
    comparison: Comparison
    say: Localizer

    def screen(self, step: int) -> Screen:
        """The first step is the table that both faced, if they parted."""
        say, comparison = self.say, self.comparison
        step, steps = nearest_page(step, len(comparison.steps) + comparison.has_parted, 1)
        which = say("hand-number-of", number=comparison.number, length=HANDS)
        if comparison.has_parted and not step:
            here, picture = self._parting(which)
            heading, turns = say("compare-parted"), comparison.steps[0]
        else:
            turns = comparison.steps[step - comparison.has_parted]
            here, picture = self._side_by_side(turns, which)
            heading = "" if comparison.has_parted else say("compare-alike")
        hands = min(len(attempt.hands) for attempt in self.attempts)
        tap = ("compare", self.stored.key, self.rival)
        game = say(f"{self.stored.deals.game.key}-name")
        place = say("history-step", step=step + 1, steps=steps) if steps > 1 else ""
        return Screen(
            (
                lines(f"### {dotted(game, which)}", small(dotted(self._title(), place))),
                here,
                lines(heading, *map(self._choice_text, (0, 1), turns)),
                step_buttons(comparison.number, hands, step, steps, say, *tap),
                self._hands(),
                self._last_row(step),
            ),
            GOLD,
            picture,
        )

    def _title(self) -> str:
        return self.say("alone-title", mode=self.stored.mode.value)

    def _localizers(self, side: int) -> tuple[Localizer, Localizer]:
        say, plain = seat_localizers(self.say, self.stored.deals, self.names[side])
        if side and self.rival is Versus.EXPERT:  # only the expert keeps the computer's mark
            say, plain = (replace(s, names=(self.names[1], *s.names[1:])) for s in (say, plain))
        return say, plain

    def _parting(self, which: str) -> tuple[PictureHere, Picture]:
        (say, plain), (turn, _) = self._localizers(0), self.comparison.steps[0]
        in_words = lines(table_text(turn.before, say), held_text(turn.hand, say))
        return PictureHere(in_words), panel_picture(turn.before, turn.hand, OWN_SEAT, which, plain)

    def _side_by_side(self, turns: tuple[Turn, Turn], which: str) -> tuple[PictureHere, Picture]:
        moments, in_words = [], []
        for side, turn in enumerate(turns):
            say, plain = self._localizers(side)
            chosen = tuple(card for move in turn.moves for card in move.cards)
            caption = self._caption(side, turn, plain)
            moments.append(Moment(turn.after, turn.hand.cards, chosen, caption, plain))
            in_words += [f"__{say.names[OWN_SEAT]}__", table_text(turn.after, say)]
        return PictureHere(lines(in_words)), comparison_picture(moments, OWN_SEAT, which)

    def _caption(self, side: int, turn: Turn, plain: Localizer) -> str:
        if not turn.moves:
            return str(plain.phrase(Signed(self._net(side))))
        move = turn.moves[-1]
        if len(move.cards) > 1:  # the picture marks them
            return plain("compare-changed", count=len(move.cards))
        words = plain(move_in_words(self.stored.deals.game.key, move))
        return words[:1].upper() + words[1:]

    def _choice_text(self, side: int, turn: Turn) -> str:
        say, _ = self._localizers(side)
        if not turn.moves:
            result = say("compare-ended", player=Who(OWN_SEAT), net=Signed(self._net(side)))
            return lines(result, small(" ".join(verdict(turn.after, say).splitlines())))
        moves = tuple(move_in_words(self.stored.deals.game.key, move) for move in turn.moves)
        charged = Text("compare-charged", chips=max(1, round(turn.cost)))
        chose = say("compare-chose", player=Who(OWN_SEAT), move=moves)
        return lines(chose, small(say(charged)) if turn.cost else "")

    def _net(self, side: int) -> int:
        return self.attempts[side].hands[self.comparison.number - 1].net

    def _hands(self) -> Menu:
        say, options = self.say, []
        for n, hands in enumerate(zip(*(a.hands for a in self.attempts), strict=False), 1):
            nets = " / ".join(str(say.phrase(Signed(hand.net))) for hand in hands)
            label = dotted(say("history-hand", number=n), nets)
            options.append(Option(label, str(n), chosen=n == self.comparison.number))
        menu_id = tap_id("compare-pick", self.stored.key, self.rival)
        return Menu(say("history-pick-hand"), menu_id, tuple(options))

    def _last_row(self, step: int) -> Row:
        say, key, number = self.say, self.stored.key, self.comparison.number
        others = (
            Button(say("button-compare-with", rival=r.value), tap_id("compare", key, r, number, 0))
            for r in self.other_rivals
        )
        share = share_button(say, "comparison", key, self.rival, number, step)
        return *others, share, show_button(say("button-alone-scores"), key)
