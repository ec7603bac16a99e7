"""After weeks of seeded play, all that the club shows equals a recount from ledger and records."""

import json
from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from itertools import accumulate, product

from bot.club.sources import sources
from bot.club.statistics import statistics
from bot.club.wallets import DAY
from bot.games.catalog import GAMES
from bot.tables import play
from storage.records import Cause
from storage.stores.rankings import Measure, Ranking
from tests.club.rating.games import earn_places
from tests.harness import EVERYONE, GUILD, OTHER_GUILD, in_hand, outcome

PLAYERS = EVERYONE[:6]


@dataclass(frozen=True)
class Result:
    user: int
    game: str
    practice: bool
    at: float
    net: int = 0
    games: int = 0
    wins: int = 0


async def play_for_weeks(club):
    """Returns each table as it was left, and when the season was closed."""
    rng, tables = club.rng, []
    await club.moderator().configure(lambda s: replace(s, gift_cap=500, starting_chips=5000))
    await club.play(PLAYERS[:2], "poker-roulette", guild=OTHER_GUILD)
    for number in range(36):
        club.clock.time += DAY / 2
        members, game = rng.sample(PLAYERS, rng.randint(2, 4)), list(GAMES)[number % 2]
        options = {"computers": int(number % 5 == 0), "ante": rng.choice((5, 20))}
        seated = members[:1] if number % 15 == 0 else members
        table = await club.play(seated, game, in_hand(2), **options)
        club.clock.time += 60
        if table.is_active and number % 7 == 3:
            table = await club.tables.void(table.id)
        elif table.is_active and number < 33:
            if number % 3 == 0 and number != 15:
                leaver = table.players[(table.match.dealer + 1) % len(seated)]
                await club.tables.apply(table.id, play.leave, leaver.user_id)
            table = await club.play_on(table.id)
        tables.append(table)
        await outcome(club.wallets.claim(GUILD, members[0].id))
        await outcome(club.wallets.give(GUILD, members[0].id, members[1], str(number + 1)))
        await club.moderator().grant(members[1], "33")
        if number == 20:
            await earn_places(club.repo, GUILD, [m.id for m in PLAYERS[:4]], club.clock.now())
            await club.moderator().close_season()
            closed_at = club.clock.now()
            for member in PLAYERS:  # so that some games are read from their stored tallies
                await statistics(club.repo, GUILD, member.id, practice=False)
    return tables, closed_at


async def read_ledger(repo):
    return await repo.database.fetch(
        """SELECT a.owner, a.kind, a.table_id, t.cause, t.at, e.amount FROM entries e
           JOIN accounts a ON a.id = e.account_id JOIN transfers t ON t.id = e.transfer_id
           WHERE t.guild_id = $1 ORDER BY t.id""",
        GUILD,
    )


async def read_hands(repo, table):
    query = "SELECT at, record FROM hands WHERE table_id = $1 ORDER BY number"
    return [(at, json.loads(record)) for at, record in await repo.database.fetch(query, table.id)]


def results_of(table, ledger, hands):
    """Ranked winnings are the ledger's. Practice has no ledger, so it is the last stacks."""
    for seat, player in enumerate(table.players):
        if not player.is_human:
            continue
        result = Result(player.user_id, table.game.key, table.stakes.is_for_fun, hands[-1][0])
        if table.stakes.is_for_fun:
            held = table.match.final_chips(seat) + table.match.carried_by[seat]
            yield replace(result, net=held - 100)
        for owner, _, table_id, cause, at, amount in ledger:
            if (owner, table_id, cause) == (player.user_id, table.id, "hand"):
                yield replace(result, at=at, net=amount)
        if table.ending == "finished":
            stayed = [s for s, home in enumerate(table.match.taken_home) if home is None]
            to_beat, all_level = 100, False
            if table.stakes == "places":
                members = [s for s, other in enumerate(table.players) if other.is_human]
                stayed = [s for s in stayed if s in members]
                to_beat, all_level = 0, len({table.match.stacks[s] for s in members}) == 1
            best = max((table.match.stacks[s] for s in stayed), default=None)
            wins = seat in stayed and table.match.stacks[seat] == best > to_beat and not all_level
            yield replace(result, games=1, wins=wins)


def week(at):
    return datetime.fromtimestamp(at, UTC).strftime("%G-W%V")


