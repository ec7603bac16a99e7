"""Which games are rated, and the members' places in them. A lower place is better."""

from enum import StrEnum, auto

from bot.tables.places import places_of
from bot.tables.table import Ending, Table
from storage.records import FORGOTTEN
from storage.stores.duels import Duel

FEWEST_HANDS = 6
LEFT = 100  # the place of whoever did not stay to the end

Places = dict[int, int]  # by member


class Unrated(StrEnum):
    """Each is worded as `unrated-<its name>`."""

    SHORT = auto()
    LUCK = auto()
    AGREED = auto()
    UNFINISHED = auto()
    REMOVAL = auto()


def why_unrated(table: Table) -> Unrated | None:
    """Returns None if nothing so far keeps this game from being rated."""
    match, terms = table.match, table.settings.terms
    assert match is not None
    scheduled = terms.hands_for(len(table.players))
    # An earlier release did not note that its players ended a game early.
    was_shortened = match.length != scheduled and not table.ends_unattended
    reasons = {
        Unrated.SHORT: 0 < scheduled < FEWEST_HANDS,
        Unrated.LUCK: not table.game.takes_skill(table.game.resolve_options(terms.switches)),
        Unrated.AGREED: table.ends_by_agreement or was_shortened,
        Unrated.UNFINISHED: table.ending not in (None, Ending.FINISHED),
        Unrated.REMOVAL: table.had_removal_by_player,
    }
    return next((reason for reason, holds in reasons.items() if holds), None)


def places_among_members(table: Table) -> Places:
    """Returns no places unless two or more members began a game of fixed length, without hints."""
    match = table.match
    if match is None or table.settings.drop_in or table.stakes.is_for_fun:
        return {}
    places = {}
    for seat, place in places_of(table).items():
        # Someone who gets up after losing their last chip has finished their game.
        left = match.taken_home[seat] or match.forfeited_by(seat)
        if (player := table.players[seat]).is_human and player.user_id != FORGOTTEN:
            places[player.user_id] = LEFT if left else place
    return places if len(places) > 1 else {}


def counts(table: Table) -> bool:
    """Whether the game is rated, or will be if it is played out."""
    return bool(places_among_members(table)) and why_unrated(table) is None


def table_result(table: Table) -> Places:
    return places_among_members(table) if table.ending and counts(table) else {}


def duel_result(duel: Duel) -> Places:
    if not duel.has_result or duel.side_of(FORGOTTEN):
        return {}
    return {
        side.user_id: LEFT if side.score is None else 1 + (duel.winner not in (side, None))
        for side in duel.sides
    }
