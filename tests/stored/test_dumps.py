"""Every database that a release has written still opens, with everything in it."""

import json
import sqlite3
from contextlib import closing
from dataclasses import dataclass, field, replace
from pathlib import Path

import pytest

from bot.club.alone.attempt import HANDS
from bot.club.alone.attempts import Attempts
from bot.club.alone.duels import Duels
from bot.club.history import PastGame
from bot.club.nights.service import open_nights
from bot.club.rating.backlog import rate_old_games
from bot.club.rating.results import table_result
from bot.club.settings import ServerSettings, settings_of
from bot.club.statistics import statistics
from bot.games.verify import Verifier
from bot.tables import play, snapshot
from bot.tables.audit import audit
from storage import copy, open_repository, schema
from storage.records import Shards
from storage.stores.boards import ALL, SEASON
from storage.stores.rankings import Measure, Ranking
from tests.club.alone import play_out, verified
from tests.club.nights.hall import Hall
from tests.club.nights.recount import recounted_and_stored
from tests.harness import Club, HandClock, outcome
from tests.storage.databases import empty_database

HERE = Path(__file__).parent


@dataclass
class Contents:
    """Lists of figures are for Ana, Bo, Cy and Di, whose ids follow one another."""

    guild: int
    ana: int
    wallets: list
    chips: dict
    ever: dict
    season: dict
    wins: dict
    anas_games: list  # the latest first: hands, place and net
    anas_poker: dict
    settings: ServerSettings = field(default_factory=ServerSettings)
    hall_of_fame: list = field(default_factory=list)
    log: list = field(default_factory=list)
    anas_daily: str = "done"
    bos_lessons: int = 6
    open_tables: int = 4  # from schema 3, also a card night's and one to drop in on


CONTENTS = {
    "schema-1-snapshot-1": Contents(
        guild=1456074443980800021,
        ana=1456074443980800025,
        wallets=[883, 623, 694, 800],
        chips={"Bo": 1164, "Ana": 1096, "Di": 893, "Cy": 847},
        ever={"Bo": 164, "Ana": 96, "Di": -107, "Cy": -153},
        season={"Bo": 164, "Ana": 96, "Di": -107, "Cy": -153},
        wins={"Ana": 2, "Bo": 1, "Cy": 0, "Di": 0},
        anas_games=[(1, None, None), (1, None, None), (3, 1, 163), (3, 1, 20)],
        anas_poker={"hands": 4, "showdowns": 3, "won": 3, "best_pot": 135, "best_hand": 7125653},
    ),
    "schema-2-snapshot-1": Contents(
        guild=1456074443980800029,
        ana=1456074443980800033,
        wallets=[917, 663, 795, 800],
        chips={"Di": 1241, "Ana": 1170, "Mo": 1000, "Bo": 876},  # Cy has been struck
        ever={"Di": 241, "Ana": 100, "Bo": -154},
        season={"Di": 241, "Ana": -47, "Bo": -87},
        wins={"Ana": 1, "Bo": 1, "Di": 0},
        anas_games=[(1, None, None), (1, None, None), (3, 1, 172), (3, 3, -25)],
        anas_poker={"hands": 4, "showdowns": 2, "won": 3, "best_pot": 170, "best_hand": 6985828},
        settings=ServerSettings(gift_cap=200, max_ante=50),
        hall_of_fame=[[("Ana", 147), ("Bo", -67)]],
        log=["lost on purpose", "new year", "best loser", "card night"],
        anas_daily="daily_claimed",
    ),
    "schema-3-snapshot-2": Contents(
        guild=1456074443980800032,
        ana=1456074443980800036,
        wallets=[915, 635, 825, 800],
        chips={"Ana": 1215, "Mo": 1000, "Ed": 1000} | {f"Guest {n}": 1000 for n in range(1, 8)},
        ever={"Ana": 145, "Di": -5, "Bo": -85},
        season={"Bo": 10, "Ana": 0, "Di": -5},
        wins={"Ana": 1, "Bo": 0, "Di": 0},
        anas_games=[(1, None, None), (2, None, None), (3, 1, 170), (3, 3, -25)],
        anas_poker={"hands": 4, "showdowns": 2, "won": 3, "best_pot": 225, "best_hand": 8668232},
        hall_of_fame=[[("Ana", 145), ("Bo", -95)]],
        log=["lost on purpose", "new year", "best loser", "card night"],
        anas_daily="daily_claimed",
        bos_lessons=7,
        open_tables=6,
        settings=ServerSettings(gift_cap=200, max_ante=50),
    ),
}


