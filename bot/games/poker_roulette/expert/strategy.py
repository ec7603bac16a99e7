"""Sound play: what to do with every band of hand in one spot, given everyone's range.

The expert plays by this, and expects a sound rival to do the same.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from math import prod

from bot.games.poker_roulette.betting import RAISE, Betting
from bot.games.poker_roulette.expert.ranges import (
    ACE_KING_FLUSH_OR_BETTER,
    BANDS,
    FLUSH_OR_BETTER,
    Range,
    Styles,
    beaten,
    scaled,
    strongest,
    times,
    weakest,
)

CAUTION = 1.2  # a bet can be raised, so its losses weigh this much more than its gains
RESPECT = 1.4  # and this much more again for each bet or raise already made
TRAPS = 0.25  # the share of strong hands checked with others to act, so a check is no confession
CUSHION = 0.05  # the margin asked of a call for each player beyond two: bettors are tighter there
CLOSE = 0.2  # a call is close when what it wins is within this share of what it costs
STUBBORN = 0.75  # the share of a full defence put up against a first bet, however honest it looks
WILD_CALLS = 0.85

Reads = Mapping[int, Styles]
_NEVER: Range = [0.0] * len(BANDS)


@dataclass(frozen=True, slots=True)
class Plan:
    """For each band, the chance of each move. The rest of the time it checks or folds."""

    value: Range
    bluff: Range
    call: Range
    trap: Range  # a check with a hand that was good enough to bet


def make_plan(betting: Betting, seat: int, size: int | None, reads: Reads) -> Plan:
    """`size` is the whole bet to be made by any hand that raises; None if none may."""
    own = scaled(reads[seat].sound)
    stays = _calls(betting, seat, own, reads) if betting.to_call(seat) else _NEVER
    if size is None:
        return Plan(_NEVER, _NEVER, stays, _NEVER)
    good, bluffs_per_bet = _worth_raising(betting, seat, size, reads)
    to_speak = any(betting.acted_at[rival] is None for rival in _payers(betting, seat))
    trapping = TRAPS if to_speak and not betting.current else 0.0
    value = [share * (1 - trapping) for share in good]
    # Bluff with what gives up least: the worst checks, or else the best folds.
    spare = [(1 - raises) * (1 - calls) for raises, calls in zip(good, stays, strict=True)]
    pick = strongest if betting.current else weakest
    bluff = times(spare, pick(times(spare, own), bluffs_per_bet * sum(times(value, own))))
    call = [calls * (1 - raises) for raises, calls in zip(value, stays, strict=True)]
    return Plan(value, bluff, call, [share * trapping for share in good])


def pots_on_calling(betting: Betting, seat: int) -> list[tuple[int, list[int]]]:
    """The pots that a call would play for, main pot first, each with the rivals in it."""
    stake = betting.paid(seat) + betting.to_call(seat)
    limits = {
        rival: min(stake, betting.paid(rival) + betting.behind[rival])
        for rival in betting.rivals(seat)
    }
    paid = [stake if other == seat else betting.paid(other) for other in betting.order]
    pots, floor = [], 0
    for level in sorted({stake, *limits.values()}):
        chips = sum(min(amount, level) - min(amount, floor) for amount in paid)
        pots.append((chips, [rival for rival, limit in limits.items() if limit >= level]))
        floor = level
    return pots


def _payers(betting: Betting, seat: int) -> list[int]:
    return [rival for rival in betting.rivals(seat) if betting.reach(rival) > betting.current]


def _raises_made(betting: Betting) -> int:
    return sum(action.kind == RAISE for action in betting.actions)


def _calls(betting: Betting, seat: int, own: Range, reads: Reads) -> Range:
    """Call by the odds. Where they are close, call often enough that bluffing does not pay."""
    rivals, pots = betting.rivals(seat), pots_on_calling(betting, seat)
    beats = {rival: beaten(reads[rival].merged()) for rival in rivals}
    owing = [rival for rival in rivals if betting.to_call(rival)]
    # Amid raises and counter-raises, this call is unlikely to be the last.
    at_war = _raises_made(betting) > 1 and bool(owing)
    later = min(betting.current, betting.behind[seat] - betting.to_call(seat)) if at_war else 0
    pots.append((later * (len(rivals) + 1), rivals))
    cost = (betting.to_call(seat) + later) * (1 + CUSHION * (len(betting.order) - 2))
    returns = [
        sum(chips * prod(beats[rival][band] for rival in foes) for chips, foes in pots) / cost
        for band in BANDS
    ]
    if len(rivals) - len(owing) > 1:  # someone else is already keeping the bettor honest
        return [float(back >= 1) for back in returns]
    faced = min(betting.current, betting.reach(seat))
    bluff_needs = min(1.0, faced / (betting.pot - betting.current + faced))
    defence = 1 - bluff_needs ** (1 / (len(owing) + 1))
    least = strongest(own, STUBBORN * defence if _raises_made(betting) == 1 else 0)
    return [
        1.0 if back > 1 + CLOSE else at_least if back < 1 - CLOSE else if_close
        for back, if_close, at_least in zip(returns, strongest(own, defence), least, strict=True)
    ]


def folds_needed(betting: Betting, seat: int, size: int) -> float:
    """How often everyone must fold for a hopeless raise to break even."""
    risk = _matchable(betting, seat, size) - betting.bets[seat]
    return risk / (risk + betting.pot)


def _matchable(betting: Betting, seat: int, size: int) -> int:
    return min(size, max(betting.reach(rival) for rival in betting.rivals(seat)))


def _worth_raising(betting: Betting, seat: int, size: int, reads: Reads) -> tuple[Range, float]:
    """The bands that gain from being called, and the bluffs to make for each such raise."""
    payers, needed = _payers(betting, seat), folds_needed(betting, seat, size)
    answers = _calling_ranges([reads[rival] for rival in payers], needed, bool(betting.current))
    callers = [(beaten(calls), sum(calls)) for calls in answers]
    room = any(min(betting.reach(seat), betting.reach(rival)) > size for rival in payers)
    good = []
    for band in BANDS:
        unbeaten = [max(1e-9, 1 - total + worse[band]) for worse, total in callers]
        paying = sum(worse[band] / safe for (worse, _), safe in zip(callers, unbeaten, strict=True))
        wins = prod(unbeaten)
        good.append(
            float(
                wins * paying
                > (1 - wins) * (CAUTION if room else 1) * RESPECT ** _raises_made(betting)
            )
        )
    if len(payers) < len(betting.rivals(seat)):  # a player who is all in cannot be bluffed
        return good, 0.0
    # As many bluffs as leave a caller indifferent, and fewer where folds look scarce.
    extra = _matchable(betting, seat, size) - betting.current
    balanced = extra / (betting.pot + betting.to_call(seat) + extra)
    folds = prod(1 - total for _, total in callers)
    return good, balanced * min(1.0, max(0.0, 2 * folds / needed - 0.7))


def _calling_ranges(rivals: list[Styles], folds: float, is_raise: bool) -> list[Range]:
    """What each would call with. Sound rivals, between them, all fold just `folds` of the time."""
    below = [beaten(scaled(rival.sound)) for rival in rivals]
    floor = next((b for b in BANDS if prod(share[b] for share in below) >= folds), BANDS[-1])
    # Even a plain player is not counted on to pay off a raise with a poor flush.
    plain_calls = ACE_KING_FLUSH_OR_BETTER if is_raise else FLUSH_OR_BETTER
    return [
        [
            sound * (band >= floor) + plain * plain_calls[band] + wild * WILD_CALLS
            for band, sound, plain, wild in zip(BANDS, *rival, strict=True)
        ]
        for rival in rivals
    ]
