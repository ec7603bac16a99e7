"""Friends at one table. They know only what Discord shows them."""

import asyncio
import itertools
import random
import re
import time
from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field

from discord import ButtonStyle

from benchmarks.trail import Edit, Tap, Trail
from tests.standin import Discord, Impossible, Unanswered
from tests.standin.interactions import Interaction
from tests.standin.members import Member
from tests.standin.messages import Message

TURN_SECONDS = 600
PATIENCE_SECONDS = 60
TABLES_PER_SERVER = 5
FULL_TABLES = {"julepe": 6, "poker-roulette": 5}
NAMES = ("Ana", "Bruno", "Carmen", "Diego", "Elena", "Félix")
_DEADLINE = re.compile(r"<t:(\d+):R>")
_AWAITED = re.compile(rf"⏳.*?((?:{'|'.join(NAMES)}) \d+)")
# Mostly staying in and calling, so that hands are played out. Nobody goes all in.
_LIKING = {ButtonStyle.success: 8, ButtonStyle.secondary: 2, ButtonStyle.primary: 0.7}


@dataclass
class Tally:
    moves: int = 0
    games: int = 0
    stuck: list[str] = field(default_factory=list)
    hand_lags: list[float] = field(default_factory=list)
    table_lags: list[float] = field(default_factory=list)
    written: Counter[str] = field(default_factory=Counter)
    pictured: Counter[str] = field(default_factory=Counter)


@dataclass(frozen=True)
class Turn:
    number: int
    trail: Trail
    member: Member
    panel: Message
    shown_at: float


class Club:
    """Hands each message to the party in whose channel it is."""

    def __init__(self, discord: Discord) -> None:
        self.discord = discord
        self.tally = Tally()
        self.parties: dict[int, Party] = {}
        self.numbers = itertools.count(1)
        self._server = None
        discord.on_message(self._seen)

    def add_party(self, game: str, seats: int, **options: object) -> "Party":
        if len(self.parties) % TABLES_PER_SERVER == 0:
            self._server = self.discord.add_server()
        party = Party(self, self._server.add_channel(), game, seats, options)
        self.parties[party.channel.id] = party
        return party

    def add_full_table(self, games: tuple[str, ...] = tuple(FULL_TABLES), **options) -> "Party":
        """Of each of the games in turn."""
        game = games[len(self.parties) % len(games)]
        return self.add_party(game, FULL_TABLES[game], **options)

    def _seen(self, change: str, message: Message) -> None:
        if change != "delete" and (party := self.parties.get(message.channel.id)):
            party.see(message)


