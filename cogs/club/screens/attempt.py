"""The one private message in which practice, the daily deals and a duel are played."""

from dataclasses import dataclass, replace

from bot.club.alone.attempt import HANDS, OWN_SEAT, Deals, SeatMove
from bot.club.alone.stored import Mode, StoredAttempt
from bot.games.cards import Cards
from bot.games.match import Match
from bot.games.moves import Move
from bot.games.scene import HandScene, HeldCard, Lesson, TableScene, Tone
from bot.locales.localizer import Localizer
from bot.locales.markdown import escape
from bot.locales.text import Signed, Text
from bot.pictures import panel_picture
from cogs.messaging.screen import (
    GOLD,
    SLATE,
    Block,
    Button,
    Guidance,
    PictureHere,
    Row,
    Screen,
    lines,
    tap_id,
)
from cogs.screens.common import dotted, names_with_computers, rules_button, small
from cogs.screens.decision import DecisionControls, DecisionIds, all_in_question, move_args
from cogs.screens.table_text import held_text, table_text, verdict


def seat_localizers(say: Localizer, deals: Deals, name: str) -> tuple[Localizer, Localizer]:
    """Returns localizers for a message and for its picture, with `name` in the member's seat."""
    names = names_with_computers(name, deals.game.most_players, say.language)
    deck = deals.game.decks[0]
    return replace(say, names=tuple(map(escape, names))), Localizer(say.language, deck, names)


def show_button(label: str, key: str, tone: Tone = Tone.PLAIN) -> Button:
    """The button redraws its message as the attempt's current screen."""
    return Button(label, tap_id("challenge-show", key), tone)


def fair_deal_button(key: str, say: Localizer) -> Button:
    return Button(say("button-seal"), tap_id("challenge-seal", key))


def review_button(key: str, say: Localizer) -> Button:
    return Button(say("button-review"), tap_id("challenge-review", key))


def score_line(stored: StoredAttempt, say: Localizer) -> str:
    score = Signed(stored.attempt.score)
    if stored.par is None:
        return say("alone-score", score=score)
    return say("challenge-score", score=score, par=Signed(stored.par))


def lesson_of(hand: HandScene, learnt: frozenset[str]) -> Lesson | None:
    return hand.lesson if hand.lesson and hand.lesson.name not in learnt else None


def fair_deal_screen(stored: StoredAttempt, say: Localizer) -> Screen:
    commitment = say("lobby-commitment", commitment=stored.deals.commitment)
    return Screen((say("alone-seal", mode=stored.mode.value), commitment), SLATE)


