"""Where a player's chips went: each decision is judged from their view at the time, and no more."""

import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from bot.games.catalog import GAMES
from bot.games.chance import Shoe
from bot.games.contract import Deal, Explanation, Json
from bot.games.moves import Move
from bot.games.records import net_in

# A smaller gap is no mistake, since the rivals are only modelled.
NOISE_ANTES = 0.25


@dataclass(frozen=True, slots=True)
class MadeMove:
    move: Move
    chosen: bool  # by the player, and not for them by the clock


@dataclass(frozen=True, slots=True)
class StoredMistake:
    better: Move = field(repr=False)
    cost: float


@dataclass(frozen=True, slots=True)
class PlayedHand:
    """A finished hand with all that it takes to play it again: every seat's moves, in order."""

    record: Json = field(repr=False)
    secret: str = field(repr=False)
    moves: Sequence[MadeMove] = field(repr=False)
    seat: int
    # By step. Given for a hand that an earlier coach judged, whose verdicts stand.
    verdicts: Mapping[int, StoredMistake] | None = None

    @property
    def net(self) -> int:
        return net_in(self.record, self.seat)


@dataclass(frozen=True, slots=True)
class Decision:
    game: str
    ante: int
    hand: int
    step: int
    seat: int
    view: Any = field(repr=False)
    onlookers_view: Any = field(repr=False)
    made: Move = field(repr=False)


@dataclass(frozen=True, slots=True)
class Mistake:
    decision: Decision
    better: Move = field(repr=False)
    cost: float  # in expected chips
    why: Explanation | None = field(default=None, repr=False)


def decisions_in(hand: PlayedHand) -> list[Decision]:
    """The seat's real choices. None if today's rules would not play the hand as it was played."""
    try:
        return list(_play_again(hand))
    except _Differs:
        return []


def judge(decision: Decision) -> Mistake | None:
    """The random seed comes from public numbers, so no hidden card can sway the verdict."""
    game, view, made = GAMES[decision.game], decision.view, decision.made
    assert game.evaluate is not None
    rng = random.Random(f"{decision.hand}:{decision.step}")
    evaluation = game.evaluate(view, rng, (made,))
    cost, value = evaluation.cost_of(made), evaluation.value_of(made)
    # Where the expert mixes its play, a bluff or a trap of its own is no mistake.
    if value.share or value.is_close_to(evaluation.best) or cost <= NOISE_ANTES * decision.ante:
        return None
    better = evaluation.best.move
    why = game.explain(view, better, made) if game.explain else None
    return Mistake(decision, better, cost, why)


class _Differs(Exception):
    pass


def _play_again(hand: PlayedHand) -> Iterator[Decision]:
    record, game = hand.record, GAMES[hand.record["game"]]
    rules, ante, number = game.rules, record["options"]["ante"], record["hand"]
    seed = Shoe(hand.secret, tuple(record["nonces"])).hand_seed(number, record.get("candidate", 0))
    options, stacks = game.resolve_options(record["options"]), tuple(record["stacks"])
    state = rules.start(Deal(ante, options, record["dealer"], stacks, record["carried"], seed))
    moves = enumerate(hand.moves)
    while (outcome := rules.outcome(state)) is None:
        if (seat := rules.to_act(state)) is None:
            state = rules.advance(state)
            continue
        view, (step, made) = rules.view(state, seat), next(moves, (0, None))
        if made is None or made.move not in (offer := rules.offer(view)):
            raise _Differs
        if seat == hand.seat and made.chosen and offer.only_move is None:
            public = rules.view(state, None)
            yield Decision(game.key, ante, number, step, seat, view, public, made.move)
        state = rules.apply(state, made.move)
    if list(outcome.stacks) != record["stacks_after"]:
        raise _Differs
