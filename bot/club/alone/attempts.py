"""Moves any attempt on. Each tap reads it and stores it, and no wallet is touched."""

import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from cachetools import LRUCache

from bot.clock import Clock
from bot.club.alone import duel_steps
from bot.club.alone.attempt import HANDS, OWN_SEAT, Attempt, FinishedHand, experts_hand, play_on
from bot.club.alone.feats import finish_day
from bot.club.alone.refusals import AloneRefusal
from bot.club.alone.stored import StoredAttempt, Way, load_attempt
from bot.club.refusals import ClubRefusal
from bot.games.coach import decisions_in, judge
from bot.games.codec import to_json
from bot.games.contract import Hint
from bot.games.match import Terms
from bot.games.moves import Move
from bot.locales.refusal import Refused
from bot.tables.thinker import Thinker
from storage import Repository
from storage.drivers.database import Transaction
from storage.errors import VersionConflict
from storage.stores.attempts import DealSet, close_set, write_set_progress

EXPERTS_HANDS_KEPT = 300
# For the last hand's result, which the duel's own would push off a phone's screen.
READING_SECONDS = 30
_OVER = {
    Way.PRACTICE: AloneRefusal.PRACTICE_OVER,
    Way.DAILY: AloneRefusal.CHALLENGE_OVER,
    Way.DUEL: AloneRefusal.DUEL_OVER,
}


