"""Points for a game, and the night's ranking. Points are exact, so that equals are equal."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from bot.club.nights.night import Entrant, Night, NightEnding
from bot.club.nights.prizes import prizes


@dataclass(frozen=True, slots=True)
class Ranked:
    entrant: Entrant
    place: int  # equals share one: 1, 2, 2, 4
    has_played: bool  # whoever has never tapped ranks below all who have
    points: Fraction
    net: int
    prize: int  # 0 until the night has finished


def points_for(place: int, places: Sequence[int]) -> Fraction:
    """`places` holds every place at the table, including `place`."""
    below, level = sum(other > place for other in places), places.count(place) - 1
    return 100 * (below + Fraction(level, 2)) / (len(places) - 1)


def ranking(night: Night) -> list[Ranked]:
    """The best entrant comes first, and equals are in the order of signing up."""
    points: dict[int, Fraction] = defaultdict(Fraction)
    nets: Counter[int] = Counter()
    for table in (table for table in night.all_tables if table.is_scored):
        for number, place, net in zip(table.entrants, table.places, table.nets, strict=True):
            points[number] += points_for(place, table.places)
            nets[number] += net
    have_played = night.have_played
    merits = [(e.number in have_played, points[e.number], nets[e.number]) for e in night.entrants]
    place_of: dict[tuple[bool, Fraction, int], int] = {}
    for place, merit in enumerate(sorted(merits, reverse=True), start=1):
        place_of.setdefault(merit, place)
    places = [place_of[merit] for merit in merits]
    pool = night.pool if night.ending is NightEnding.FINISHED else 0
    rows = zip(night.entrants, places, merits, prizes(places, pool, len(have_played)), strict=True)
    ranked = (Ranked(entrant, place, *merit, prize) for entrant, place, merit, prize in rows)
    return sorted(ranked, key=lambda row: row.place)


def champions(night: Night) -> list[Entrant]:
    return [row.entrant for row in ranking(night) if row.place == 1]
