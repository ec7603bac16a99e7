"""A member's rating: where they stand, how it works, and what moved it."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from bot.club.rating import model
from bot.club.rating.results import FEWEST_HANDS
from bot.club.rating.standing import DuelRating, RatingStanding
from bot.locales.localizer import Localizer
from bot.locales.text import Signed, Text
from cogs.messaging.screen import GOLD, Screen, lines
from cogs.screens.common import dotted, small, timestamp
from cogs.screens.lists import named_together
from cogs.screens.rating import bound_reason, rating_changes
from storage.stores.rankings import Board
from storage.stores.ratings import Meeting

LATEST_RESULTS = 5
_OUTCOMES = {1: "ahead", 0: "level", -1: "behind"}


def explanation_screen(meetings: Sequence[Meeting], say: Localizer) -> Screen:
    """Show the reader's own meetings game by game, and then how the rating works."""
    names = named_together({m.opponent: m.opponent_name for m in meetings}, say)
    games = (_game(list(each), names, say) for _, each in groupby(meetings, lambda m: m.game_id))
    explained = say(
        "rating-explained",
        start=model.START,
        most=model.MOST_FROM_ONE,
        games=model.GAMES_FOR_A_PLACE,
        opponents=model.OPPONENTS_FOR_A_PLACE,
        days=model.DAYS_A_PLACE_LASTS,
    )
    how = lines(say("rating-how"), explained)
    return Screen((*games, how, small(say("rating-what-counts", hands=FEWEST_HANDS))), GOLD)


def standing_text(standing: RatingStanding, say: Localizer) -> str:
    rating, place = standing.rating, standing.place
    figure = say("rating-figure", points=rating.points, games=rating.games)
    return lines(
        dotted(figure, say("place", place=place) if place else "") if rating.games else "",
        small(_what_is_needed(standing, say)),
        _backlog_note(standing.unrated, say),
    )


def board_note(board: Board, own: RatingStanding, say: Localizer) -> str:
    has_leader = board.page.number > 0 or any(row.place for row in board.page.rows)
    return lines(
        _what_is_needed(own, say) if own.rating.games or has_leader else "",
        "" if has_leader else nobody_placed(say),
        _backlog_note(own.unrated, say),
    )


def _what_is_needed(standing: RatingStanding, say: Localizer) -> str:
    rating = standing.rating
    if standing.place or standing.struck:
        return ""
    if not rating.is_provisional:
        return say("rating-lapsed", days=model.DAYS_A_PLACE_LASTS)
    if not rating.games:
        return say("rating-none", hands=FEWEST_HANDS)
    missing = {
        "rating-needs-games": model.GAMES_FOR_A_PLACE - rating.games,
        "rating-needs-opponents": model.OPPONENTS_FOR_A_PLACE - rating.opponents,
    }
    needs = tuple(Text(key, count=count) for key, count in missing.items() if count > 0)
    return say("rating-provisional", needs=needs)


def _backlog_note(unrated: int, say: Localizer) -> str:
    return small(say("rating-backlog", games=unrated)) if unrated else ""


def nobody_placed(say: Localizer) -> str:
    needed = {"games": model.GAMES_FOR_A_PLACE, "opponents": model.OPPONENTS_FOR_A_PLACE}
    return say("rating-nobody-placed", hands=FEWEST_HANDS, **needed)


def head_to_head(outcomes: Sequence[int], member: object, say: Localizer) -> str:
    """The reader's record against a member."""
    title = say("rivalry-title", member=member)
    if not outcomes:
        return lines(title, say("rivalry-none"))
    latest = dotted(*(say(f"rivalry-{_OUTCOMES[o]}") for o in outcomes[::-1][:LATEST_RESULTS]))
    counts = {name: outcomes.count(outcome) for outcome, name in _OUTCOMES.items()}
    return lines(title, say("rivalry-record", **counts), small(say("rivalry-latest", each=latest)))


def duel_rating_text(rating: DuelRating, names: Mapping[int, object], say: Localizer) -> str:
    """`names` has the challenger first."""
    moves = [
        (name, rating.moves[member]) for member, name in names.items() if member in rating.moves
    ]
    changes = rating_changes(sorted(moves, key=lambda each: -each[1].change), say)
    if len(outcomes := rating.outcomes) < 2:
        return changes
    first, second = names.values()
    won, lost = outcomes.count(1), outcomes.count(-1)
    return lines(say("rivalry-score", first=first, second=second, won=won, lost=lost), changes)


def _game(meetings: list[Meeting], names: Mapping[int, object], say: Localizer) -> str:
    first, change = meetings[0], sum(meeting.points for meeting in meetings)
    moved = say("rating-game", before=first.rating - change, after=first.rating)
    return lines(
        dotted(moved, timestamp(first.at)),
        small(say("rating-you-left")) if first.has_left else "",
        (line for meeting in meetings for line in _meeting(meeting, names[meeting.opponent], say)),
    )


def _meeting(meeting: Meeting, name: object, say: Localizer) -> Iterator[str]:
    key, points = f"meeting-{_OUTCOMES[meeting.outcome]}", Signed(meeting.points)
    yield say(key, member=name, rating=meeting.opponent_rating, points=points)
    if meeting.bound:
        yield small(say("meeting-held", why=bound_reason(meeting.bound)))
    elif meeting.recent:
        percent = round(100 * model.share_after(meeting.recent))
        count, days = meeting.recent + 1, model.RECENT_DAYS
        yield small(say("meeting-repeated", count=count, days=days, percent=percent))
