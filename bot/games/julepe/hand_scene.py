"""A seat's private panel: its cards, what is at stake, and the controls of its next decision."""

from collections.abc import Iterator

from bot.games.cards import Cards, Suit
from bot.games.julepe.casual import casual_discards
from bot.games.julepe.dealing import HAND_SIZE
from bot.games.julepe.options import Penalties
from bot.games.julepe.payments import settle
from bot.games.julepe.public import Phase, PublicState
from bot.games.julepe.reasons import CLOSING, reason
from bot.games.julepe.state import KEEP_ALL, NO_SWAP, PASS, STAY, SWAPS, View, play
from bot.games.julepe.tricks import Duty, best_of, strength, winners_among
from bot.games.moves import Offer, SomeCards
from bot.games.scene import CardPicker, HandScene, HeldCard, Lesson, MoveButton, Tone
from bot.locales.text import Text, The

Rows = tuple[tuple[MoveButton, ...] | CardPicker, ...]


def hand_scene(view: View) -> HandScene:
    table, seat, decision = view.table, view.seat, view.decision
    if seat is None or seat not in table.order:
        return HandScene(cards=())
    cards = _sorted(view.held, table.trump)
    declaring = decision is Phase.DECLARE
    stakes_all = declaring and table.ante_of(seat) == table.stacks[seat]
    may_plan = decision in (Phase.DECLARE, Phase.DISCARD) and not view.on_turn and not stakes_all
    return HandScene(
        cards=_held(view, cards),
        mark=Text("julepe-mark"),
        lines=tuple(_lines(view, seat)),
        prompt=_prompt(view, seat) if view.on_turn else None,
        rows=_rows(view, cards),
        all_in=STAY if stakes_all else None,
        lesson=_lesson(view),
        ahead=Text("julepe-pass-ahead") if declaring and not view.on_turn else None,
        captions=tuple(_captions(table)) if view.held else (),
        before_picking=STAY if declaring else None,
        plans=Offer(some_cards=SomeCards(KEEP_ALL.action, cards)) if may_plan else Offer(),
        has_moved=not declaring and decision is not Phase.SWAP,
    )


def _sorted(cards: Cards, trump: Suit) -> Cards:
    """Trumps first, then suit by suit, each from high to low."""
    return tuple(sorted(cards, key=lambda c: (c.suit is not trump, c.suit, -strength(c, trump))))


def _held(view: View, cards: Cards) -> tuple[HeldCard, ...]:
    if view.decision is Phase.SWAP:
        return (HeldCard(None),) * HAND_SIZE
    playable = view.playable if view.on_turn else cards
    return tuple(
        HeldCard(card, marked=card.suit is view.table.trump, dimmed=card not in playable)
        for card in cards
    )


def _captions(table: PublicState) -> Iterator[Text]:
    yield Text("julepe-caption-order")
    if table.swapped and not (table.tricks and table.trick):  # then the last trick needs the room
        yield Text("julepe-caption-swapped", risk=str(table.swap_risk))


def _lines(view: View, seat: int) -> Iterator[Text]:
    table = view.table
    if seat in table.passed:
        yield Text("julepe-stake-passed")
    elif table.phase is Phase.OVER:
        if why := reason(table, settle(table), seat):
            yield why
    elif view.decision is Phase.DECLARE:
        if not view.on_turn:
            yield Text("julepe-choose-ahead", terms=_with_notice(table, _terms(table, seat)))
    elif view.decision is not Phase.SWAP:
        yield _stake(view, seat)


def _with_notice(table: PublicState, question: Text) -> Text:
    """A tip takes the place of a panel's other lines, so this goes with the question itself."""
    if not table.penalties_overruled:
        return question
    return Text("julepe-with-notice", notice=CLOSING, question=question)


def _spare(table: PublicState, seat: int) -> int:
    """What is left to pay a penalty with."""
    return table.stacks[seat] - table.ante_of(seat)