class Party:
    def __init__(self, club: Club, channel, game: str, seats: int, options: dict) -> None:
        self.club, self.channel, self.game, self.seats = club, channel, game, seats
        self.options = {"ante": 1, "buy_in": 200, "turn_seconds": TURN_SECONDS, **options}
        self.rng = random.Random(len(club.parties))
        self.locale = self.rng.choice(["en-US", "es-ES"])
        self.board: Message | None = None
        self.turn: Turn | None = None
        self.is_over = False
        self.unshown: list[float] = []  # when the moves were made that the table lacks
        self.trails: dict[str, Trail] = defaultdict(Trail)  # by table
        self.taps = 0
        self._played = -1
        self.gather()

    def gather(self) -> None:
        """New people take the seats."""
        server, number = self.channel.server, next(self.club.numbers)
        names = (f"{name} {number}" for name in NAMES[: self.seats])
        self.members = [server.add_member(name, locale=self.locale) for name in names]

    async def sit_down(self) -> None:
        """Open a table, by Play again if there has been one, and deal."""
        host, *guests = self.members
        if self.is_over:
            opening = self._press(host, "again")
        else:
            opening = host.slash(self.channel, self.game, **self.options)
        self.is_over, self.turn, self._played = False, None, -1
        await opening.shown(PATIENCE_SECONDS)
        # On a busy machine the first thing shown may be a deferral's filler.
        await self.channel.until(lambda: self._button("join"), PATIENCE_SECONDS)
        for guest in guests:
            await self._press(guest, "join").shown(PATIENCE_SECONDS)
        await self._press(host, "start").shown(PATIENCE_SECONDS)

    async def next_turn(self) -> Turn | None:
        """Wait until somebody's panel asks for a move. None at the podium."""
        await self.channel.until(lambda: self.turn or self.is_over, PATIENCE_SECONDS)
        return None if self.is_over else self.turn

    async def move(self) -> Interaction:
        turn, tally = self.turn, self.club.tally
        self.turn, self._played, self.taps = None, turn.number, self.taps + 1
        turn.trail.taps.append(Tap(time.monotonic(), turn.number, turn.member.name))
        turn.trail.on_turn = None
        self.unshown.append(time.time())
        tap = self._choose(turn)
        await tap.shown(PATIENCE_SECONDS)
        if not tap.message.text.startswith("> "):  # how a panel says that a tap was refused
            tally.moves += 1
            tally.hand_lags.append(tap.shown_seconds)
        return tap

    async def play(self, beat: Callable[[Turn], Awaitable[None]]) -> None:
        """Game after game, each move when `beat` allows. The stand-in counts the unanswered."""
        try:
            while True:
                if (turn := await self.next_turn()) is None:
                    await self.sit_down()
                    continue
                await beat(turn)
                if self.turn and self.turn.number == turn.number:
                    with suppress(Unanswered):
                        await self.move()
        except (TimeoutError, Unanswered, Impossible) as error:
            self.club.tally.stuck.append(f"a table got stuck: {str(error)[:300]}")

    def see(self, message: Message) -> None:
        ids = [button.custom_id.split(":") for button in message.buttons if button.custom_id]
        taps = {name: arguments for name, *arguments in ids}
        if not message.ephemeral:
            if not taps.keys().isdisjoint({"join", "rules", "again"}):
                self.board = message
                self._see_board(message, taps)
        elif "refresh" in taps:
            self._see_panel(message, taps)

    def _see_panel(self, panel: Message, taps: dict[str, list[str]]) -> None:
        member, now = self.channel.server.members[panel.viewer_id], time.monotonic()
        trail, awaited = self.trails[taps["refresh"][0]], _AWAITED.search(panel.text)
        number = int(taps["move"][1]) if "move" in taps else None
        is_on_turn = bool(_moves(panel))
        # In the lobby, and for a player who is out, a panel is a line of text and no more.
        has_rules = "rules" in taps or "table-rules" in taps
        follows_game = is_on_turn or has_rules or bool(panel.files)
        trail.edits[member.name].append(Edit(now, number, awaited and awaited[1], follows_game))
        self._count("turn" if is_on_turn else "off turn" if follows_game else "no cards", panel)
        if not is_on_turn:
            if self.turn and self.turn.panel is panel:
                self.turn = None  # the bot made a move that left no choice
        elif number > (self.turn.number if self.turn else self._played):
            self.turn, trail.on_turn = Turn(number, trail, member, panel, now), member.name

    def _see_board(self, board: Message, taps: dict[str, list[str]]) -> None:
        if "join" in taps:
            return
        self._count("table", board)
        if "again" in taps and not self.is_over:
            self.is_over = True
            self.club.tally.games += 1
        # The countdown, to the nearest second, tells when the turn that is shown began.
        deadline, now = _DEADLINE.search(board.text), time.time()
        shows = int(deadline[1]) - self.options["turn_seconds"] + 0.5 if deadline else now
        self.club.tally.table_lags += [now - at for at in self.unshown if at <= shows]
        self.unshown = [at for at in self.unshown if at > shows]

    def _count(self, kind: str, message: Message) -> None:
        self.club.tally.written[kind] += 1
        self.club.tally.pictured[kind] += bool(message.files)

    def _press(self, member: Member, tap: str) -> Interaction:
        return member.click(self.board, custom_id=self._button(tap))

    def _button(self, tap: str) -> str | None:
        ids = (button.custom_id for button in self.board.buttons) if self.board else ()
        return next((each for each in ids if each.startswith(f"{tap}:")), None)

    def _choose(self, turn: Turn) -> Interaction:
        member, panel, moves = turn.member, turn.panel, _moves(turn.panel)
        if panel.selects and self.rng.random() < 0.7:
            return member.select(panel, *list(panel.selects[0].options)[-2:])
        [move] = self.rng.choices(moves, [_LIKING[ButtonStyle(move.style)] for move in moves])
        return member.click(panel, custom_id=move.custom_id)


def _moves(panel: Message) -> list:
    return [
        button
        for button in panel.buttons
        if not button.disabled
        and button.custom_id.startswith("move:")
        and button.style != ButtonStyle.danger.value
    ]


async def each_of(parties: list[Party], work: Callable[[Party], Awaitable], at_once: int) -> None:
    waiting = iter(parties)

    async def worker() -> None:
        for party in waiting:
            await work(party)

    await asyncio.gather(*(worker() for _ in range(at_once)))