@dataclass(frozen=True, slots=True)
class AttemptPanel:
    stored: StoredAttempt
    say: Localizer
    plain: Localizer
    learnt: frozenset[str] = frozenset()

    def screen(self, picked: Cards | None = None) -> Screen:
        """The member's next decision, or the result of the hand that they have just played."""
        stored, say, attempt = self.stored, self.say, self.stored.attempt
        if attempt.moves is None:
            return self._result()
        match, since = self._retrace(len(attempt.hands) + 1, attempt.moves)
        view = match.view(OWN_SEAT)
        hand, offer = match.game.wording.hand(view), match.game.rules.offer(view)
        decision = DecisionControls(hand, offer, say, self._ids(), picked)
        standing = lines(map(say, hand.lines))
        if attempt.is_dealt_again and not any(attempt.choices):
            standing = f"> {say('alone-dealt-again')}"
        elif lesson := lesson_of(hand, self.learnt):
            standing = small(f"💡 {say(lesson.text)}")
        elif stored.version == 1:
            standing = lines(small(say("alone-explained", mode=stored.mode.value)), standing)
        helps = () if decision.is_picking else self._help_buttons()
        words = Guidance(lines(standing, decision.prompt))
        return self._layout(match.number, match.scene, hand, since, words, *decision.rows(), helps)

    def all_in(self, move: Move) -> Screen:
        stored, say = self.stored, self.say
        match = stored.attempt.match(stored.deals)
        sure_id = tap_id("challenge-sure", stored.key, stored.version, *move_args(move))
        asked = all_in_question(match.scene, sure_id, say)
        hand = match.game.wording.hand(match.view(OWN_SEAT))
        cancel = show_button(say("button-cancel"), stored.key)
        table = self._layout(match.number, match.scene, hand, (cancel,))
        return replace(table, blocks=(*asked, *table.blocks[1:]))

    def _result(self) -> Screen:
        stored, say, attempt = self.stored, self.say, self.stored.attempt
        last, records = attempt.hands[-1], stored.deals.game.records
        scene, (cards, _) = records.recap(last.record)[-1], records.own_cards(last.record, OWN_SEAT)
        _, since = self._retrace(len(attempt.hands), last.moves)
        outcome = "won" if last.net > 0 else "lost" if last.net < 0 else "even"
        words = lines(verdict(scene, say), say(f"panel-{outcome}", chips=abs(last.net)))
        label = say("button-alone-result" if attempt.is_finished else "button-deal-on")
        onward = Button(label, tap_id("challenge-next", stored.key, stored.version), Tone.MAIN)
        hand = HandScene(tuple(map(HeldCard, cards)))
        # Beneath the others, so that a second tap on the last card does not skip the result.
        rows = (self._replay("button-alone-replay"), fair_deal_button(stored.key, say)), (onward,)
        return self._layout(len(attempt.hands), scene, hand, since, words, *rows)

    def _retrace(self, number: int, moves: tuple[SeatMove, ...]) -> tuple[Match, str]:
        """The hand after these moves, and what the computers did since the member last chose."""
        matches, game = list(self.stored.deals.retrace(number, moves)), self.stored.deals.game
        views = (matches[n].view(OWN_SEAT) for n, made in enumerate(moves) if made.seat == OWN_SEAT)
        chose_at = [view for view in views if not game.rules.is_formality(view)]
        earlier = chose_at[-1] if chose_at else matches[0].view(OWN_SEAT)
        told = game.since(earlier, matches[-1].view(OWN_SEAT)) if game.since else ()
        return matches[-1], lines(map(self.say, told))

    def _ids(self) -> DecisionIds:
        key, version = self.stored.key, self.stored.version
        return DecisionIds(
            lambda move: tap_id("challenge-move", key, version, *move_args(move)),
            lambda cards: tap_id("challenge-choose", key, version, " ".join(cards)),
            tap_id("challenge-show", key),
            tap_id("challenge-amount", key, version),
        )

    def _help_buttons(self) -> Row:
        """A phone's row has room for three short buttons."""
        stored, say, game = self.stored, self.say, self.stored.deals.game
        rules = rules_button(game.key, say)
        other = (
            self._replay("button-last-hand")
            if stored.attempt.hands
            else fair_deal_button(stored.key, say)
        )
        if stored.mode is Mode.DAILY and not stored.attempt.hands:
            return Button(say("button-yesterday-short"), tap_id("daily-yesterday")), other, rules
        if stored.mode is not Mode.PRACTICE or game.hint is None:
            return other, rules
        hint = Button(say("button-hint"), tap_id("challenge-hint", stored.key, stored.version))
        return hint, other, rules

    def _replay(self, label: str) -> Button:
        hand = len(self.stored.attempt.hands)
        return Button(self.say(label), tap_id("replay", self.stored.key, hand, 0))

    def _layout(self, number: int, scene: TableScene, hand: HandScene, *blocks: Block) -> Screen:
        stored, say = self.stored, self.say
        which = say(Text("hand-number-of", number=number, length=HANDS))
        so_far = say("challenge-so-far", score=Signed(stored.attempt.score))
        in_words = lines(table_text(scene, say), held_text(hand, say), *map(say, hand.captions))
        title = small(dotted(say("alone-title", mode=stored.mode.value), which, so_far))
        picture = panel_picture(scene, hand, OWN_SEAT, which, self.plain)
        return Screen((title, PictureHere(in_words), *blocks), GOLD, picture)
