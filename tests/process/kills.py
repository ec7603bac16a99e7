"""Kill, freeze and mislead the real process while people play, and check what it kept."""

import asyncio
import os
import tempfile
import time
from argparse import ArgumentParser
from collections import Counter, defaultdict
from contextlib import suppress
from pathlib import Path
from random import Random

from tests.process.books import Books
from tests.process.duellists import Duellists
from tests.process.news import Newsreader
from tests.process.players import PATIENCE, Game, Player, controls, table_id, tap
from tests.standin import BotProcess, Discord
from tests.storage.databases import empty_database
from tests.wording import says

TABLES = (("julepe", 5), ("julepe", 3), ("poker-roulette", 3), ("julepe", 2))
WITH_COMPUTERS = ("poker-roulette",)  # each for two friends and a latecomer
LONGEST_LIFE_SECONDS = 1.5
RETRY_SECONDS = 10
SHARE_KILLED_WHILE_STARTING = 0.05
SHARE_WITH_A_CLOCK_STEP = 0.25
SHARE_WITH_A_FREEZE = 0.1
# Most are just long enough to be noticed. The longest outlasts a turn.
FREEZE_SECONDS = (5, 5, 5, 5, 65)


class Witness(Player):
    """Remembers each move, and what the bot said to it."""

    def __init__(self, member, channel, seed):
        super().__init__(member, channel, seed)
        self.taps = []

    @property
    def choices(self):
        """With no other way left, they go all in."""
        return super().choices or (controls(self.panel, "sure", "move") if self.panel else [])

    def move(self, choice=None):
        self.taps.append(super().move(choice))
        return self.taps[-1]


class Regulars(Game):
    """Friends who play game after game, picking up from whatever the channel shows."""

    start_button = "start"

    def __init__(self, channel, members, command, seed):
        super().__init__(channel, ())
        self.players = [Witness(member, channel, seed) for member in members]
        self._command, self._starters = command, self.players

    async def play_on(self, new_games):
        host = self.players[0].member
        while True:
            if self.table is None or self.is_over:
                if not new_games:
                    return
                rounds = 3 if len(self.players) == 2 else 1  # long enough for two to be rated
                await host.slash(self.channel, self._command, ante=2, buy_in=20, rounds=rounds)
                await self._until_or_retry(lambda: self.table and not self.is_over)
            elif controls(self.table, "join"):
                for player in self._starters:
                    if player.member.name not in self.table.text:
                        await tap(player.member, self.table, "join").shown(PATIENCE)
                if await self._until_or_retry(self._all_are_seated):
                    await tap(host, self.table, self.start_button)
                    await self._until_or_retry(lambda: not controls(self.table, "join"))
            else:
                await asyncio.gather(*map(self._wake, self.players))
                await self.play_out(within=5 * PATIENCE, think=0.05)

    def _all_are_seated(self):
        names = (player.member.name for player in self._starters)
        may_start = controls(self.table, self.start_button)
        return may_start and all(name in self.table.text for name in names)

    async def _until_or_retry(self, predicate):
        """A request that a freeze catches in the database is refused, and must be made again."""
        with suppress(TimeoutError):
            return await self.until(predicate, RETRY_SECONDS)

    async def _wake(self, player):
        if player.panel and table_id(player.panel) == self.id:
            await player.refresh()
        else:
            await player.ask_for_cards(self.table)


class TwoAndALatecomer(Regulars):
    """Two start each game with computers, and the third asks for one of their seats."""

    start_button = "fill-start"

    def __init__(self, channel, members, command, seed):
        super().__init__(channel, members, command, seed)
        *self._starters, self.latecomer = self.players
        self.promised = set()  # the tables at which they were told that they would have a seat

    async def _wake(self, player):
        table = self.table
        if player is not self.latecomer or not controls(table, "sit"):
            await super()._wake(player)
        elif says(await tap(player.member, table, "sit").shown(PATIENCE), "panel-latecomer"):
            self.promised.add(table_id(table))


async def check_seats(books, log, game):
    """A seat that was promised is asked for once, and is theirs from the very next deal."""
    taken = 0
    for promised in game.promised:
        steps = [step["what"] for step in log if step["table"] == promised]
        steps = steps[steps.index("start") :]
        assert steps.count("sit_down") == 1, f"table {promised} lost or doubled a latecomer"
        hand = 2 + steps[: steps.index("sit_down")].count("next_hand")
        table = await books.table(promised)
        takeovers = [player.takeover.hand for player in table.players if player.takeover]
        computers_left = any(not table.players[seat].is_human for seat in table.match.with_chips)
        if takeovers or (table.match.number >= hand and computers_left):
            assert takeovers == [hand], f"table {promised} seated its latecomer at {takeovers}"
            taken += 1
    return taken


def was_acknowledged(interaction):
    """Whether the panel was redrawn in answer, with neither a refusal nor a question."""
    if interaction.message is not interaction.source:
        return False
    shown_at = interaction.sent_at + interaction.shown_seconds
    answer = [each for each in interaction.message.history if each.at <= shown_at][-1]
    is_refusal = any(line.startswith("> ") for line in answer.text.splitlines())
    return not is_refusal and not says(answer, "panel-all-in")


def is_stored_as(interaction, move):
    *_, action, cards, number = interaction.name.split(":")
    return move == {"action": action, "cards": cards.split(), "number": int(number)}


