"""Moves any attempt on. Each tap reads it and stores it, and no wallet is touched."""

import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from cachetools import LRUCache

from bot.clock import Clock
from bot.club.alone import duel_steps
from bot.club.alone.attempt import OWN_SEAT, Deals, FinishedHand, SeatMove, experts_moves, play_on
from bot.club.alone.feats import finish_day
from bot.club.alone.refusals import AloneRefusal
from bot.club.alone.stored import StoredAttempt, Way, dealt_again, load_attempt
from bot.club.refusals import ClubRefusal
from bot.games.catalog import GAMES
from bot.games.coach import Verdict, decisions_in, judge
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
        self._experts_hands = LRUCache[tuple[str, int], tuple[SeatMove, ...]](EXPERTS_HANDS_KEPT)

    def new_set(self, way: Way, guild_id: int, terms: Terms, lasts: float | None = None) -> DealSet:
        key, now = f"{way}-{self.new_secret(6)}", self.clock.now()
        ends_at = None if lasts is None else now + lasts
        secret, edition = self.new_secret(32), GAMES[terms.game].expert_edition
        return DealSet(key, guild_id, terms.game, to_json(terms), secret, edition, now, ends_at)

    async def find(self, key: str, user_id: int) -> StoredAttempt:
        """One that the member has begun."""
        stored = await load_attempt(self.repository, key, user_id)
        if stored is None or not stored.version:
            is_daily = Way.of(key) is Way.DAILY
            raise Refused(AloneRefusal.CHALLENGE_OVER if is_daily else ClubRefusal.NOT_YOUR_GAME)
        return await self.begin(stored)

    async def begin(self, stored: StoredAttempt) -> StoredAttempt:
        """Deal the first hand, unless that has been done by today's experts.

        A duel is dealt again for both at once, by `Duels`.
        """
        is_under_way = not (stored.attempt.is_finished or stored.is_over(self.clock.now()))
        if stored.deals.is_outdated and is_under_way and stored.way is not Way.DUEL:
            return await self._go_on(await dealt_again(self.repository, stored))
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

    def note_duel_change(self, duel_id: str, after: float = 0) -> None:
        for listener in self.on_duel_change:
            listener(duel_id, after)

    async def _go_on(
        self, stored: StoredAttempt, moves: Sequence[Move] = (), auto_play: bool = False
    ) -> StoredAttempt:
        self._require_open(stored)
        after = await self._played_on(stored, moves, auto_play)
        self._require_open(stored)  # the computers may have thought until the secret was out
        with suppress(VersionConflict):  # another tap got in first, and that one stands
            await self._save(after)
        return await self.find(stored.key, stored.user_id)

    def _require_open(self, stored: StoredAttempt) -> None:
        if stored.is_over(self.clock.now()) or stored.deals.is_outdated:
            raise Refused(_OVER[stored.way])

    async def _played_on(
        self, stored: StoredAttempt, moves: Sequence[Move], auto_play: bool
    ) -> StoredAttempt:
        # Never the cheap move that a busy table gets, or two members would meet different experts.
        deals = stored.deals
        after = await self._thinker.when_idle(play_on, stored.attempt, deals, moves, auto_play)
        if after.moves is None:
            *earlier, last = after.hands
            verdicts = await self._verdicts(deals, last)
            experts = await self._experts_moves(deals, len(after.hands))
            last = replace(last, verdicts=verdicts, experts_moves=experts)
            after = replace(after, hands=(*earlier, last))
        par = rival.score if after.is_finished and (rival := after.experts(deals)) else None
        return replace(stored, version=stored.version + 1, attempt=after, par=par)

    async def _verdicts(self, deals: Deals, hand: FinishedHand) -> dict[int, Verdict] | None:
        """One decision at a time, so that a live table never waits for more than one."""
        if deals.game.evaluate is None:
            return None
        verdicts = {}
        for decision in decisions_in(hand.to_review(deals)):
            if mistake := await self._thinker.when_idle(judge, decision):
                verdicts[decision.step] = Verdict(mistake.better, round(mistake.cost, 2))
        return verdicts

    async def _experts_moves(self, deals: Deals, number: int) -> tuple[SeatMove, ...]:
        key = deals.secret, number
        if (moves := self._experts_hands.get(key)) is None:
            moves = await self._thinker.when_idle(experts_moves, deals, number)
            self._experts_hands[key] = moves
        return moves

    async def _save(self, stored: StoredAttempt) -> None:
        guild_id, key, progress = stored.guild_id, stored.key, stored.progress
        user_id, now = stored.user_id, self.clock.now()

        async def save_practice(tx: Transaction) -> None:
            await write_set_progress(tx, key, user_id, progress)
            if progress.score is not None:
                await close_set(tx, key, now)

        if stored.way is Way.DAILY and progress.score is not None:
            await self.repository.change(guild_id, partial(finish_day, stored))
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
