"""What the betting so far says about each hand, and about how each rival plays (Bayes' rule)."""

from collections.abc import Mapping
from functools import lru_cache
from math import prod, sqrt
from typing import NamedTuple

from bot.games.moves import Move
from bot.games.poker_roulette.betting import CALL, CHECK, RAISE, Action, Betting, raise_to
from bot.games.poker_roulette.dealing import FILL
from bot.games.poker_roulette.expert import heads_up
from bot.games.poker_roulette.expert.ranges import (
    BANDS,
    FLUSH_OR_BETTER,
    Range,
    Styles,
    dealt_range,
    scaled,
    times,
)
from bot.games.poker_roulette.expert.strategy import WILD_CALLS, Reads, make_plan
from bot.games.poker_roulette.state import View

# Bounds the work. By then everyone has shown what they are made of.
ACTIONS_READ = 15
# How often anyone acts out of character: when not raising, and when raising.
SLIPS, RAISE_SLIPS = 0.005, 0.001
WILD_RAISES = 0.15
# Like sits with like: how common each kind of table is, and its sound, plain and wild shares.
TABLES = ((0.6, (0.97, 0.025, 0.005)), (0.32, (0.025, 0.97, 0.005)), (0.08, (0.5, 0.35, 0.15)))
# How readily each style chooses an opening bet of exactly the pot, and any one other size.
POT_SIZED, OTHER_SIZED = (0.12, 0.9, 0.2), (0.3, 0.03, 0.2)


class _Reading(NamedTuple):
    betting: Betting
    evidence: Mapping[int, Styles]  # the chance of each seat's actions, by style and band
    public: Reads


def read_table(view: View) -> tuple[Reads, Reads]:
    """Everyone's range as an onlooker would put it, and then knowing the viewer's jokers."""
    betting = view.betting
    stacks = [betting.paid(seat) + behind for seat, behind in enumerate(betting.behind)]
    start = Betting.after_antes(view.ante, view.dealer, stacks)
    filled = frozenset(draw.seat for draw in view.seen_draws if draw.kind == FILL)
    reading = _read(start, filled, betting.actions[:ACTIONS_READ])
    jokers = sum(card.is_joker for card in view.cards)
    dealt = {
        seat: dealt_range(len(start.order), seat in filled, None if seat == view.seat else jokers)
        for seat in start.order
    }
    return reading.public, _weigh(dealt, reading.evidence, known=view.seat)


def expected_moves(view: View) -> dict[Move, float]:
    """The chance of each move by the rival on turn, with one size standing for every raise."""
    betting, (public, reads) = view.betting, read_table(view)
    seat = betting.turn
    assert seat is not None
    offer, chances = betting.offer_for(seat), {}
    for move in offer.choices:
        by_style = _chances_of(Action(move.action, seat, 0), betting, public)
        chances[move] = sum(map(sum, map(times, reads[seat], by_style)))
    if raises := offer.amount:
        chips = min(max(betting.pot_raise(seat, 1), raises.least), raises.most)
        chances[raise_to(chips)] = max(0.0, 1 - sum(chances.values()))
    return dict(zip(chances, scaled(list(chances.values())), strict=True))


# Every expert at a table reads the same public actions.
@lru_cache(maxsize=64)
def _read(start: Betting, filled: frozenset[int], actions: tuple[Action, ...]) -> _Reading:
    if actions:
        (before, earlier, reads), last = _read(start, filled, actions[:-1]), actions[-1]
        chances = _chances_of(last, before, reads)
        evidence = {**earlier, last.seat: Styles(*map(times, earlier[last.seat], chances))}
        number = last.bet if last.kind == RAISE else 0
        betting = before.after(last.seat, Move(last.kind, number=number))
    else:
        anything = [1.0] * len(BANDS)
        betting, evidence = start, dict.fromkeys(start.order, Styles(anything, anything, anything))
    dealt = {seat: dealt_range(len(start.order), seat in filled) for seat in start.order}
    return _Reading(betting, evidence, _weigh(dealt, evidence))


def _weigh(
    dealt: Mapping[int, Range], evidence: Mapping[int, Styles], known: int | None = None
) -> Reads:
    """A `known` seat's play is no clue to how the others play."""
    ranges = {seat: [times(dealt[seat], seen) for seen in evidence[seat]] for seat in dealt}
    fits = {seat: [sum(hands) for hands in styles] for seat, styles in ranges.items()}
    weights = {seat: [0.0] * len(Styles._fields) for seat in dealt}
    for common, shares in TABLES:
        joint = {seat: times(shares, fit) for seat, fit in fits.items()}
        table = common * prod(sum(styles) for seat, styles in joint.items() if seat != known)
        for seat, styles in joint.items():
            for style, weight in enumerate(scaled(styles, table)):
                weights[seat][style] += weight
    return {seat: Styles(*map(scaled, ranges[seat], scaled(weights[seat]))) for seat in dealt}


def _chances_of(action: Action, betting: Betting, reads: Reads) -> Styles:
    """How likely each style is to take this action, with each band of hand."""
    if action.kind == RAISE:
        return _chances_of_raise(action, betting, reads)
    seat, raises = action.seat, betting.raises_for(action.seat)
    usual = min(max(raises.least, betting.pot_raise(seat, 0.75)), raises.most) if raises else None
    plan = make_plan(betting, seat, usual, reads)
    if action.kind == CALL.action:
        sound, plain, wild = plan.call, FLUSH_OR_BETTER, WILD_CALLS - WILD_RAISES
    else:
        sound = [1 - sum(moves) for moves in zip(plan.value, plan.bluff, plan.call, strict=True)]
        plain = [1 - share for share in FLUSH_OR_BETTER]
        wild = 1 - (WILD_RAISES if action.kind == CHECK.action else WILD_CALLS)
    sound = heads_up.likelihood(betting, action) or sound
    return Styles(_slipping(sound, SLIPS), _slipping(plain, SLIPS), [wild] * len(BANDS))


def _chances_of_raise(action: Action, betting: Betting, reads: Reads) -> Styles:
    seat, pot_sized = action.seat, betting.pot_raise(action.seat, 1)
    plan = make_plan(betting, seat, action.bet, reads)
    # A raise far beyond the pot is rarely a bluff, and rarely made lightly even by the careless.
    restraint = min(1.0, pot_sized / action.bet)
    nerve = sqrt(min(1.0, 1.25 * restraint))
    raising = heads_up.likelihood(betting, action) or [
        value + bluff * nerve for value, bluff in zip(plan.value, plan.bluff, strict=True)
    ]
    opening = [0.0 if betting.current else share for share in FLUSH_OR_BETTER]
    opens_for_pot = not betting.current and action.bet == min(pot_sized, betting.reach(seat))
    sound, plain, wild = POT_SIZED if opens_for_pot else OTHER_SIZED
    lightly = restraint**1.5
    return Styles(
        [sound * chance for chance in _slipping(raising, RAISE_SLIPS * lightly)],
        [plain * lightly * chance for chance in _slipping(opening, RAISE_SLIPS * lightly)],
        [wild * lightly * WILD_RAISES] * len(BANDS),
    )


def _slipping(chances: Range, slips: float) -> Range:
    return [slips + (1 - slips) * chance for chance in chances]
