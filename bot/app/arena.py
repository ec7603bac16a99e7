"""Computers against computers: seeded games back to back, and who wins how much."""

import hashlib
import math
import os
import signal
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from itertools import count, islice
from typing import Any

from bot.games.chance import Shoe
from bot.games.contract import Policy
from bot.games.match import Match, Terms
from bot.games.moves import Move

# The name of a kind of computer, or any policy. A policy must pickle to play on several cores.
Player = str | Policy[Any]
# One game: after each hand, what every seat would have won if the game stopped there.
_Winnings = list[tuple[int, ...]]

_T_975 = (12.706, 4.303, 3.182, 2.776)
_Z_975 = 1.959964


@dataclass(frozen=True, slots=True)
class Estimate:
    """Antes a hand, give or take `margin` at 95%. One game alone gives an infinite margin."""

    mean: float
    margin: float


@dataclass(frozen=True, slots=True)
class Summary:
    hands: int
    games: int
    seats: tuple[Estimate, ...]


@dataclass(frozen=True, slots=True)
class Arena:
    """Each game depends on the seed and its own number alone, so any core can play any game."""

    terms: Terms
    players: tuple[Player, ...]
    seed: int

    def game(self, number: int) -> Iterator[Match]:
        """Play game `number`, from 1. Yield the match as each hand ends, before it is settled."""
        secret = hashlib.sha256(f"arena:{self.seed}:{number}".encode()).hexdigest()
        match = Match.begin(self.terms, Shoe(secret), len(self.players))
        while True:
            while not match.hand_is_over:
                seat = match.to_act
                match = (
                    match.advance() if seat is None else match.play(seat, self._move(match, seat))
                )
            yield match
            match = match.settle()
            if match.is_over:
                return
            match = match.next_hand()

    def hands(self, hands: int) -> Iterator[tuple[int, Match]]:
        """Yield this many hands, each with its game's number. The last game may be cut short."""
        endless = ((number, match) for number in count(1) for match in self.game(number))
        return islice(endless, hands)

    def measure(
        self,
        hands: int,
        *,
        workers: int | None = None,
        on_progress: Callable[[int], None] = lambda played: None,
    ) -> Summary:
        """Each seat's results over the same hands as `hands` gives, by default on all cores."""
        lengths: list[int] = []
        results: list[tuple[int, ...]] = []
        played = 0
        with closing(self._all_winnings(hands, workers or _cores())) as games:
            while played < hands:
                winnings = next(games)[: hands - played]
                lengths.append(len(winnings))
                results.append(winnings[-1])
                played += len(winnings)
                on_progress(played)
        by_seat = ([net / self.terms.ante for net in nets] for nets in zip(*results, strict=True))
        return Summary(played, len(lengths), tuple(estimate(won, lengths) for won in by_seat))

    def _move(self, match: Match, seat: int) -> Move:
        game, view, player = match.game, match.view(seat), self.players[seat]
        if game.rules.is_formality(view):
            return game.rules.safe_move(view)
        if isinstance(player, str):
            return match.computers_move(player)
        return player(view, match.computer_rng())

    def _winnings(self, numbers: range, most_hands: int) -> list[_Winnings]:
        return [
            [
                tuple(stack - self.terms.buy_in for stack in match.settle().clear_carried().stacks)
                for match in islice(self.game(number), most_hands)
            ]
            for number in numbers
        ]

    def _all_winnings(self, hands: int, workers: int) -> Generator[_Winnings, None, None]:
        """Every game in order, without end."""
        if workers == 1:
            for number in count(1):
                yield from self._winnings(range(number, number + 1), hands)
        # Long runs go in batches, small enough that little is played past the end.
        size = min(max(hands // 2000, 1), 10)
        queue: deque[Future[list[_Winnings]]] = deque()
        pool = ProcessPoolExecutor(workers, initializer=_leave_interrupts_to_the_parent)
        try:
            for first in count(1, size):
                queue.append(pool.submit(self._winnings, range(first, first + size), hands))
                if len(queue) >= 2 * workers:
                    yield from queue.popleft().result()
        finally:
            pool.shutdown(cancel_futures=True)


def estimate(won: Sequence[float], lengths: Sequence[int]) -> Estimate:
    """Winnings per hand, from each game's total and its number of hands.

    The hands of one game share stacks, a carried pot and a passing deal, so only whole games
    are independent. This is the ratio estimator for such clusters.
    """
    games, hands = len(lengths), sum(lengths)
    mean = sum(won) / hands
    if games < 2:
        return Estimate(mean, math.inf)
    squares = sum((total - mean * length) ** 2 for total, length in zip(won, lengths, strict=True))
    return Estimate(mean, _student_t(games - 1) * math.sqrt(squares * games / (games - 1)) / hands)


def _student_t(freedom: int) -> float:
    """Student's t at 97.5%, from a table for few games, or else from a series good to 0.2%."""
    if freedom <= len(_T_975):
        return _T_975[freedom - 1]
    return _Z_975 + 2.3723 / freedom + 2.8225 / freedom**2 + 2.5558 / freedom**3


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return min(os.cpu_count() or 1, 61)  # Windows can wait on no more processes.


def _leave_interrupts_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
