"""A club's ratings in memory, for simulations. Members are numbered from 0."""

from collections import defaultdict

from bot.club.rating.model import RECENT_DAYS, Rating, Rivalry, rate


class Ladder:
    def __init__(self):
        self.day = 0.0
        self.ratings = defaultdict(Rating)
        self._met = defaultdict(list)
        self._points = defaultdict(int)

    def record(self, members, places):
        def rivalry(own, other):
            pair = members[own], members[other]
            recent = sum(day > self.day - RECENT_DAYS for day in self._met[pair])
            return Rivalry(len(self._met[pair]), recent, self._points[pair])

        changes = rate([self.ratings[member] for member in members], places, rivalry)
        for member, change in zip(members, changes, strict=True):
            self.ratings[member] = change.after
            for other, points in change.by_opponent.items():
                self._met[member, members[other]].append(self.day)
                self._points[member, members[other]] += points

    def place_of(self, member):
        """None while provisional."""
        if (own := self.ratings[member]).is_provisional:
            return None
        return 1 + sum(
            r.points > own.points and not r.is_provisional for r in self.ratings.values()
        )
