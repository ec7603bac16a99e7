"""Ending a game early takes more than half of the members still in it, and never just one."""

from dataclasses import replace

from bot.tables.draft import Draft
from bot.tables.table import Presence, Table


def voters(table: Table) -> list[int]:
    seated = ((seat, table.players[seat]) for seat in table.match.with_chips) if table.match else ()
    staying = (Presence.HERE, Presence.AWAY)
    return [seat for seat, player in seated if player.is_human and player.presence in staying]


def votes_needed(table: Table) -> int:
    return max(len(voters(table)) // 2 + 1, 2)


def would_end_sooner(table: Table) -> bool:
    """Whether the game is set to go on after this round."""
    match = table.match
    if match is None or not table.is_active or match.is_over:
        return False
    return match.end_with_round().length != match.length


def in_favour(table: Table) -> list[int]:
    """A vote lapses with its round, so nobody is held to it once the stacks have turned."""
    last = table.match.round_ends_with if table.match and would_end_sooner(table) else None
    return [seat for seat in voters(table) if table.players[seat].would_end_after == last]


def end_if_agreed(draft: Draft) -> None:
    if len(in_favour(draft.table)) >= votes_needed(draft.table):
        match = draft.match.end_with_round()
        draft.table = replace(draft.table, match=match, ends_by_agreement=True)
