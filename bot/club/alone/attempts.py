"""Plays a member's moves in an attempt of any mode, and stores them. No wallet is touched."""

import secrets
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace

from bot.clock import Clock
from bot.club.alone import duel_steps
from bot.club.alone.attempt import OWN_SEAT, Deals, FinishedHand, experts_moves, play_on
from bot.club.alone.feats import count_days_feats
from bot.club.alone.refusals import AloneRefusal
from bot.club.alone.stored import Mode, StoredAttempt, dealt_again, load_attempt
from bot.club.refusals import ClubRefusal
from bot.games.catalog import GAMES
from bot.games.coach import StoredMistake, decisions_in, judge
from bot.games.codec import to_json
from bot.games.contract import Hint
from bot.games.match import Terms
from bot.games.moves import Move
from bot.locales.refusal import Refused
from storage import Repository
from storage.drivers.database import Transaction
from storage.errors import VersionConflict
from storage.stores.attempts import DealSet, close_set, write_set_progress
from storage.stores.challenges import write_daily_progress

# A duel's result waits this long, or it would push the last hand's result off a phone's screen.
READING_SECONDS = 30
_OVER = {
    Mode.PRACTICE: AloneRefusal.PRACTICE_OVER,
    Mode.DAILY: AloneRefusal.CHALLENGE_OVER,
    Mode.DUEL: AloneRefusal.DUEL_OVER,
}


def next_version(
    stored: StoredAttempt, moves: Sequence[Move] = (), auto_play: bool = False
) -> StoredAttempt:
    """Nothing is stored yet. A hand that ends is judged, and also played by the expert."""
    deals = stored.deals
    after = play_on(stored.attempt, deals, moves, auto_play)
    if after.moves is None:
        *earlier, last = after.hands
        experts = experts_moves(deals, len(after.hands))
        last = replace(last, verdicts=_verdicts(deals, last), experts_moves=experts)
        after = replace(after, hands=(*earlier, last))
    par = rival.score if after.is_finished and (rival := after.as_expert_played(deals)) else None
    return replace(stored, version=stored.version + 1, attempt=after, par=par)


def _verdicts(deals: Deals, hand: FinishedHand) -> dict[int, StoredMistake] | None:
    if deals.game.evaluate is None:
        return None
    mistakes = filter(None, map(judge, decisions_in(hand.to_review(deals))))
    return {m.decision.step: StoredMistake(m.better, round(m.cost, 2)) for m in mistakes}


class Attempts:
    def __init__(self, repository: Repository, clock: Clock) -> None:
        self.repository = repository
        self.clock = clock
        self.new_secret = secrets.token_hex
        self.on_duel_change: list[Callable[[str, float], None]] = []  # (duel id, seconds to wait)

    def new_set(
        self, mode: Mode, guild_id: int, terms: Terms, lasts: float | None = None
    ) -> DealSet:
        key, now = f"{mode}-{self.new_secret(6)}", self.clock.now()
        ends_at = None if lasts is None else now + lasts
        secret, edition = self.new_secret(32), GAMES[terms.game].expert_edition
        return DealSet(key, guild_id, terms.game, to_json(terms), secret, edition, now, ends_at)

    async def find(self, key: str, user_id: int) -> StoredAttempt:
        """Refuses unless the member has begun an attempt at these deals."""
        stored = await load_attempt(self.repository, key, user_id)
        if stored is None or not stored.version:
            is_daily = Mode.of(key) is Mode.DAILY
            raise Refused(AloneRefusal.CHALLENGE_OVER if is_daily else ClubRefusal.NOT_YOUR_GAME)
        return await self.begin(stored)

    async def begin(self, stored: StoredAttempt) -> StoredAttempt:
        """Deal the first hand of a new attempt, or of one whose experts have been replaced.

        An outdated duel is left to `Duels.find`, which deals it again for both members at once.
        """
        is_under_way = not (stored.attempt.is_finished or stored.is_over(self.clock.now()))
        if stored.deals.is_outdated and is_under_way and stored.mode is not Mode.DUEL:
            return await self._play_and_store(await dealt_again(self.repository, stored))
        return stored if stored.version else await self._play_and_store(stored)

    async def move(
        self, stored: StoredAttempt, version: int, chosen: Move, auto_play: bool = False
    ) -> StoredAttempt:
        """A tap on an earlier version changes nothing."""
        if version != stored.version or stored.attempt.moves is None:
            return stored
        match = stored.attempt.match(stored.deals)
        moves = match.game.wording.hand(match.view(OWN_SEAT)).moves_for(chosen)
        return await self._play_and_store(stored, moves, auto_play)

    async def next_hand(self, stored: StoredAttempt, version: int) -> StoredAttempt:
        attempt = stored.attempt
        if version != stored.version or attempt.moves is not None or attempt.is_finished:
            return stored
        return await self._play_and_store(stored)

    def hint(self, stored: StoredAttempt) -> Hint:
        if stored.mode is not Mode.PRACTICE:
            raise Refused(AloneRefusal.HINTS_ONLY_IN_PRACTICE)
        return stored.attempt.match(stored.deals).hint()

    def note_duel_change(self, duel_id: str, after: float = 0) -> None:
        for listener in self.on_duel_change:
            listener(duel_id, after)

    @contextmanager
    def changing_duels(self, *duel_ids: str, after: float = 0) -> Iterator[None]:
        """Listeners are told after an error too, which may have come after the commit."""
        try:
            yield
        finally:
            for duel_id in duel_ids:
                self.note_duel_change(duel_id, after)

    async def _play_and_store(
        self, stored: StoredAttempt, moves: Sequence[Move] = (), auto_play: bool = False
    ) -> StoredAttempt:
        if stored.is_over(self.clock.now()) or stored.deals.is_outdated:
            raise Refused(_OVER[stored.mode])
        after = next_version(stored, moves, auto_play)
        is_done = after.attempt.is_finished
        # A duel's card says who has begun and who has finished.
        duel_ids = (
            [after.key] if after.mode is Mode.DUEL and (after.version == 1 or is_done) else []
        )
        with (
            suppress(VersionConflict),  # another tap got in first, and that one stands
            self.changing_duels(*duel_ids, after=READING_SECONDS * is_done),
        ):
            await self.repository.change(after.guild_id, _store, after, self.clock.now())
        return await self.find(stored.key, stored.user_id)


async def _store(tx: Transaction, stored: StoredAttempt, now: float) -> None:
    key, user_id, is_done = stored.key, stored.user_id, stored.attempt.is_finished
    if stored.mode is Mode.DUEL:
        await duel_steps.record_progress(tx, key, user_id, stored.progress, now)
    elif stored.mode is Mode.DAILY:
        await write_daily_progress(tx, stored.guild_id, stored.day, user_id, stored.progress)
        if is_done:
            await count_days_feats(tx, stored)
    else:
        await write_set_progress(tx, key, user_id, stored.progress)
        if is_done:
            await close_set(tx, key, now)
