"""A seat's private panel: its cards, what is at stake, and the controls of its next decision."""

from collections.abc import Iterator

from bot.games.cards import Cards, Suit
from bot.games.julepe.casual import casual_discards
from bot.games.julepe.dealing import HAND_SIZE
from bot.games.julepe.payments import payout, settle
from bot.games.julepe.public import Phase, PublicState
from bot.games.julepe.state import KEEP_ALL, NO_SWAP, PASS, STAY, SWAPS, View, play
from bot.games.julepe.tricks import Duty, best_of, strength, winners_among
from bot.games.moves import Offer, SomeCards
from bot.games.scene import CardPicker, HandScene, HeldCard, Lesson, MoveButton, Tone
from bot.locales.text import Text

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
        captions=tuple(_captions(table, seat)) if view.held else (),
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


def _captions(table: PublicState, seat: int) -> Iterator[Text]:
    yield Text("julepe-caption-order")
    # The next lead clears a trick from the felt, often before its losers have seen it.
    if table.trick and table.tricks and (last := table.tricks[-1]).winner != seat:
        yield Text("julepe-caption-last-trick", card=best_of(last.cards, table.trump))


def _lines(view: View, seat: int) -> Iterator[Text]:
    table = view.table
    if seat in table.passed:
        yield Text("julepe-stake-passed")
    elif table.phase is Phase.OVER:
        yield from _reason(table, seat)
    elif view.decision is Phase.DECLARE:
        if not view.on_turn:
            yield Text("julepe-choose-ahead", wanted=table.wanted_by(seat))
    elif view.decision is not Phase.SWAP:
        yield _stake(table, seat)


def _penalty(table: PublicState, seat: int) -> Text:
    owed = table.least_pot_with(seat) * table.pots_owed_by(seat)
    spare = table.stacks[seat] - table.ante_of(seat)
    return Text(
        "julepe-penalty" if spare >= owed else "julepe-penalty-short",
        chips=min(owed, spare),
        pot="fixed" if table.dealer in table.playing else "growing",
    )


def _stake(table: PublicState, seat: int) -> Text:
    taken, wanted, penalty = table.taken_by(seat), table.wanted_by(seat), _penalty(table, seat)
    if seat not in table.playing:
        return Text("julepe-stake-dealing", wanted=wanted)
    if wanted <= 0:
        return Text("julepe-stake-safe")
    if table.is_lost_for(seat):
        return Text("julepe-stake-lost", penalty=penalty)
    return Text(
        "julepe-stake-more" if taken else "julepe-stake-all", wanted=wanted, penalty=penalty
    )


def _reason(table: PublicState, seat: int) -> Iterator[Text]:
    """Why the seat's net result is what it is."""
    chips, ante = payout(table, settle(table), seat), table.ante_of(seat)
    if table.is_lost_for(seat):
        yield Text("julepe-reason-failed", needed=table.needed_by(seat), chips=-chips, ante=ante)
    elif seat in table.playing and not chips:
        yield Text("julepe-reason-safe", ante=ante)


def _prompt(view: View, seat: int) -> Text:
    table = view.table
    if table.phase is Phase.SWAP:
        risk = "tricks" if table.needed_after_swap > table.needed_by(seat) else "double"
        return Text("julepe-prompt-swap", card=table.turn_up, risk=risk)
    if table.phase is not Phase.PLAY:
        terms = {"ante": table.ante_of(seat), "wanted": table.wanted_by(seat)}
        return Text(f"julepe-prompt-{table.phase}", penalty=_penalty(table, seat), **terms)
    trick, trump = table.trick_cards, table.trump
    duty = view.duty
    if duty is Duty.LEAD:
        return Text("julepe-prompt-lead")
    led = trick[0].suit
    prompt = Text(f"julepe-prompt-{duty}", suit=led, led="trump" if led is trump else "plain")
    if table.must_beat and winners_among(view.playable, trick, trump):
        return Text("julepe-prompt-beat", card=best_of(trick, trump))
    return prompt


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
    return Lesson(f"julepe-{view.decision}", Text(f"julepe-lesson-{view.decision}"))
