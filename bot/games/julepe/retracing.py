"""Retraces a finished hand from its record alone.

Nothing here asks the live rules, so correcting one of them changes no old hand. A record does not
say who took the last trick, nor how many were needed: format 1 means what is fixed below.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from bot.games.cards import Card
from bot.games.contract import Json
from bot.games.julepe.options import SwapRisk, read_house_rules
from bot.games.julepe.public import Phase, PublicState, Trick

_RANKS = "24567JQK3A"  # low to high
_TRICKS = 5
_NEEDED = 2
_NEEDED_AFTER_SWAP = {SwapRisk.THREE_TRICKS: 3, SwapRisk.DOUBLE: 2}


@dataclass(frozen=True, slots=True)
class RecordedState(PublicState):
    def needed_by(self, seat: int) -> int:
        swapped = self.swapped and seat == self.dealer
        return _NEEDED_AFTER_SWAP[self.swap_risk] if swapped else _NEEDED

    def is_lost_for(self, seat: int) -> bool:
        return seat in self.playing and self.wanted_by(seat) > _TRICKS - len(self.tricks)


def retrace(record: Json) -> Iterator[tuple[Json, RecordedState]]:
    """Each event that is known here, with the public state as it left it."""
    (turn_up,) = (event["card"] for event in record["events"] if event["type"] == "turn_up")
    state = RecordedState(
        ante=record["options"]["ante"],
        dealer=record["dealer"],
        stacks=tuple(record["stacks"]),
        carried=record["carried"],
        turn_up=Card(turn_up),
        turn=record["dealer"],
        penalties_overruled="penalties" in record.get("overruled", ()),
        **read_house_rules(record["options"]),
    )
    events = [event for event in record["events"] if event["type"] in _PHASES]
    for event, following in zip(events, [*events[1:], None], strict=True):
        state = _after(state, event)
        if following is None:
            state = replace(state, turn=None, phase=Phase.OVER)
        elif phase := _PHASES[following["type"]]:
            state = replace(state, turn=following["seat"], phase=phase)
        yield event, state


# The decision that each event answers.
_PHASES = {
    "deal": None,
    "turn_up": None,
    "swap": Phase.SWAP,
    "no_swap": Phase.SWAP,
    "pass": Phase.DECLARE,
    "stay": Phase.DECLARE,
    "play": Phase.PLAY,
}


def _after(state: RecordedState, event: Json) -> RecordedState:
    match event["type"]:
        case "swap":
            return replace(state, swapped=True)
        case "pass":
            return replace(state, passed=(*state.passed, event["seat"]))
        case "stay":
            playing, drawn = (*state.playing, event["seat"]), (*state.drawn, len(event["draws"]))
            return replace(state, playing=playing, drawn=drawn)
        case "play":
            return _after_play(state, event["seat"], Card(event["card"]))
    return state


def _after_play(state: RecordedState, seat: int, card: Card) -> RecordedState:
    seats = (*state.trick.seats, seat) if state.trick else (seat,)
    cards = (*state.trick_cards, card)

    def strength(played: Card) -> tuple[bool, bool, int]:
        return played.suit is state.trump, played.suit is cards[0].suit, _RANKS.index(played.rank)

    trick = Trick(seats, cards, seats[cards.index(max(cards, key=strength))])
    if len(seats) < len(state.playing):
        return replace(state, trick=trick)
    return replace(state, trick=None, tricks=(*state.tricks, trick))
