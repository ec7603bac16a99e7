"""The members. They know a table only as it was last shown, so they are often behind."""

import asyncio
from dataclasses import replace

from bot.games.catalog import GAMES
from bot.games.match import Terms
from bot.games.moves import Move
from bot.locales.refusal import Refused
from bot.tables import lobby, play, vacancies
from bot.tables.formats import drop_in
from bot.tables.prices import Price, price_for
from bot.tables.table import Player, Presence, TableSettings
from storage.errors import OutcomeUnknown, Unavailable
from tests.games.conformance import values_of
from tests.simulator.model import Tap

GUILDS = [number << 22 for number in range(1, 5)]
MEMBERS = range(1, 10)
CHANNELS = 3  # in each server


class Crowd:
    def __init__(self, simulation):
        self._simulation, self._random = simulation, simulation.random
        self._shown = {}
        self._asleep_until = {}  # by table and member
        self._past_moves = []
        self._at_lobby = {
            self._join: 30,
            self._start: 10,
            self._add_computers: 2,
            self._remove_computer: 1,
            self._play_for_chips: 2,
            self._leave: 3,
            self._abandon: 0.3,
            self._void: 0.3,
            self._nap: 0.1,
            self._change_stakes: 1,
            self._unseat: 0.5,
        }
        self._in_game = {
            self._move: 70,
            self._double_tap: 6,
            self._rival_moves: 4,
            self._repeat_old_move: 4,
            self._move_out_of_turn: 2,
            self._illegal_move: 1,
            self._race_the_clock: 0.5,
            self._plan: 4,
            self._auto_play: 0.5,
            self._come_back: 1,
            self._nap: 0.5,
            self._leave: 0.5,
            self._end_with_round: 1,
            self._join: 1.5,
            self._abandon: 0.1,
            self._void: 0.1,
        }
        self._coming_and_going = {
            self._join: 10,
            self._top_up: 4,
            self._sit_out: 2,
            self._leave: 2,
        }

    def see(self, table):
        if table.is_active:
            self._shown[table.id] = table
        else:
            self._shown.pop(table.id, None)

    def act(self):
        """A few things at one instant, and mostly at one table, where they can collide."""
        random = self._random
        if not self._shown or random.random() < 0.03:
            self._open()
            return
        table = random.choice(list(self._shown.values()))
        if self._asleep_until.get((table.id, None), 0) > self._simulation.clock.now():
            return
        actions = self._at_lobby if table.is_lobby else self._in_game
        if table.settings.drop_in:
            actions = (actions if table.match else {}) | self._coming_and_going
        count = random.choice((1, 1, 1, 1, 1, 2, 3))
        for action in random.choices(list(actions), list(actions.values()), k=count):
            action(table)

    def _open(self):
        random = self._random
        game, guild_id = random.choice(list(GAMES.values())), random.choice(GUILDS)
        buy_in = random.choice((10, 40, 100, 100, 450))
        rounds = random.choice((None, 1, 1, 2, 0))
        ante = buy_in // random.choice((2, 3) if rounds == 0 else (1, 3, 7, 10))
        options = {option.name: random.choice(values_of(option)) for option in game.options}
        terms = Terms(game.key, ante, buy_in, rounds, options)
        settings = TableSettings(terms, game.decks[0], turn_seconds=random.choice((10, 20, 60)))
        practice = random.random() < 0.2
        settings = replace(settings, drop_in=rounds == 0 and not practice and random.random() < 0.7)
        computers = ["casual"] * random.randint(1, game.most_players - 1) * practice
        place, host = (guild_id, guild_id + random.randrange(CHANNELS)), self._anyone()

        async def open_table(tables):
            table = await tables.open(*place, settings, host, computers)
            if practice:
                self._apply(table, Tap(host.user_id), lobby.start, host.user_id)

        self._send(guild_id, Tap(host.user_id), open_table)

    def _join(self, table):
        """A lobby, an open table, or a computer's seat, at the price that they were last shown."""
        player = self._anyone()
        price = price_for(table, player.user_id, self._simulation.clock.now()) or Price()
        self._apply(
            table, Tap(player.user_id, price=price.chips), vacancies.sit_down, player, str(price)
        )

    def _play_for_chips(self, table):
        price = Price.of(table.settings.terms)
        self._ask(table, self._mostly_host(table), lobby.play_for_chips, str(price))

    def _top_up(self, table):
        self._ask(table, self._someone_at(table), drop_in.top_up, self._random.choice((3, 1000)))

    def _sit_out(self, table):
        self._ask(table, self._someone_at(table), drop_in.sit_out)

    def _change_stakes(self, table):
        terms = table.settings.terms
        terms = replace(terms, buy_in=terms.buy_in + self._random.choice((-3, 5)))
        settings = replace(table.settings, terms=terms)
        self._ask(table, self._mostly_host(table), lobby.change_settings, settings)

    def _unseat(self, table):
        self._ask(table, self._mostly_host(table), lobby.unseat, self._someone_at(table))

    def _start(self, table):
        self._ask(table, self._mostly_host(table), lobby.start, self._random.random() < 0.1)

    def _add_computers(self, table):
        count = self._random.choice((1, 1, None))
        self._ask(table, self._mostly_host(table), lobby.add_computers, count)

    def _remove_computer(self, table):
        self._ask(table, self._mostly_host(table), lobby.remove_computer)

    def _leave(self, table):
        self._ask(table, self._someone_at(table), play.leave)

    def _end_with_round(self, table):
        self._ask(table, self._someone_at(table), play.end_with_round)

    def _plan(self, table):
        wanted = self._random.random() < 0.8
        if self._is_awake(table, user_id := self._someone_at(table)):
            self._ask(table, user_id, play.plan_safe_move, table.match.number, wanted)

    def _auto_play(self, table):
        self._ask(table, self._someone_at(table), play.set_auto_play, self._random.random() < 0.7)

    def _come_back(self, table):
        away = [player.user_id for player in table.players if player.presence is Presence.AWAY]
        self._ask(table, away[0] if away else self._someone_at(table), play.come_back)

    def _abandon(self, table):
        self._apply(table, Tap(0), play.abandon)

    def _void(self, table):
        self._send(table.guild_id, Tap(0), lambda tables: tables.void(table.id))

    def _nap(self, table):
        """One member looks away, or a whole lobby does."""
        who, longest = (None, 2000) if table.is_lobby else (self._someone_at(table), 300)
        waking = self._simulation.clock.now() + self._random.uniform(0, longest)
        self._asleep_until[table.id, who] = waking

    def _move(self, table):
        if tap := self._next_move(table):
            self._play(table, tap)

    def _double_tap(self, table):
        if tap := self._next_move(table):
            self._play(table, tap)
            self._play(table, replace(tap), delay=self._random.choice((0, 0, 0.2, 1)))

    def _rival_moves(self, table):
        for _ in range(3):
            self._move(table)

    def _repeat_old_move(self, table):
        if self._past_moves:
            table, tap = self._random.choice(self._past_moves[-40:])
            self._play(table, replace(tap, commits=0))

    def _move_out_of_turn(self, table):
        if tap := self._next_move(table):
            others = [user_id for user_id in MEMBERS if user_id != tap.user_id]
            self._play(table, replace(tap, user_id=self._random.choice(others)))

    def _illegal_move(self, table):
        if tap := self._next_move(table):
            self._play(table, replace(tap, move=replace(tap.move, number=-1)))
            self._play(table, replace(tap, move=Move("cheat")))

    def _race_the_clock(self, table):
        if tap := self._next_move(table):
            deadline = self._simulation.model.deadline_of(table)
            self._asleep_until[table.id, tap.user_id] = deadline
            self._play(table, tap, delay=deadline - self._simulation.clock.now())

    def _next_move(self, table):
        if (seat := table.to_act) is None or not (player := table.players[seat]).is_human:
            return None
        if not self._is_awake(table, player.user_id):
            return None
        kind = self._random.choice(("random", "casual"))
        move = table.game.decide(kind, table.match.view(seat), self._random)
        return Tap(player.user_id, table.turn, move)

    def _play(self, table, tap, delay=0):
        self._past_moves.append((table, tap))
        self._apply(table, tap, play.move, tap.user_id, tap.turn, tap.move, delay=delay)

    def _ask(self, table, user_id, step, *args):
        self._apply(table, Tap(user_id), step, user_id, *args)

    def _apply(self, table, tap, step, *args, delay=0):
        # Some members have their hand by DM, and Discord sends those taps to shard 0.
        by_dm = not table.is_lobby and tap.user_id % 3 == 1 and self._random.random() < 0.8
        guild_id = None if by_dm else table.guild_id
        self._send(guild_id, tap, lambda tables: tables.apply(table.id, step, *args), delay)

    def _send(self, guild_id, tap, request, delay=0):
        simulation = self._simulation
        if process := simulation.process_for(guild_id):
            process.spawn(self._serve(process, guild_id, tap, request, delay))

    async def _serve(self, process, guild_id, tap, request, delay):
        simulation, task = self._simulation, asyncio.current_task()
        if delay > 0:
            await simulation.clock.sleep(delay)
        await process.machine.running.wait()
        simulation.steps += 1
        simulation.model.taps[task], answer = tap, "unknown"
        try:
            await request(process.tables)
            answer = "done"
        except Refused as refusal:
            answer = "refused"
            simulation.model.counts[f"refused {refusal.reason}"] += 1
        except Unavailable as error:
            process.tables.outages.note_storage_failure_for(
                tap.user_id, guild_id
            )  # as the router does
            answer = "unknown" if isinstance(error, OutcomeUnknown) else "refused"
        finally:
            del simulation.model.taps[task]
            simulation.model.answered(tap, answer)

    def _anyone(self):
        user_id = self._random.choice(MEMBERS)
        return Player(user_id, f"member {user_id}", nonce=str(self._random.getrandbits(60)))

    def _someone_at(self, table):
        players = (*table.with_everyone_seated().players, *table.latecomers)
        return self._random.choice([each.user_id for each in players if each.is_human])

    def _mostly_host(self, table):
        return table.host_id if self._random.random() < 0.85 else self._random.choice(MEMBERS)

    def _is_awake(self, table, user_id):
        return self._asleep_until.get((table.id, user_id), 0) <= self._simulation.clock.now()
