"""How far a game's panels run behind its moves, worked out from what was written to them.

An edit that arrives after a tap may have been drawn before it. So each edit is dated by what it
says: the turn's number in its buttons, or else whom it says the table is waiting for.
"""

import math
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple


class Tap(NamedTuple):
    at: float
    turn: int
    name: str


class Edit(NamedTuple):
    at: float
    turn: int | None = None
    awaited: str | None = None
    follows_game: bool = True  # not the panel of somebody who is out


class Lag(NamedTuple):
    tapped_at: float
    seconds: float
    moves_next: bool


class Trail:
    """One game. Its members' names are all different."""

    def __init__(self) -> None:
        self.taps: list[Tap] = []
        self.edits: dict[str, list[Edit]] = defaultdict(list)
        self.on_turn: str | None = None  # who has been asked to move since the last tap

    def lags(self, now: float) -> Iterator[Lag]:
        """For each move, at each panel but the mover's. One never shown is late until `now`."""
        # Who is awaited after no move, after one, and so on.
        awaited = [*(tap.name for tap in self.taps), self.on_turn]
        next_taps = [*(tap.at for tap in self.taps[1:]), math.inf]
        for name, edits in self.edits.items():
            times, shown = [edit.at for edit in edits], self._moves_shown(edits, awaited)
            for number, tap in enumerate(self.taps):
                earlier = bisect_left(times, tap.at)
                if name == tap.name or not earlier or not edits[earlier - 1].follows_game:
                    continue
                held, first = edits[earlier - 1], bisect_right(shown, number)
                shown_at = times[first] if first < len(times) else math.inf
                # When one player moves twice running, the others' panels may have no news.
                is_still_true = (
                    held.turn is None and held.awaited == tap.name == awaited[number + 1]
                )
                if not (is_still_true and shown_at >= next_taps[number]):
                    yield Lag(tap.at, min(shown_at, now) - tap.at, name == awaited[number + 1])

    def _moves_shown(self, edits: list[Edit], awaited: list[str | None]) -> list[int]:
        """How many of the moves the panel shows after each of its edits."""
        times, turns = [tap.at for tap in self.taps], [tap.turn for tap in self.taps]
        counts, count = [], 0
        for edit in edits:
            made = bisect_right(times, edit.at)
            if edit.turn is not None:
                count = max(count, min(made, bisect_left(turns, edit.turn)))
            else:
                # A result, or a turn that the bot plays itself, fits none and is taken as new.
                fitting = [n for n in range(count, made + 1) if awaited[n] == edit.awaited]
                count = fitting[-1] if fitting and edit.awaited else made
            counts.append(count)
        return counts