CONTENTS["schema-4-snapshot-3"] = replace(
    CONTENTS["schema-3-snapshot-2"],
    guild=1456074443980800033,
    ana=1456074443980800037,
    wallets=[688, 798, 889, 800],
    chips={
        "Ana": 1053,
        "Bo": 1053,
        "Ed": 1005,
        "Mo": 1000,
        "Guest 1": 1000,
        "Guest 2": 1000,
        "Guest 3": 1000,
        "Guest 4": 1000,
        "Guest 5": 1000,
        "Guest 6": 1000,
    },
    ever={"Bo": 23, "Ed": 5, "Flo": -5, "Di": -15, "Ana": -17},
    season={"Ana": 65, "Ed": 5, "Flo": -5, "Di": -15, "Bo": -45},
    wins={"Ana": 1, "Bo": 1, "Di": 0, "Ed": 0, "Flo": 0},
    anas_games=[(1, None, None), (1, None, None), (3, 3, -97), (3, 1, 15)],
    anas_poker={"hands": 4, "showdowns": 2, "won": 1, "best_pot": 125, "best_hand": 7125654},
    hall_of_fame=[[]],
    bos_lessons=7,
    open_tables=6,
)


@pytest.fixture(params=sorted(path.stem for path in HERE.glob("*.sql")))
def name(request):
    return request.param


