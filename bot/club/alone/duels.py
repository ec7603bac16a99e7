"""Duels: two members play the same deals apart. Listeners are told an id, and read again."""

from dataclasses import dataclass

from bot.club.alone import duel_steps
from bot.club.alone.attempts import Attempts
from bot.club.alone.comparison import Scorecard, scorecard
from bot.club.alone.refusals import AloneRefusal
from bot.club.alone.stored import Mode, StoredAttempt, load_attempt
from bot.club.rating.standing import DuelRating, duel_rating
from bot.club.wallets import DAY, Member
from bot.games.catalog import GAMES
from bot.games.match import Terms
from bot.locales.refusal import Refused
from storage.stores.base import Step
from storage.stores.duels import ANYONE, Duel, Duellist

DUEL_DAYS = 3


@dataclass(frozen=True, slots=True)
class CardChannel:
    """Where a duel's card goes, and in what language."""

    guild_id: int
    channel_id: int
    language: str


class Duels:
    def __init__(self, attempts: Attempts) -> None:
        self._attempts = attempts
        self._repository = attempts.repository
        self._clock = attempts.clock
        self.lasts: float = DUEL_DAYS * DAY

    async def open(
        self, where: CardChannel, game: str, challenger: Member, opponent: Member | None
    ) -> Duel:
        """With no opponent named, anyone may play the duel."""
        deals = self._attempts.new_set(Mode.DUEL, where.guild_id, Terms(game), self.lasts)
        opponent = opponent or Member(ANYONE, "")
        duel = Duel(
            id=deals.id,
            guild_id=where.guild_id,
            channel_id=where.channel_id,
            language=where.language,
            game=game,
            edition=deals.edition,
            opened_at=deals.dealt_at,
            ends_at=deals.dealt_at + self.lasts,
            ended_at=None,
            ending=None,
            challenger=Duellist(challenger.id, challenger.name),
            opponent=Duellist(opponent.id, opponent.name),
        )
        with self._attempts.changing_duels(duel.id):
            return await self._repository.change(where.guild_id, duel_steps.open_duel, duel, deals)

    async def find(self, duel_id: str) -> Duel | None:
        """The duel is ended first if its time is up or its experts have been replaced."""
        duel, now = await self._repository.duels.find(duel_id), self._clock.now()
        if duel is None or duel.ending:
            return duel
        change, guild_id = self._repository.change, duel.guild_id
        if not duel.is_open(now):
            with self._attempts.changing_duels(duel_id):
                return await change(guild_id, duel_steps.end_if_overdue, duel_id, now)
        if duel.game in GAMES and duel.edition != GAMES[duel.game].expert_edition:
            deals = self._attempts.new_set(Mode.DUEL, guild_id, Terms(duel.game), self.lasts)
            with self._attempts.changing_duels(duel_id, deals.id):
                return await change(guild_id, duel_steps.deal_again, duel_id, deals)
        return duel

    async def get(self, duel_id: str) -> Duel:
        if (duel := await self.find(duel_id)) is None:
            raise Refused(AloneRefusal.DUEL_OVER)
        return duel

    async def open_for(self, user_id: int, guild_id: int | None) -> list[Duel]:
        """The oldest duel comes first. With no server named, every server's are returned."""
        duels = await self._repository.duels.open_for(user_id, self._clock.now())
        return [duel for duel in duels if guild_id in (None, duel.guild_id)]

    async def play(self, duel: Duel, user_id: int) -> StoredAttempt:
        """Resume the member's attempt, or begin it."""
        if duel.side_of(user_id) is None and duel.opponent.user_id != ANYONE:
            raise Refused(AloneRefusal.DUEL_NOT_YOURS)
        if (stored := await load_attempt(self._repository, duel.id, user_id)) is None:
            raise Refused(AloneRefusal.DUEL_OVER)
        return await self._attempts.begin(stored)

    async def decline(self, duel: Duel, user_id: int) -> Duel:
        change, now = self._repository.change, self._clock.now()
        with self._attempts.changing_duels(duel.id):
            return await change(duel.guild_id, duel_steps.decline, duel.id, user_id, now)

    async def refuse(self, guild_id: int, user_id: int, refuses: bool) -> None:
        await self._change_all_of(guild_id, user_id, duel_steps.refuse, refuses)

    async def rating(self, duel: Duel) -> DuelRating | None:
        return await duel_rating(self._repository, duel)

    async def on_ban(self, guild_id: int, user_id: int, moderator: int) -> None:
        await self._change_all_of(guild_id, user_id, duel_steps.on_ban, moderator)

    async def scorecard(self, duel: Duel) -> Scorecard | None:
        """Returns None if the duel has no result, or either member has been forgotten."""
        if not duel.has_result:
            return None
        first, second = [
            await load_attempt(self._repository, duel.id, side.user_id) for side in duel.sides
        ]
        if not (first and first.version and second and second.version):
            return None
        return scorecard(first.deals, first.attempt, second.attempt)

    async def _change_all_of(
        self, guild_id: int, user_id: int, step: Step[..., None], argument: object
    ) -> None:
        theirs, now = await self.open_for(user_id, guild_id), self._clock.now()
        with self._attempts.changing_duels(*(duel.id for duel in theirs)):
            await self._repository.change(guild_id, step, guild_id, user_id, argument, now)
