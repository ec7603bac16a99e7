"""A seat's private panel: its cards, what is at stake, and the controls of its next decision."""

from collections.abc import Iterator

from bot.games.cards import Cards, Suit
from bot.games.julepe.dealing import HAND_SIZE
from bot.games.julepe.public import Phase, PublicState
from bot.games.julepe.state import KEEP_ALL, NO_SWAP, PASS, STAY, SWAPS, View, play
from bot.games.julepe.tricks import Duty, best_of, strength, winners_among
from bot.games.moves import SomeCards
from bot.games.scene import CardPicker, HandScene, HeldCard, Lesson, MoveButton, Tone
from bot.locales.text import Text

Rows = tuple[tuple[MoveButton, ...] | CardPicker, ...]


def hand_scene(view: View) -> HandScene:
    table, seat, decision = view.table, view.seat, view.decision
    if seat is None or seat not in table.order:
        return HandScene(cards=())
    cards = _sorted(view.held, table.trump)
    return HandScene(
        cards=_held(view, cards),
        mark=Text("julepe-mark"),
        lines=tuple(_stakes(table, seat)),
        prompt=_prompt(view) if view.on_turn else None,
        rows=_rows(view, seat, cards),
        lesson=_lesson(view),
        ahead=Text("julepe-pass-ahead") if decision is Phase.DECLARE and not view.on_turn else None,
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


def _stakes(table: PublicState, seat: int) -> Iterator[Text]:
    if seat in table.passed:
        yield Text("julepe-stake-passed")
    if seat in table.passed or table.phase is Phase.OVER:
        return
    pot = table.least_pot_with(seat)
    spare = table.stacks[seat] - table.ante_of(seat)
    penalty = Text(
        "julepe-penalty" if spare >= pot else "julepe-penalty-short",
        chips=min(pot, spare),
        pot="fixed" if table.dealer in table.playing else "growing",
    )
    taken, wanted = table.taken_by(seat), table.wanted_by(seat)
    if seat not in table.playing:
        key = "julepe-stake-dealing" if seat == table.dealer else "julepe-stake-undecided"
        yield Text(key, ante=table.ante_of(seat), wanted=wanted, penalty=penalty)
    elif wanted <= 0:
        yield Text("julepe-stake-safe", tricks=taken)
    elif table.is_lost_for(seat):
        yield Text("julepe-stake-lost", needed=table.needed_by(seat), penalty=penalty)
    else:
        key = "julepe-stake-more" if taken else "julepe-stake-all"
        yield Text(key, wanted=wanted, penalty=penalty)


def _prompt(view: View) -> Text:
    table = view.table
    if table.phase is not Phase.PLAY:
        return Text(f"julepe-prompt-{table.phase}", card=table.turn_up)
    trick, trump = table.trick_cards, table.trump
    duty = view.duty
    if duty is Duty.LEAD:
        return Text("julepe-prompt-lead")
    led = trick[0].suit
    prompt = Text(f"julepe-prompt-{duty}", suit=led, led="trump" if led is trump else "plain")
    if table.must_beat and winners_among(view.playable, trick, trump):
        return Text("julepe-prompt-beat", duty=prompt, card=best_of(trick, trump))
    return prompt


def _rows(view: View, seat: int, cards: Cards) -> Rows:
    match view.decision:
        case Phase.SWAP:
            swaps = tuple(
                MoveButton(move, Text("julepe-button-swap", position=move.number + 1))
                for move in SWAPS
            )
            return (MoveButton(NO_SWAP, Text("julepe-button-no-swap"), Tone.MAIN),), swaps
        case Phase.DECLARE:
            stay = Text("julepe-button-stay", ante=view.table.ante_of(seat))
            return (
                (MoveButton(STAY, stay, Tone.GO), MoveButton(PASS, Text("julepe-button-pass"))),
            )
        case Phase.DISCARD:
            picker = CardPicker(SomeCards(KEEP_ALL.action, cards), Text("julepe-picker"))
            return picker, (MoveButton(KEEP_ALL, Text("julepe-button-keep")),)
        case Phase.PLAY:
            return (tuple(MoveButton(play(card), card) for card in cards),)
        case Phase.OVER:
            return ()


def _lesson(view: View) -> Lesson | None:
    if view.decision is Phase.OVER:
        return None
    return Lesson(f"julepe-{view.decision}", Text(f"julepe-lesson-{view.decision}"))
