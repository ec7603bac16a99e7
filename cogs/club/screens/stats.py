"""A member's statistics."""

from collections.abc import Iterator
from dataclasses import asdict
from datetime import tzinfo

from bot.club.rating.model import START
from bot.club.rating.standing import RatingRecord
from bot.club.statistics import Statistics
from bot.club.wallets import Member
from bot.games.catalog import GAMES
from bot.locales.localizer import Localizer
from bot.locales.text import Signed, Text, Typed
from bot.pictures import chart_picture
from cogs.club.screens.boards import PRACTICE, RANKED
from cogs.club.screens.duel import duel_button
from cogs.club.screens.rating import head_to_head, standing_text
from cogs.messaging.screen import Button, PictureHere, Row, Screen, lines, tap_id
from cogs.screens.common import small
from cogs.screens.lists import share_button
from cogs.screens.rating import rating_button
from storage.stores.boards import ALL
from storage.stores.rankings import Standing

WITH_WINNINGS = "winnings"  # the ranked view, charting winnings instead of the rating


def stats_screen(
    stats: Statistics,
    rated: RatingRecord | None,
    member: Member,
    view: str,
    say: Localizer,
    zone: tzinfo,
) -> Screen:
    def view_button(label: str, to: str) -> Button:
        return Button(say(label), tap_id("stats-of", member.id, to, member.name))

    shown, other = (PRACTICE, RANKED) if view == PRACTICE else (RANKED, PRACTICE)
    name, plain = Typed(member.name), Localizer(say.language)
    title = lines(f"## {say.phrase(name)}", small(say(f"board-tables-{shown}")))
    others = list(_other_ways_to_play(stats, say))
    share = (share_button(say, "stats", member.id, view, member.name),)
    buttons = (
        view_button(f"board-tables-{other}", other),
        *(share if stats.figures or others else ()),
        duel_button(say, member),
    )
    picture = chart_picture(stats.winnings, plain, zone) if stats.figures else None
    standing = rivalry = ""
    about_rating: Row = ()
    if rated:
        standing, about_rating = standing_text(rated.standing, say), (rating_button(say),)
        if rated.outcomes is not None:
            rivalry = head_to_head(rated.outcomes, name, say)
        if rated.over_time and picture and view == WITH_WINNINGS:
            about_rating += (view_button("button-chart-rating", RANKED),)
        elif rated.over_time:
            about_rating += (view_button("button-chart-winnings", WITH_WINNINGS),) * bool(picture)
            picture = chart_picture(rated.over_time, plain, zone, START, "picture-rating")
    games = [
        lines(
            f"### {say(f'{game}-name')}",
            _record(stats, game, say),
            (f"- {say(line)}" for line in GAMES[game].records.statistics(figures)),
        )
        for game, figures in stats.figures.items()
    ]
    totals = _record(stats, ALL, say) if games else "" if others else say("stats-empty")
    note = small(say("stats-uncounted", games=stats.uncounted)) if stats.uncounted else ""
    top = lines(title, standing, totals)
    return Screen(
        (top, PictureHere(), rivalry, *games, *others, note, buttons, about_rating), picture=picture
    )


def _other_ways_to_play(stats: Statistics, say: Localizer) -> Iterator[str]:
    if total := stats.practised:
        each = round(total.charged / total.games)
        yield say("stats-practised", games=total.games, net=Signed(total.net), chips=each)
    if stats.dailies:
        yield say("stats-dailies", **asdict(stats.dailies) | {"best": Signed(stats.dailies.best)})
    if duels := stats.duels:
        yield say("stats-duels", won=duels.won, drawn=duels.drawn, lost=duels.lost)
    if stats.nights and stats.nights.played:
        yield say("stats-nights", **asdict(stats.nights))
    if stats.feats:
        rows = (say("feats-row", feat=Text(f"feat-{f}"), times=n) for f, n in stats.feats.items())
        yield lines(say("feats-title"), rows)


def _record(stats: Statistics, game: str, say: Localizer) -> str:
    standing = stats.standings.get(game, Standing())
    return say("stats-record", games=standing.games, wins=standing.wins, net=Signed(standing.net))
