"""A server whose members are hardly ever online together still has a club."""

import re
from collections import Counter
from datetime import date, timedelta

import pytest

from bot.locales.text import Signed
from tests.cogs.club.looking import ranked
from tests.cogs.club.month import MADRID, Month, monday
from tests.cogs.club.test_daily import day_posts
from tests.wording import label, says


@pytest.fixture(autouse=True)
def no_coach(monkeypatch):
    """It would take much of the time, and changes no score."""
    monkeypatch.setattr("bot.club.alone.attempts.judge", lambda decision: None)


@pytest.mark.parametrize(
    ("first", "days"),
    [
        pytest.param(date(2026, 1, 31), 2, id="weekend"),
        pytest.param(date(2026, 3, 5), 32, id="month", marks=pytest.mark.soak),
    ],
)
async def test_every_day_and_week_is_told_and_counted(room, admin, quick_experts, first, days):
    """Both spans have the end of a season, and the long one a change of the clocks."""
    month, last = Month(room, admin.member, seed=5), first + timedelta(days - 1)
    await month.set_up(first)
    for number in range(days):
        await month.live(first + timedelta(number))
        if number % 9 == 0:  # off until after midnight
            await month.wait_until(month.today, 23, MADRID, minute=50)
            await month.restart(down_for=3600)
    await month.wait_until(monday(last) + timedelta(7), 11, MADRID)
    month.call_time()

    tally = month.tally
    assert tally.scores and tally.duels and tally.games
    check_daily_posts(room, tally)
    check_weekly_posts(room, tally)
    await check_boards(room, admin.member, tally, month.today)
    for name, member in month.members.items():
        check_stats(await room.slash(member, "stats"), name, tally)


def check_daily_posts(room, tally):
    for post, day in zip(day_posts(room), sorted(tally.scores), strict=True):
        assert f"daily-result:{day}" in [part["custom_id"] for part in post.enabled]
        assert post.message.created_at.astimezone(MADRID).date() == day + timedelta(1)
        assert dict(ranked(post)) == tally.scores[day] and post.message.mentions == []
        assert f"{label('day-expert')} · {with_sign(tally.pars[day])}" in post.text
        streaks = {name: tally.streak(name, day) for name in tally.scores[day]}
        shown = re.findall(r"\*\*(\w+)\*\*.*🔥 (\d+)", post.text)
        assert {name: int(n) for name, n in shown} == {m: n for m, n in streaks.items() if n > 1}


def check_weekly_posts(room, tally):
    posts = [seen for seen in room.public() if says(seen, "weekly-title")]
    days = [*tally.scores, *(day for day, *_ in tally.duels + tally.games)]
    for post, week in zip(posts, sorted(set(map(monday, days))), strict=True):
        assert post.message.created_at.astimezone(MADRID).date() == week + timedelta(7)
        points = tally.points(lambda day, week=week: monday(day) == week)
        third = min(sorted(points.values())[-3:], default=0)
        assert dict(ranked(post)[: sum(n >= third for n in points.values())]) == {
            name: total for name, total in points.items() if total >= third
        }
        duels = [duel for duel in tally.duels if monday(duel[0]) == week]
        assert not duels or says(post, "weekly-duels", count=len(duels))
        wins = Counter(winner for day, _, winner in tally.games if monday(day) == week and winner)
        assert all(says(post, "weekly-wins", member=name, wins=n) for name, n in wins.items())


async def check_boards(room, reader, tally, today):
    async def board(**options):
        return dict(ranked(await room.slash(reader, "leaderboard", **options)))

    assert await board(by="dailies", period="ever") == tally.points()
    assert await board(by="dailies") == tally.points(lambda day: day.month == today.month)
    assert await board(by="dailies", period="week") == {}
    wins = Counter(winner for *_, winner in tally.games)
    players = {name for _, names, _ in tally.games for name in names}
    assert await board(by="wins", period="ever") == {name: wins[name] for name in players}
    closed = tally.points(lambda day: day.month != today.month)
    hall = await room.slash(reader, "hall-of-fame")
    assert says(hall, "hall-most-points", points=max(closed.values()))
    assert max(closed, key=closed.get) in hall.text


def check_stats(seen, name, tally):
    own = {day: scores[name] for day, scores in tally.scores.items() if name in scores}
    firsts = [d for d, score in own.items() if score == max(tally.scores[d].values())]
    assert says(seen, "stats-dailies") == bool(own)
    assert not own or says(
        seen,
        "stats-dailies",
        days=len(own),
        firsts=sum(len(tally.scores[day]) > 1 for day in firsts),
        points=tally.points()[name],
        best=Signed(max(own.values())),
        beat_expert=sum(score > tally.pars[day] for day, score in own.items()),
    )
    winners = [winner for _, names, winner in tally.duels if name in names]
    won, drawn = winners.count(name), winners.count(None)
    assert says(seen, "stats-duels") == bool(winners)
    lost = len(winners) - won - drawn
    assert not winners or says(seen, "stats-duels", won=won, drawn=drawn, lost=lost)
    games = [winner for _, names, winner in tally.games if name in names]
    assert not games or says(seen, "stats-record", games=len(games), wins=games.count(name))


def with_sign(chips):
    return f"{chips:+,}".replace("-", "−") if chips else "±0"