class Attempts:
    def __init__(self, repository: Repository, clock: Clock, thinker: Thinker) -> None:
        self.repository = repository
        self.clock = clock
        self.new_secret = secrets.token_hex
        self.on_duel_change: list[Callable[[str, float], None]] = []  # given an id, and a pause
        self._thinker = thinker
        self._experts_hands = LRUCache[tuple[str, int], FinishedHand](EXPERTS_HANDS_KEPT)

    def new_set(self, way: Way, guild_id: int, terms: Terms, lasts: float | None = None) -> DealSet:
        key, now = f"{way}-{self.new_secret(6)}", self.clock.now()
        ends_at = None if lasts is None else now + lasts
        return DealSet(key, guild_id, terms.game, to_json(terms), self.new_secret(32), now, ends_at)

    async def find(self, key: str, user_id: int) -> StoredAttempt:
        """One that the member has begun."""
        stored = await load_attempt(self.repository, key, user_id)
        if stored is None or not stored.version:
            is_daily = Way.of(key) is Way.DAILY
            raise Refused(AloneRefusal.CHALLENGE_OVER if is_daily else ClubRefusal.NOT_YOUR_GAME)
        return stored

    async def begin(self, stored: StoredAttempt) -> StoredAttempt:
        """Deal the first hand, unless that has been done."""
        return stored if stored.version else await self._go_on(stored)

    async def first_hand(self, stored: StoredAttempt) -> StoredAttempt:
        """As `begin` leaves it, for a caller that stores it together with its deals."""
        return await self._played_on(stored, (), auto_play=False)

    async def move(
        self, stored: StoredAttempt, version: int, chosen: Move, auto_play: bool = False
    ) -> StoredAttempt:
        """A tap on an earlier version changes nothing."""
        if version != stored.version or stored.attempt.moves is None:
            return stored
        match = stored.attempt.match(stored.deals)
        moves = match.game.wording.hand(match.view(OWN_SEAT)).moves_for(chosen)
        for move in moves:  # refused here, since a refusal cannot cross to the worker and back
            match = match.play(OWN_SEAT, move)
        return await self._go_on(stored, moves, auto_play)

    async def next_hand(self, stored: StoredAttempt, version: int) -> StoredAttempt:
        attempt = stored.attempt
        if version != stored.version or attempt.moves is not None or attempt.is_finished:
            return stored
        return await self._go_on(stored)

    async def hint(self, stored: StoredAttempt) -> Hint | None:
        if stored.way is not Way.PRACTICE:
            raise Refused(AloneRefusal.HINTS_ONLY_IN_PRACTICE)
        return await self._thinker.hint(stored.attempt.match(stored.deals), OWN_SEAT)

    async def experts_hand(self, stored: StoredAttempt, number: int) -> FinishedHand:
        key = stored.deals.secret, number
        if (hand := self._experts_hands.get(key)) is None:
            hand = await self._thinker.when_idle(experts_hand, stored.deals, number)
            self._experts_hands[key] = hand
        return hand

    async def experts_attempt(self, stored: StoredAttempt) -> Attempt:
        return Attempt(tuple([await self.experts_hand(stored, n + 1) for n in range(HANDS)]))

    async def par(self, stored: StoredAttempt) -> int:
        """What the expert scores on a day's deals. It is stored, for the boards to count it."""
        store, day = self.repository.challenges, (stored.guild_id, stored.day)
        if (challenge := await store.find(*day)) and challenge.par is not None:
            return challenge.par
        par = (await self.experts_attempt(stored)).score
        await store.set_par(*day, par)
        return par

    def note_duel_change(self, duel_id: str, after: float = 0) -> None:
        for listener in self.on_duel_change:
            listener(duel_id, after)

    async def _go_on(
        self, stored: StoredAttempt, moves: Sequence[Move] = (), auto_play: bool = False
    ) -> StoredAttempt:
        self._require_open(stored)
        after = await self._played_on(stored, moves, auto_play)
        if after.way is Way.DAILY and after.attempt.is_finished:
            await self.par(after)
        self._require_open(stored)  # the computers may have thought until the secret was out
        with suppress(VersionConflict):  # another tap got in first, and that one stands
            await self._save(after)
        return await self.find(stored.key, stored.user_id)

    def _require_open(self, stored: StoredAttempt) -> None:
        if stored.is_over(self.clock.now()):
            raise Refused(_OVER[stored.way])

    async def _played_on(
        self, stored: StoredAttempt, moves: Sequence[Move], auto_play: bool
    ) -> StoredAttempt:
        # Never the cheap move that a busy table gets, or two members would meet different experts.
        after = await self._thinker.when_idle(
            play_on, stored.attempt, stored.deals, moves, auto_play
        )
        hands = tuple([await self._judged(stored, hand) for hand in after.hands])
        return replace(stored, version=stored.version + 1, attempt=replace(after, hands=hands))

    async def _judged(self, stored: StoredAttempt, hand: FinishedHand) -> FinishedHand:
        """One decision at a time, so that a live table never waits for more than one."""
        if hand.costs is not None or stored.deals.game.evaluate is None:
            return hand
        costs = {}
        for decision in decisions_in(hand.to_review(stored.deals)):
            if mistake := await self._thinker.when_idle(judge, decision):
                costs[decision.step] = round(mistake.cost, 2)
        return replace(hand, costs=costs)

    async def _save(self, stored: StoredAttempt) -> None:
        guild_id, key, progress = stored.guild_id, stored.key, stored.progress
        user_id, now = stored.user_id, self.clock.now()

        async def save_practice(tx: Transaction) -> None:
            await write_set_progress(tx, key, user_id, progress)
            if progress.score is not None:
                await close_set(tx, key, now)

        if stored.way is Way.DAILY and progress.score is not None:
            finish = partial(finish_day, stored, await self.par(stored))
            await self.repository.change(guild_id, finish)
        elif stored.way is Way.DAILY:
            await self.repository.challenges.save(guild_id, stored.day, user_id, progress)
        elif stored.way is Way.PRACTICE:
            await self.repository.change(guild_id, save_practice)
        else:
            try:
                work = partial(duel_steps.record_progress, key, user_id, progress, now)
                await self.repository.change(guild_id, work)
            finally:  # it may have been stored though the answer was lost
                if progress.version == 1 or progress.score is not None:
                    self.note_duel_change(key, READING_SECONDS * (progress.score is not None))
