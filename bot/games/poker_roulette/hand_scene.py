"""A seat's private panel."""

from collections.abc import Iterator
from functools import reduce

from bot.games.moves import Amount, Move
from bot.games.poker_roulette.betting import CALL, CHECK, FOLD, Betting, raise_to
from bot.games.poker_roulette.dealing import ACTIVE, FILL, HAND_SIZE, Draw
from bot.games.poker_roulette.payments import Payout
from bot.games.poker_roulette.phrases import UNBREAKING_HYPHEN, hand_name, rank_plural, say, sum_for
from bot.games.poker_roulette.ranking import rank_hand
from bot.games.poker_roulette.state import View
from bot.games.scene import AmountButton, HandScene, HeldCard, Lesson, MoveButton, Tone
from bot.locales.text import InType, Text

PAIRS_SHOWN = 4

Row = tuple[MoveButton | AmountButton, ...]


def hand_scene(view: View) -> HandScene:
    betting, seat = view.betting, view.own_seat
    may_act = view.with_betting and not view.payout and betting.may_yet_act(seat)
    return HandScene(
        cards=tuple(HeldCard(card, marked=not index) for index, card in enumerate(view.cards)),
        mark=say("stock-mark"),
        lines=tuple(_lines(view)) if view.cards else (),
        prompt=_prompt(betting, seat) if view.on_turn else None,
        rows=tuple(_rows(betting, seat)) if view.on_turn else (),
        all_in=_all_in(betting, seat) if may_act else None,
        lesson=_lesson(betting, seat) if view.on_turn else None,
        ahead=say("ahead") if may_act and not view.on_turn else None,
        captions=tuple(_captions(view)) if view.cards else (),
        worth=_worth(view) if seat in betting.still_in else None,
        has_moved=betting.acted_at[seat] is not None,
    )


def _worth(view: View) -> Text | None:
    if len(view.cards) < HAND_SIZE:
        return None
    return say("your-hand", hand=hand_name(rank_hand(view.cards)))


def _captions(view: View) -> Iterator[Text]:
    if worth := _worth(view):
        yield worth
    stock = view.cards[0]
    if view.own_draws[-1].kind == FILL:
        yield say("you-filled", count=len(view.own_draws[-1].cards))
    else:
        yield say("collecting", suit=stock.suit, rank=rank_plural(stock.rank))


def _lines(view: View) -> Iterator[Text]:
    betting, seat = view.betting, view.own_seat
    if view.payout:
        yield _reason(view, view.payout)
    elif seat not in betting.still_in:
        yield say("you-folded")
    elif view.is_dealing:
        pairs = [draw for draw in view.own_draws if draw.kind == ACTIVE]
        yield _pairs(pairs) if pairs else say("stock-dealt")
    elif not betting.behind[seat]:
        yield say("you-are-all-in", chips=betting.paid(seat))


def _reason(view: View, payout: Payout) -> Text:
    betting, seat = view.betting, view.own_seat
    parts = sum_for(betting, payout, seat)
    if seat not in betting.still_in:
        return say("reason-folded", sum=parts)
    if seat in payout.pots[0].winners:
        return say("sum", sum=parts)
    return say("you-had", hand=hand_name(rank_hand(view.cards), UNBREAKING_HYPHEN), sum=parts)


def _pairs(draws: list[Draw]) -> Text:
    pairs = [_pair(draw) for draw in draws[-PAIRS_SHOWN:]]
    if len(draws) > len(pairs):
        pairs.insert(0, say("earlier-pairs"))
    return say("pairs", pairs=reduce(lambda head, last: say("then", head=head, last=last), pairs))


def _pair(draw: Draw) -> Text:
    first, second = (
        say("kept" if card in draw.kept else "thrown", card=InType((card,))) for card in draw.cards
    )
    return say("pair", first=first, second=second)


def _prompt(betting: Betting, seat: int) -> Text:
    owed = betting.to_call(seat)
    if not owed:
        return say("prompt-bet")
    if betting.raises_for(seat):
        return say("prompt-call", chips=owed)
    if owed == betting.behind[seat]:
        return say("prompt-call-all", chips=owed)
    outbid = all(betting.reach(rival) <= betting.current for rival in betting.rivals(seat))
    return say("prompt-no-caller" if outbid else "prompt-not-reopened", chips=owed)


def _lesson(betting: Betting, seat: int) -> Lesson:
    kind = "call" if betting.to_call(seat) else "bet"
    return Lesson(f"poker-roulette-{kind}", say(f"lesson-{kind}"))


def _all_in(betting: Betting, seat: int) -> Move | None:
    if betting.to_call(seat) == betting.behind[seat]:
        return CALL
    raises = betting.raises_for(seat)
    return raise_to(raises.most) if raises else None


def _rows(betting: Betting, seat: int) -> Iterator[Row]:
    fold = MoveButton(FOLD, say("button-fold"))
    owed = betting.to_call(seat)
    if owed == betting.behind[seat]:
        yield fold, MoveButton(CALL, say("button-call-all", chips=owed), Tone.RISK)
    elif owed:
        yield fold, MoveButton(CALL, say("button-call", chips=owed), Tone.GO)
    else:
        yield fold, MoveButton(CHECK, say("button-check"), Tone.GO)
    if raises := betting.raises_for(seat):
        yield from _raise_rows(betting, seat, raises)


def _raise_rows(betting: Betting, seat: int, raises: Amount) -> Iterator[Row]:
    stake = say("button-all-in", chips=betting.behind[seat])
    all_in = MoveButton(raise_to(raises.most), stake, Tone.RISK)
    if raises.least == raises.most:
        yield (all_in,)
        return
    verb, pot = "raise" if betting.current else "bet", betting.pot_raise(seat, 1)
    # A phone's row holds two labels that say what they do, or one that also gives its cost.
    if already := betting.bets[seat]:
        sizes = {raises.least: "raise-again"}
    else:
        larger = pot if pot < raises.most else betting.pot_raise(seat, 0.5)
        sizes = {raises.least: verb}
        if raises.least < larger < raises.most:
            sizes[larger] = "pot" if verb == "bet" and larger == pot else verb
    yield tuple(
        MoveButton(raise_to(to), say(f"button-{name}", chips=to, cost=to - already), Tone.MAIN)
        for to, name in sizes.items()
    )
    yield AmountButton(raises, say("button-other"), say(f"title-{verb}"), pot), all_in