async def check_board(repo, ranking, totals):
    for member in PLAYERS:
        board = await repo.rankings.board(ranking, member.id)
        listed = {row.user_id: row for row in board.page.rows}
        values = {user: row.value for user, row in listed.items()}
        assert +Counter(values) == +totals and -Counter(values) == -totals, ranking
        for row in listed.values():
            assert row.place == 1 + sum(value > row.value for value in values.values())
        assert board.own == listed.get(member.id)


async def check_boards(repo, results, closed_at):
    periods = {"": lambda at: True, "season": lambda at: at > closed_at}
    periods |= {w: lambda at, w=w: week(at) == w for w in {week(r.at) for r in results}}
    assert len(periods) >= 5
    for by, game, period, practice in product(("net", "wins"), ("", *GAMES), periods, (0, 1)):
        totals = Counter()
        for result in results:
            if game in ("", result.game) and periods[period](result.at):
                totals[result.user] += getattr(result, by) * (result.practice == practice)
        await check_board(repo, Ranking(GUILD, Measure(by), game, period, practice), totals)
    rated = [(m.id, (await repo.ratings.of(GUILD, m.id)).points) for m in PLAYERS[:3]]
    [season] = (await repo.seasons.hall_of_fame(GUILD)).rows
    assert [(row.user_id, row.value) for row in season.podium] == rated


def statement_of(user, ledger):
    stacks = Counter()
    for owner, kind, table_id, cause, at, amount in ledger:
        if (owner, kind) == (user, "wallet"):
            yield at, cause, amount
        elif (owner, kind) == (user, "seat"):
            stacks[table_id] += amount
            if not stacks[table_id] and cause in ("hand", "forfeit"):
                yield at, "cash_out", 0


async def check_statement(repo, user, ledger):
    own = list(statement_of(user, ledger))
    lines = []
    for number in range((await repo.statements.page(GUILD, user)).pages):
        lines += (await repo.statements.page(GUILD, user, number)).rows
    assert [(line.at, line.cause, line.amount) for line in reversed(lines)] == own
    assert [line.balance for line in reversed(lines)] == list(accumulate(n for *_, n in own))
    for line in lines:
        assert (line.game in GAMES) == (line.cause in ("buy_in", "cash_out", "refund"))
        assert bool(line.other_name) == (line.cause == "gift")
        assert line.reason == ("because" if line.cause == "grant" else "")


async def check_statistics(repo, user, practice, tables, hands, results):
    figures = defaultdict(lambda: defaultdict(list))
    for table in tables:
        if table.stakes.is_for_fun == practice and (seat := table.seat_of(user)) is not None:
            for _, record in hands[table.id]:
                for name, figure in table.game.records.tally(record, seat).items():
                    is_free_pot = name == "best_pot" and table.stakes == "places"
                    figures[table.game.key][name].append(0 if is_free_pot else figure)
    stats = await statistics(repo, GUILD, user, practice)
    assert stats.figures == {
        game: {name: (max if name.startswith("best_") else sum)(f) for name, f in named.items()}
        for game, named in figures.items()
    }
    own = [result for result in results if (result.user, result.practice) == (user, practice)]
    for game in ("", *figures) if own else ():
        for total in ("net", "games", "wins"):
            recount = sum(getattr(result, total) for result in own if game in ("", result.game))
            assert getattr(stats.standings[game], total) == recount
    assert [net for _, net in stats.winnings[-1:]] == ([sum(r.net for r in own)] if own else [])


async def test_every_board_statistic_and_statement_equals_a_recount(club):
    repo = club.repo
    tables, closed_at = await play_for_weeks(club)
    assert {table.ending for table in tables} == {"finished", "voided", None}
    assert {table.stakes for table in tables} == {"wallet", "practice", "places"}
    ledger = await read_ledger(repo)
    assert {"forfeit", "gift", "daily", "refund"} <= {cause for _, _, _, cause, _, _ in ledger}
    hands = {table.id: await read_hands(repo, table) for table in tables}
    results = [result for t in tables for result in results_of(t, ledger, hands[t.id])]

    await check_boards(repo, results, closed_at)
    held = Counter()
    for owner, *_, amount in ledger:
        held[owner] += amount * bool(owner)
    await check_board(repo, Ranking(GUILD, Measure.CHIPS), held)
    for member in PLAYERS:
        await check_statement(repo, member.id, ledger)
        for practice in (False, True):
            await check_statistics(repo, member.id, practice, tables, hands, results)
        won = sum(r.net for r in results if r.user == member.id and not r.practice)
        paid = await sources(repo, GUILD, member.id, Cause.HAND)
        assert abs(sum(source.chips for source in paid) - won) <= len(paid) / 2  # rounding
