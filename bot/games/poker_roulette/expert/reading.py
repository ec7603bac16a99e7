"""What the betting so far says about each hand, and about how each rival plays (Bayes' rule)."""

from collections.abc import Mapping
from math import prod

from bot.games.moves import Move
from bot.games.poker_roulette.betting import CALL, CHECK, RAISE, Action, Betting
from bot.games.poker_roulette.expert.ranges import (
    BANDS,
    LOWEST_FLUSH,
    Range,
    Styles,
    dealt_ranges,
    scaled,
    times,
)
from bot.games.poker_roulette.expert.strategy import WILD_CALLS, Reads, make_plan
from bot.games.poker_roulette.state import View

# Bounds the work. By then everyone has shown what they are made of.
ACTIONS_READ = 15
SLIPS = 0.02  # how often anyone acts out of character
# Like sits with like: how common each kind of table is, and its sound, plain and wild shares.
TABLES = ((0.55, (0.94, 0.04, 0.02)), (0.30, (0.04, 0.94, 0.02)), (0.15, (0.45, 0.35, 0.20)))
# How readily each style chooses an opening bet of exactly the pot, and any one other size.
POT_SIZED, OTHER_SIZED = (0.12, 0.9, 0.2), (0.3, 0.03, 0.2)


def read_table(view: View) -> Reads:
    """Everyone's range as the viewer should see it; the viewer's own, as the others see it."""
    final = view.betting
    stacks = [final.paid(seat) + behind for seat, behind in enumerate(final.behind)]
    betting = Betting.after_antes(view.ante, view.dealer, stacks)
    public = dealt_ranges(view, own_jokers=None)
    anything = [1.0] * len(BANDS)
    evidence = dict.fromkeys(betting.order, Styles(anything, anything, anything))
    for action in final.actions[:ACTIONS_READ]:
        chances = _chances_of(action, betting, _weigh(public, evidence))
        evidence[action.seat] = Styles(*map(times, evidence[action.seat], chances))
        number = action.bet if action.kind == RAISE else 0
        betting = betting.after(action.seat, Move(action.kind, number=number))
    jokers = sum(card.is_joker for card in view.cards)
    return _weigh(dealt_ranges(view, jokers), evidence, known=view.seat)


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
    seat, raised = action.seat, action.kind == RAISE
    usual = betting.raises_for(seat) and min(betting.pot_raise(seat, 0.75), betting.reach(seat))
    plan = make_plan(betting, seat, action.bet if raised else usual, reads)
    raising = [value + bluff for value, bluff in zip(plan.value, plan.bluff, strict=True)]
    strong = [float(band >= LOWEST_FLUSH) for band in BANDS]
    if raised:
        sound, plain, wild = raising, [0.0] * len(BANDS) if betting.current else strong, 0.4
    elif action.kind == CALL.action:
        sound, plain, wild = list(plan.call), strong, WILD_CALLS - 0.4
    else:
        sound = [1 - raises - calls for raises, calls in zip(raising, plan.call, strict=True)]
        plain = [1 - share for share in strong]
        wild = 0.6 if action.kind == CHECK.action else 1 - WILD_CALLS
    if raised:
        return _for_size(Styles(sound, plain, [wild] * len(BANDS)), betting, action)
    return Styles(_slipping(sound, SLIPS), _slipping(plain, SLIPS), [wild] * len(BANDS))


def _for_size(raising: Styles, betting: Betting, action: Action) -> Styles:
    """A raise far beyond the pot is rarely made lightly, even by the careless."""
    pot_sized = betting.pot_raise(action.seat, 1)
    restraint = min(1.0, (pot_sized / action.bet) ** 1.5)
    opens_for_pot = not betting.current and action.bet == min(pot_sized, betting.reach(action.seat))
    sound, plain, wild = POT_SIZED if opens_for_pot else OTHER_SIZED
    slips = SLIPS * restraint / 4
    return Styles(
        [chance * sound for chance in _slipping(raising.sound, slips)],
        [chance * plain * restraint for chance in _slipping(raising.plain, slips)],
        [chance * wild * restraint for chance in raising.wild],
    )


def _slipping(chances: Range, slips: float) -> Range:
    return [slips + (1 - slips) * chance for chance in chances]
