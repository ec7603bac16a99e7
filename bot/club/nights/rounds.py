"""Steps of a round: drawing its tables, noting how far each has got, and scoring them."""

from dataclasses import replace
from typing import Any

from bot.club.nights import ending
from bot.club.nights.draft import NightDraft
from bot.club.nights.night import Entrant, Night, NightTable
from bot.club.nights.ranking import ranking
from bot.club.nights.seating import split_into_tables
from bot.games.chance import shuffled
from bot.tables.table import Ending, Player, Presence, Table

# An overdue night starts this long after its second entrant signs up, so that more can follow.
LAST_CALL_SECONDS = 60


def draw(draft: NightDraft) -> None:
    """Seat the next round: the first by lot, and later ones by the ranking."""
    night = draft.night
    if night.has_started:
        order = tuple(row.entrant for row in ranking(night) if row.entrant.present)
    else:
        order = shuffled(night.entrants, night.secret, 0)
    groups = split_into_tables([entrant.number for entrant in order], night.game.most_players)
    tables = tuple(
        NightTable(draft.new_secret(6), group, _thread_of(night, index))
        for index, group in enumerate(groups)
    )
    draft.night = replace(night, rounds=(*night.rounds, tables), since=draft.now, remind_at=None)


def note_table(draft: NightDraft, /, table_id: str, **progress: Any) -> None:
    draft.night = draft.night.with_table(table_id, **progress)


def score(draft: NightDraft, table_id: str, played: Table | None) -> None:
    """Score a closed table. A game cut short counts as it stood, and an unreadable one ties."""
    night = draft.night
    table = next((each for each in night.tables if each.id == table_id), None)
    if not night.is_active or table is None or table.is_scored:
        return
    seats = range(len(table.entrants))
    places, nets = (1,) * len(seats), (0,) * len(seats)
    silent: tuple[int, ...] = ()
    if played and played.match:
        match = played.match.clear_carried()
        places, nets = match.places(), tuple(map(match.net, seats))
        seated = zip(night.seated_at(table), played.players, strict=True)
        silent = tuple(each.number for each, player in seated if not _has_tapped(each, player))
        night = _without_absentees(night, table, played)
    cut_short = played is None or played.ending is not Ending.FINISHED
    draft.night = night.with_table(
        table_id, opened=True, places=places, nets=nets, cut_short=cut_short, silent=silent
    )
    if draft.night.is_on_break:
        draft.night = replace(draft.night, since=draft.now)
        if draft.night.is_last_round:
            ending.finish(draft)


def has_stepped_out(table: Table, seat: int) -> bool:
    """Whether the player stopped moving or left. Leaving with no chips does not count."""
    player = table.players[seat]
    if player.presence is Presence.AWAY or player.away_too_long:
        return True
    has_chips = table.match is not None and table.match.final_chips(seat) > 0
    return player.presence is not Presence.HERE and has_chips


def _has_tapped(entrant: Entrant, player: Player) -> bool:
    """Earlier releases noted only a move. Being removed counts as leaving, but is no tap."""
    return player.tapped is not None or (player.attended and not entrant.removed)


def _without_absentees(night: Night, table: NightTable, played: Table) -> Night:
    """Players who stepped out get no more seats, unless they asked for one in this round."""
    for seat, entrant in enumerate(night.seated_at(table)):
        if has_stepped_out(played, seat) and entrant.asked_in < len(night.rounds):
            night = night.with_entrant(entrant.number, present=False)
    return night


def _thread_of(night: Night, index: int) -> int | None:
    """Table 3 keeps its thread from round to round, as Discord limits how fast they are made."""
    earlier = (games[index].channel_id for games in reversed(night.rounds) if index < len(games))
    return next((channel for channel in earlier if channel != night.channel_id), None)