def penalty_of(table: PublicState, seat: int) -> Text:
    pots, spare = table.pots_owed_by(seat), _spare(table, seat)
    least, most = (min(pots * pot, spare) for pot in table.pots_to_play_for(seat))
    if least == spare:
        return Text("julepe-penalty-short", chips=spare)
    amount = Text("julepe-between", least=least, most=most) if least < most else least
    return Text("julepe-penalty", chips=amount, pots=pots)


def _terms(table: PublicState, seat: int) -> Text:
    ante, wanted = table.ante_of(seat), table.wanted_by(seat)
    if not _spare(table, seat):
        return Text("julepe-prompt-declare-all-in", chips=ante)
    return Text("julepe-prompt-declare", ante=ante, wanted=wanted, penalty=penalty_of(table, seat))


def _stake(view: View, seat: int) -> Text:
    table = view.table
    taken, wanted, penalty = table.taken_by(seat), table.wanted_by(seat), penalty_of(table, seat)
    if table.is_lost_for(seat):
        return Text("julepe-stake-lost", penalty=penalty)
    if not _spare(table, seat):
        # Being safe is not enough: the ante is lost all the same.
        return Text("julepe-stake-all-in", needed=table.needed_by(seat))
    if seat not in table.playing:
        return Text("julepe-stake-dealing", wanted=wanted, penalty=penalty)
    if wanted <= 0:
        return Text("julepe-stake-safe")
    # On turn, the picture's caption tells of the swap.
    unexplained = table.swap_risk_of(seat) and not view.on_turn
    kind = "more" if taken else "swapped" if unexplained else "all"
    return Text(f"julepe-stake-{kind}", wanted=wanted, penalty=penalty)


def _prompt(view: View, seat: int) -> Text:
    table = view.table
    match table.phase:
        case Phase.SWAP:
            swap = Text("julepe-prompt-swap", card=The(table.turn_up), risk=str(table.swap_risk))
            return _with_notice(table, swap)
        case Phase.DECLARE:
            return _with_notice(table, _terms(table, seat))
        case Phase.DISCARD:
            return Text("julepe-prompt-discard")
        case _:
            return _duty(view)


def _duty(view: View) -> Text:
    table, duty = view.table, view.duty
    if duty is Duty.LEAD:
        return Text("julepe-prompt-lead")
    trick, trump = table.trick_cards, table.trump
    led, best = trick[0].suit, best_of(trick, trump)
    if table.must_beat and winners_among(view.playable, trick, trump):
        if duty is Duty.FOLLOW:
            return Text("julepe-prompt-beat")
        if best.suit is trump:
            return Text("julepe-prompt-overtrump")
    return Text(f"julepe-prompt-{duty}", suit=led, led="trump" if led is trump else "plain")


def _rows(view: View, cards: Cards) -> Rows:
    throws = SomeCards(KEEP_ALL.action, cards)
    usual = casual_discards(cards, view.table.trump)
    match view.decision:
        case Phase.SWAP:
            # The cards are unseen and in the order dealt, so one position is as good as another.
            keep = MoveButton(NO_SWAP, Text("julepe-button-no-swap"), Tone.MAIN)
            return ((keep, MoveButton(SWAPS[0], Text("julepe-button-swap"))),)
        case Phase.DECLARE:
            stay = MoveButton(
                KEEP_ALL, Text("julepe-button-stay"), Tone.PLAIN if usual else Tone.GO
            )
            passing = (MoveButton(PASS, Text("julepe-button-pass")),) if view.on_turn else ()
            return CardPicker(throws, Text("julepe-picker-stay"), usual), (stay, *passing)
        case Phase.DISCARD:
            keep = MoveButton(KEEP_ALL, Text("julepe-button-keep"))
            return CardPicker(throws, Text("julepe-picker"), usual), (keep,)
        case Phase.PLAY:
            return (tuple(MoveButton(play(card), card) for card in cards),)
        case Phase.OVER:
            return ()


def _lesson(view: View) -> Lesson | None:
    if view.decision is Phase.OVER:
        return None
    table = view.table
    # The rule that most changes which hands are worth playing.
    rule = table.penalties if table.penalties is Penalties.NEXT_POT else table.stake
    return Lesson(f"julepe-{view.decision}", Text(f"julepe-lesson-{view.decision}", rule=str(rule)))