async def check(books, games):
    """No chip made or lost, each acknowledged move stored, and nothing stored unasked."""
    sent = defaultdict(list)
    taps = [each for game in games for player in game.players for each in player.taps]
    answered = list(filter(was_acknowledged, taps))
    acknowledged = set(map(_turn, answered))
    await books.audit()
    log = await books.log()
    for interaction in (each for game in games for player in game.players for each in player.taps):
        sent[_turn(interaction)].append(interaction)
    stored = {(step["table"], step["turn"]): step["move"] for step in log if step["what"] == "move"}
    for interaction in answered:
        assert is_stored_as(interaction, stored.get(_turn(interaction))), f"{interaction} was lost"
    for turn, move in stored.items():
        assert any(is_stored_as(each, move) for each in sent[turn]), f"nobody made {move} at {turn}"
    assert not [step for step in log if step["what"] == "time_out"]
    with_computers = (game for game in games if isinstance(game, TwoAndALatecomer))
    return {
        "seats taken": sum([await check_seats(books, log, game) for game in with_computers]),
        "games": len({step["table"] for step in log}),
        "games rated": await books.rated_games(),
        "moves acknowledged": len(acknowledged),
        "moves stored but never acknowledged": len(stored) - len(acknowledged),
        "taps that stored nothing": sum(map(len, sent.values())) - len(stored),
    }


def _turn(interaction):
    _, table, turn, *_ = interaction.name.split(":")
    return table, int(turn)


async def unsettle(bot, random, tally):
    """Perhaps set its clock or freeze it. Returns whether it did."""
    steps = random.random() < SHARE_WITH_A_CLOCK_STEP
    freezes = random.random() < SHARE_WITH_A_FREEZE
    if steps:
        bot.step_clock(random.choice((-3600, -90, 90, 3600)))
        tally["clock steps"] += 1
    if freezes:
        seconds = random.choice(FREEZE_SECONDS)
        with bot.frozen():
            await asyncio.sleep(seconds)
        tally[f"freezes of {seconds} s"] += 1
    return steps or freezes


async def kill_under_play(
    url, kills, seed=0, tables=TABLES, with_computers=WITH_COMPUTERS, report=lambda line: None
):
    random, books, tally = Random(seed), Books(url), Counter()
    async with Discord(check_schema=False) as discord:
        discord.answer_within = PATIENCE
        server, games = discord.add_server(), []
        kinds = [(Regulars, *table) for table in tables]
        for kind, command, seats in kinds + [(TwoAndALatecomer, c, 3) for c in with_computers]:
            members = [server.add_member(f"t{len(games)}seat{seat}") for seat in range(seats)]
            games.append(kind(server.add_channel(), members, command, seed))

        duellists = Duellists(
            server.add_channel(), [server.add_member(n) for n in ("du", "el")], seed
        )
        everyone, news = [*games, duellists], Newsreader(discord, books)

        async with BotProcess(discord, database_url=books.url) as bot:
            await news.set_up()
            while tally["kills under play"] < kills:
                async with asyncio.TaskGroup() as group:
                    playing = [group.create_task(game.play_on(new_games=True)) for game in everyone]
                    await _until_a_move(discord, [duellists])
                    await _until_a_move(discord, games)
                    await news.until_in_trouble()
                    if await unsettle(bot, random, tally):
                        await _until_a_move(discord, games)
                    await asyncio.sleep(random.uniform(0, LONGEST_LIFE_SECONDS))
                    for task in playing:
                        task.cancel()
                    await bot.kill()
                tally["kills under play"] += 1
                if random.random() < SHARE_KILLED_WHILE_STARTING:
                    await bot.start(ready=False)
                    await asyncio.sleep(random.uniform(0, 2))
                    await bot.kill()
                    tally["kills while starting"] += 1
                await news.end_a_day(is_last=tally["kills under play"] == kills)
                await bot.start(within=PATIENCE)
                report(f"{dict(tally)} {await check(books, games)}")

            await asyncio.gather(*(game.play_on(new_games=False) for game in everyone))
            final = await books.audit()
            members = sum(len(game.players) for game in (*everyone, news))
            assert (final.open_tables, final.in_wallets) == (0, 1_000 * members)
            assert "Incident" not in bot.log
            assert not discord.traffic.violations
            posts = await duellists.check(books) | await news.check()
            return dict(tally) | await check(books, games) | posts


async def _until_a_move(discord, games):
    before = sum(game.moves for game in games)
    await discord.until(lambda: sum(game.moves for game in games) > before, PATIENCE)


async def _long_run(kind, kills, seed):
    with tempfile.TemporaryDirectory() as scratch:
        async with empty_database(kind, Path(scratch)) as url:
            return await kill_under_play(url, kills, seed, report=print)


if __name__ == "__main__":
    parser = ArgumentParser(prog="python -m tests.process.kills", description=__doc__)
    parser.add_argument("--kills", type=int, default=10)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument(
        "--database",
        metavar="URL",
        help="a PostgreSQL server on which to create and drop a database (default: SQLite)",
    )
    options, started = parser.parse_args(), time.monotonic()
    if options.database:
        os.environ["TEST_DATABASE_URL"] = options.database
    kind = "postgres" if options.database else "sqlite"
    result = asyncio.run(_long_run(kind, options.kills, options.seed))
    for name, count in result.items():
        print(f"{count:>8,}  {name}")
    print(f"No chip, move or post is lost or doubled. {time.monotonic() - started:.0f} s")