@pytest.fixture
def old_url(name, tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as database:
        database.executescript((HERE / f"{name}.sql").read_text(encoding="utf-8"))
    return f"sqlite:///{tmp_path}/old.db"


@pytest.fixture(params=["upgraded", "copied to postgres"])
async def club(request, old_url, tmp_path):
    in_place = request.param == "upgraded"
    async with empty_database("sqlite" if in_place else "postgres", tmp_path) as url:
        if not in_place:
            assert (await copy(old_url, url, lambda *progress: None)).ok
        repo, clock = await open_repository(old_url if in_place else url), HandClock()
        clock.time = 1_767_230_000.0  # an hour or so after the evening
        yield Club(repo, clock)
        await repo.close()


def test_the_current_formats_have_a_dump():
    current = HERE / f"schema-{schema.latest_version()}-snapshot-{snapshot.FORMAT}.sql"
    assert current.exists(), "run `python -m tests.stored.capture`, and add to CONTENTS"


async def test_it_can_be_audited_without_being_upgraded(old_url, name):
    repo = await open_repository(old_url, create=False, migrate=False)
    books = await audit(repo)
    await repo.close()
    assert (books.problems, books.open_tables) == ((), CONTENTS[name].open_tables)


async def test_its_finished_games_are_rated(club, name):
    repo = club.repo
    await rate_old_games(repo, Shards())
    closed = await repo.database.fetch("SELECT id FROM tables WHERE is_open = 0")
    for (table_id,) in closed:
        rated = {meeting.user_id for meeting in await repo.ratings.in_game(table_id)}
        assert rated == set(table_result(snapshot.load(await repo.tables.load(table_id))))
    [(games,)] = await repo.database.fetch("SELECT COUNT(DISTINCT game_id) FROM meetings")
    assert games == (0 if name < "schema-3" else 3)  # the earliest have only short games
    assert await repo.ratings.servers_behind(Shards()) == [] and (await audit(repo)).ok


async def test_it_opens_with_everything_in_it(club, name):
    repo, held = club.repo, CONTENTS[name]
    guild, ana = held.guild, held.ana

    async def board(by, period):
        rows = (await repo.rankings.board(Ranking(guild, by, ALL, period), ana)).page.rows
        return {row.name: row.value for row in rows}

    assert [(await repo.ledger.funds(guild, ana + n)).wallet for n in range(4)] == held.wallets
    assert (await repo.statements.page(guild, ana)).rows[0].balance == held.wallets[0]
    wants = await repo.members.preferences(ana + 1)
    assert (wants.hands_by_dm, wants.language, len(wants.lessons)) == (True, "es", held.bos_lessons)
    assert await board(Measure.CHIPS, ALL) == held.chips
    assert await board(Measure.NET, ALL) == await board(Measure.NET, "2026-W01") == held.ever
    assert await board(Measure.NET, SEASON) == held.season
    assert await board(Measure.WINS, ALL) == held.wins
    seasons = (await repo.seasons.hall_of_fame(guild)).rows
    assert [[(row.name, row.value) for row in s.podium] for s in seasons] == held.hall_of_fame
    games = (await repo.history.page(guild, ana)).rows
    assert [(game.hands, game.place, game.net) for game in games] == held.anas_games
    stats = await statistics(repo, guild, ana, practice=False)
    assert stats.figures["poker-roulette"] == held.anas_poker
    assert stats.winnings[-1][1] == held.ever["Ana"]
    assert await settings_of(repo, guild) == held.settings
    assert [action.reason for action in (await repo.actions.page(guild)).rows] == held.log
    assert await outcome(club.wallets.claim(guild, ana)) == held.anas_daily
    assert await repo.servers.removals() == {guild: None}


async def finish(club, table_id):
    table = await club.play_on(table_id, until=lambda t: t.settings.drop_in and t.match.number > 2)
    if table.is_active:
        assert sum(map(bool, table.match.stacks)) == 3  # the one who waited has been dealt in
        for guest in table.guests:
            table = await club.tables.apply(table_id, play.leave, guest.player.user_id)
    return await club.leave_to_the_clock(table)


async def test_its_open_games_finish_and_every_game_replays_and_verifies(club, name):
    repo, held = club.repo, CONTENTS[name]
    rows = await repo.tables.unfinished(Shards())
    tables = [await finish(club, row.id) for row in rows]
    assert len(tables) == held.open_tables
    assert [t.ending for t in tables] == [
        "deserted" if t.settings.drop_in else "finished" for t in tables
    ]
    for night in await open_nights(repo, held.guild):
        await Hall(club).play_out(night)
    books = await audit(repo)
    assert (books.problems, books.at_tables, books.in_wallets) == ((), 0, books.granted)

    verifier = Verifier()
    for played in await repo.history.games(held.guild, held.ana):
        game = await PastGame.of(repo, held.guild, held.ana, played.table_id)
        assert (await game.replay(1)).steps[-1].result
        async for line in game.lines():
            verifier.check(json.loads(line))
    assert len(verifier.commitments) == 6


async def test_its_card_night_is_finished_from_the_middle(club, name):
    nights = await open_nights(club.repo, CONTENTS[name].guild)
    if name.startswith(("schema-1-", "schema-2-")):
        assert nights == []
        return
    [night] = nights
    assert (len(night.rounds), [table.is_scored for table in night.tables]) == (2, [True, False])
    assert (len(night.entrants), night.pool) == (7, 140)

    night = await Hall(club).play_out(night)
    recounted, stored = await recounted_and_stored(club.repo.database.fetch, night.id)
    assert recounted == stored and sum(len(table.entrants) for table in night.tables) == 7
    for user_id, (_, _, prize) in recounted.items():
        assert (await club.repo.ledger.funds(night.guild_id, user_id)).wallet == 980 + prize


@pytest.mark.parametrize("name", [name for name in CONTENTS if name >= "schema-4"])
async def test_its_practice_and_its_duel_go_on_and_verify(club, name, quick_experts):
    bo, cy = (CONTENTS[name].ana + n for n in (1, 2))
    attempts = Attempts(club.repo, club.clock)
    [duel] = await Duels(attempts).open_for(cy, None)
    for key, user_id in ((await club.repo.deal_sets.practice(bo, None, None), bo), (duel.id, cy)):
        begun = await attempts.find(key, user_id)
        assert len(begun.attempt.hands) == 1
        assert await verified(await play_out(attempts, begun), club.clock.now()) == HANDS
    assert (await club.repo.duels.find(duel.id)).ending == "played"
