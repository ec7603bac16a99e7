"""A night to and from the JSON that is stored, and the rows that are kept beside it."""

from dataclasses import dataclass

from bot.club.nights.night import Night, NightEnding
from bot.club.nights.ranking import ranking
from bot.games.codec import from_json, to_json
from bot.tables.snapshot import DamagedSnapshot, require_known
from storage.stores.nights import EntrantRow, NightRow, NightTableRow

FORMAT = 2


@dataclass(frozen=True, slots=True)
class _Snapshot:
    format: int
    night: Night


def dump(night: Night) -> str:
    return to_json(_Snapshot(FORMAT, night))


def load(row: NightRow) -> Night:
    try:
        require_known(f"night {row.id}", row.snapshot, row.game, FORMAT)
        return from_json(row.snapshot, _Snapshot).night
    except ValueError as error:
        raise DamagedSnapshot(f"night {row.id} cannot be read") from error


def night_row(night: Night, version: int) -> NightRow:
    return NightRow(
        night.id,
        night.guild_id,
        night.channel_id,
        night.game.key,
        version,
        night.is_active,
        night.wrapped_up,
        night.starts_at,
        dump(night),
    )


def entrant_rows(night: Night) -> set[EntrantRow]:
    fee = night.settings.entry
    if night.ending is not NightEnding.FINISHED:
        return {EntrantRow(e.number, e.player.user_id, fee) for e in night.entrants}
    return {
        EntrantRow(
            row.entrant.number,
            row.entrant.player.user_id,
            fee,
            row.place,
            float(row.points) if row.has_played else None,
            row.prize,
        )
        for row in ranking(night)
    }


def table_rows(night: Night) -> set[NightTableRow]:
    rounds = enumerate(night.rounds, start=1)
    return {NightTableRow(table.id, number) for number, games in rounds for table in games}
