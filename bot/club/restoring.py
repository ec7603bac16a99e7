"""Cleaning up a club that was restored from a backup, before anyone plays in it again.

Since the backup, its games may have been finished and their secrets shown, and members may have
been forgotten. Every step can be repeated, so a restore that is cut short is finished at the next
start.
"""

from contextlib import suppress
from dataclasses import dataclass, replace

from bot.clock import Clock
from bot.club import privacy
from bot.club.nights import ending, entering
from bot.club.nights.draft import NightDraft
from bot.club.nights.night import NightEnding
from bot.club.nights.service import NightService
from bot.club.wallets import DAY
from bot.locales.refusal import Refused
from bot.tables.pace import Pace
from bot.tables.service import TableService
from bot.tables.snapshot import NewerSnapshot
from storage import Repository
from storage.erasures import undone_erasures
from storage.records import Shards
from storage.stores.duels import DuelEnding, end_duel


@dataclass(frozen=True, slots=True)
class Cleanup:
    tables_voided: int
    forgotten_again: int

    def __str__(self) -> str:
        return (
            f"Tables voided, since their cards may have been seen: {self.tables_voided}. "
            f"Members forgotten again: {self.forgotten_again}."
        )


async def clean_up_if_restored(repository: Repository, clock: Clock) -> Cleanup | None:
    """This posts nothing. As it starts, the bot redraws each table and night that was closed."""
    database = repository.database

    async def clean_up() -> Cleanup | None:
        if not await database.was_restored():
            await database.note_restored(False)  # PostgreSQL needs something to compare with
            return None
        erased = await undone_erasures(database, privacy.TOMBSTONE_DAYS * DAY)
        voided = await _void_tables(TableService(repository, clock, Pace()))
        await _clean_up_nights(repository, NightService(repository, clock), set(erased))
        await _end_deals_played_apart(repository, clock.now())
        for user_id, at in erased.items():
            await privacy.forget(repository, user_id, at)
        await database.note_restored(False)
        return Cleanup(voided, len(erased))

    return await database.exclusively("restored", clean_up)


async def _void_tables(tables: TableService) -> int:
    """Void every active table, even a lobby, since a table has its secret from the start."""
    table_ids = await tables.repository.tables.open_versions(Shards())
    for table_id in table_ids:
        try:
            await tables.void(table_id, restored=True)
        except (Refused, NewerSnapshot):  # it cannot be read, but the ledger knows its chips
            await tables.repository.tables.void(table_id, tables.clock.now())
    return len(table_ids)


async def _end_deals_played_apart(repository: Repository, now: float) -> None:
    await repository.challenges.end_all(now)
    for duel_id in await repository.duels.unfinished(Shards()):
        if (duel := await repository.duels.find(duel_id)) and duel.ending is None:
            await repository.change(duel.guild_id, end_duel, duel_id, DuelEnding.RESTORED, now)


async def _clean_up_nights(repository: Repository, nights: NightService, erased: set[int]) -> None:
    for night_id in await repository.nights.unfinished(Shards()):
        with suppress(Refused, NewerSnapshot):
            await nights.apply(await nights.get(night_id), _clean_up_night, erased)


def _clean_up_night(draft: NightDraft, erased: set[int]) -> None:
    """Refund a night under way, as its round was voided, and let its erased entrants go."""
    if draft.night.is_active and draft.night.has_started:
        ending.call_off(draft, NightEnding.RESTORED)
    for user_id in filter(draft.night.entrant, erased):
        if draft.night.is_active:
            entering.withdraw(draft, user_id)
        else:
            draft.night = replace(draft.night, wrapped_up=True)
