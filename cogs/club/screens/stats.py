"""A member's statistics."""

from collections.abc import Iterator
from dataclasses import asdict
from datetime import UTC, tzinfo

from bot.club.statistics import Statistics
from bot.club.wallets import Member
from bot.games.catalog import GAMES
from bot.locales.localizer import Localizer
from bot.locales.text import Signed, Typed
from bot.pictures import chart_picture
from cogs.club.screens.boards import PRACTICE, RANKED
from cogs.club.screens.duel import duel_button
from cogs.messaging.screen import Button, PictureHere, Screen, lines, tap_id
from cogs.screens.common import small
from cogs.screens.lists import share_button
from storage.stores.boards import ALL
from storage.stores.rankings import Standing


def stats_screen(
    stats: Statistics, user_id: int, name: str, practice: bool, say: Localizer, zone: tzinfo = UTC
) -> Screen:
    shown, other = (PRACTICE, RANKED) if practice else (RANKED, PRACTICE)
    title = lines(f"## {say.phrase(Typed(name))}", small(say(f"board-tables-{shown}")))
    switch = Button(say(f"board-tables-{other}"), tap_id("stats-of", user_id, other, name))
    duel = duel_button(say, Member(user_id, name))
    buttons = (switch, share_button(say, "stats", user_id, shown, name), duel)
    others = list(_other_ways_to_play(stats, say))
    if not stats.figures:
        return Screen(
            (title, *(others or [say("stats-empty")]), buttons if others else (switch, duel))
        )
    games = (
        lines(
            f"### {say(f'{game}-name')}",
            _record(stats, game, say),
            (f"- {say(line)}" for line in GAMES[game].records.statistics(figures)),
        )
        for game, figures in stats.figures.items()
    )
    note = small(say("stats-uncounted", games=stats.uncounted)) if stats.uncounted else ""
    return Screen(
        (lines(title, _record(stats, ALL, say)), PictureHere(), *games, *others, note, buttons),
        picture=chart_picture(stats.winnings, Localizer(say.language), zone),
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


def _record(stats: Statistics, game: str, say: Localizer) -> str:
    standing = stats.standings.get(game, Standing())
    return say("stats-record", games=standing.games, wins=standing.wins, net=Signed(standing.net))
