"""How much one member may make the bot do at others' cost. Kept in memory, by each process."""

import math
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from enum import StrEnum, auto

from cachetools import TLRUCache

from bot.clock import Clock
from bot.locales.refusal import Reason, Refused
from bot.locales.text import Text
from storage.errors import StorageError
from storage.records import Call


class Cost(StrEnum):
    """Each is worded as `spent-<its name>`."""

    TAP = auto()
    SEAT = auto()
    TABLE = auto()
    THREAD = auto()
    NIGHT = auto()
    DUEL = auto()
    POST = auto()
    MENTION = auto()  # counted apart for each person who is mentioned
    JOB = auto()


@dataclass(frozen=True, slots=True)
class Allowance:
    at_once: int
    then_every: float  # seconds


# docs/club.md states these.
ALLOWANCES = {
    Cost.TAP: Allowance(40, 0.25),
    Cost.SEAT: Allowance(20, 30),
    Cost.TABLE: Allowance(8, 2 * 60),
    Cost.THREAD: Allowance(5, 10 * 60),
    Cost.NIGHT: Allowance(5, 15 * 60),
    Cost.DUEL: Allowance(6, 3 * 60),
    Cost.POST: Allowance(6, 60),
    Cost.MENTION: Allowance(3, 20 * 60),
    Cost.JOB: Allowance(5, 60),
}


class BudgetRefusal(Reason):
    OVER_BUDGET = auto()


class Budget:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        # By member, cost and whom it mentions: when the allowance will be whole again.
        self._whole_at = TLRUCache[tuple[int, Cost, int], float](
            math.inf, lambda _, at, __: at, clock.steady
        )

    def spend(self, user_id: int, cost: Cost, whom: int = 0) -> None:
        """Refuses if the allowance is used up, and says when to try again."""
        allowance, now = ALLOWANCES[cost], self._clock.steady()
        owed = self._whole_at.get((user_id, cost, whom), now) - now
        if (wait := owed - (allowance.at_once - 1) * allowance.then_every) > 0.001:
            at = str(math.ceil(self._clock.now() + wait))
            raise Refused(BudgetRefusal.OVER_BUDGET, what=Text(f"spent-{cost}"), at=at)
        self._whole_at[user_id, cost, whom] = now + owed + allowance.then_every

    @contextmanager
    def spending(self, user_id: int, cost: Cost, whom: int = 0) -> Iterator[None]:
        """Spends, and refunds if the block is refused or its change cannot be stored."""
        self.spend(user_id, cost, whom)
        try:
            yield
        except (Refused, StorageError):
            if whole_at := self._whole_at.pop((user_id, cost, whom), None):
                self._whole_at[user_id, cost, whom] = whole_at - ALLOWANCES[cost].then_every
            raise

    @contextmanager
    def paying_for(self, calls: Iterable[Call]) -> Iterator[list[Call]]:
        """Yields the mentions that their makers can afford. The rest are left out."""
        with ExitStack() as spent:
            afforded = []
            for call in calls:
                with suppress(Refused):
                    if call.by != call.user_id:
                        spent.enter_context(self.spending(call.by, Cost.MENTION, call.user_id))
                    afforded.append(call)
            yield afforded

    def note_answer(self, user_id: int, callers: Iterable[int]) -> None:
        """The member came to play, so each caller's allowance for mentioning them is restored."""
        for caller in callers:
            self._whole_at.pop((caller, Cost.MENTION, user_id), None)
