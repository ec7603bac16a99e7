"""A member's games, and one hand of one of them step by step."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.club.alone.past import PastAttempt
from bot.club.alone.rivals import Versus
from bot.club.alone.stored import Mode, StoredAttempt
from bot.club.history import PastGame, Replay
from bot.games.catalog import CHALLENGE_GAME, GAMES
from bot.games.contract import AnyGame
from bot.games.scene import TableScene, Tone
from bot.locales.localizer import Localizer
from bot.locales.text import Fan, Signed, Text
from bot.pictures import table_picture
from cogs.club.screens.attempt import show_button
from cogs.club.screens.comparison import compare_button
from cogs.messaging.screen import (
    FELT,
    GOLD,
    SLATE,
    Button,
    Divider,
    Menu,
    Option,
    PictureHere,
    Row,
    Screen,
    lines,
    tap_id,
)
from cogs.screens.common import dotted, small, timestamp
from cogs.screens.lists import named, page_buttons, page_note, share_button, step_buttons
from cogs.screens.looking_back import review_button
from cogs.screens.table_text import table_text
from storage.records import UNPLACED
from storage.stores.duels import ANYONE
from storage.stores.history import Attempted, Played
from storage.stores.pages import Page, nearest_page, page_of

_MENU_OPTIONS = 25
_PAGE_CHARACTERS = 3_000  # a card's emoji alone takes about 30


@dataclass(frozen=True, slots=True)
class Replayed:
    """What a replay needs to know of its game, at a table or alone."""

    id: str
    game: AnyGame
    hands: int
    is_open: bool  # its hidden cards must stay hidden
    alone: StoredAttempt | None = None

    @classmethod
    def of(cls, past: PastGame | PastAttempt) -> "Replayed":
        if isinstance(past, PastGame):
            return cls(past.table.id, past.table.game, past.played.hands, past.played.is_open)
        stored, is_open = past.stored, not past.stored.is_over(past.now)
        return cls(stored.key, stored.deals.game, len(stored.attempt.hands), is_open, stored)

    @property
    def may_share(self) -> bool:
        """A hand cannot be shared while somebody else may yet play the same deals."""
        return not (self.is_open and self.alone and self.alone.mode is not Mode.PRACTICE)


def games_screen(
    page: Page[Played | Attempted], user_id: int, now: float, say: Localizer
) -> Screen:
    if not page.rows:
        return Screen((say("history-title"), say("history-empty")), SLATE)
    rows, options = [], []
    for number, played in enumerate(page.rows, 1):
        if isinstance(played, Played):
            key, result = played.table_id, _result(played, say)
            kind = say(_kind_of_free_game(played)) if played.practice else ""
        else:
            key, (result, kind) = played.key, _attempt(played, user_id, now, say)
        game = played.game or CHALLENGE_GAME.key
        game = say(f"{game}-name") if game in GAMES else game
        facts = dotted(say("lobby-hands", hands=played.hands), kind, timestamp(played.opened_at))
        rows += [dotted(f"`{number}.` **{game}**", result), small(facts)]
        options.append(Option(dotted(f"{number}. {game}", result), key))
    return Screen(
        (
            say("history-title"),
            lines(rows, page_note(page, say)),
            Menu(say("history-pick"), tap_id("history-pick"), tuple(options)),
            (
                *page_buttons(page, say, "history"),
                Button(say("button-nights"), tap_id("nights", 0)),
            ),
        ),
        SLATE,
    )


def replay_screen(
    game: Replayed, replay: Replay, step: int, say: Localizer, plain: Localizer
) -> Screen:
    """A step past either end stands for the nearest."""
    step, steps = nearest_page(step, len(replay.steps), 1)
    scene = replay.steps[step]
    own = lines(
        say("panel-cards", cards=Fan(replay.cards)) if replay.cards else "",
        small(say("history-discards", cards=replay.discards)) if replay.discards else "",
    )
    return Screen(
        (
            _step_title(game, replay.hand, step, steps, say),
            PictureHere(),
            table_text(scene, say),
            Divider(),
            lines(map(say, scene.result)),
            own,
            (
                *step_buttons(replay.hand, game.hands, step, steps, say, "replay", game.id),
                *([share_button(say, "hand", game.id, replay.hand, step)] * game.may_share),
            ),
            _hand_menu(game, replay.hand, say),
            _game_buttons(game, replay.hand, say),
            _back_to(game.alone, game.is_open, say) if game.alone else (),
            small(say("history-live-note" if game.may_share else "history-alone-note"))
            if game.is_open
            else "",
        ),
        GOLD if scene.result else FELT,
        table_picture(scene, plain),
    )


def public_replay_screen(
    game: Replayed,
    hand: int,
    scenes: Sequence[TableScene],
    step: int,
    say: Localizer,
    plain: Localizer,
) -> Screen:
    """A shared replay shows only what an onlooker saw."""
    step, steps = nearest_page(step, len(scenes), 1)
    scene = scenes[step]
    return Screen(
        (
            _step_title(game, hand, step, steps, say),
            PictureHere(table_text(scene, say)),
            lines(map(say, scene.result)),
        ),
        GOLD if scene.result else FELT,
        table_picture(scene, plain),
    )


def every_card_screen(
    game: Replayed, hand: int, story: list[Text], number: int, say: Localizer
) -> Screen:
    sheets: list[list[str]] = [[]]
    for line in map(say, story):
        if len(lines(sheets[-1], line)) > _PAGE_CHARACTERS:
            sheets.append([])
        sheets[-1].append(line)
    page = page_of(sheets, number, 1)
    back = Button(say("button-replay"), tap_id("replay", game.id, hand, 0))
    return Screen(
        (
            _title(game, hand, say),
            lines(*page.rows, page_note(page, say)),
            (*page_buttons(page, say, "every-card", game.id, hand), back),
        )
    )


def _attempt(played: Attempted, user_id: int, now: float, say: Localizer) -> tuple[str, str]:
    """Returns the attempt's result and its kind of game, in words."""
    is_over = played.ends_at is not None and now >= played.ends_at
    result = say("history-alone-unfinished" if is_over else "history-live")
    if played.score is not None:
        result = str(say.phrase(Signed(played.score)))
    if (duel := played.duel) is None:
        return result, say("history-practice" if played.game else "history-daily")
    rival, outcome = duel.rival_of(user_id), "drawn" if duel.has_result else "none"
    if duel.winner:
        outcome = "lost" if duel.winner is rival else "won"
    name = Text("duel-anyone") if rival.user_id == ANYONE else named(rival.name)
    ending = say("history-duel-result", result=outcome) if duel.ending else ""
    return dotted(ending, result), say("history-duel", member=name)


def _kind_of_free_game(played: Played) -> str:
    if played.at_night:
        return "history-night"
    return "history-with-computers" if played.counts else "history-practice"


def _result(played: Played, say: Localizer) -> str:
    if played.is_open:
        return say("history-live")
    if played.net is None:
        return say("history-voided")
    if played.place == UNPLACED:
        key = "history-took-over" if played.practice else "history-open-table"
        return say(key, net=Signed(played.net))
    if played.place is None:
        return dotted(say("history-voided"), str(say.phrase(Signed(played.net))))
    return say("history-result", place=played.place, net=Signed(played.net))


def _title(game: Replayed, hand: int, say: Localizer) -> str:
    which = say("hand-number-of", number=hand, length=game.hands)
    return f"### {dotted(say(f'{game.game.key}-name'), which)}"


def _step_title(game: Replayed, hand: int, step: int, steps: int, say: Localizer) -> str:
    return lines(_title(game, hand, say), small(say("history-step", step=step + 1, steps=steps)))


def _hand_menu(game: Replayed, hand: int, say: Localizer) -> Menu:
    """A long game lists this hand's neighbours, and enough others to get anywhere in a few taps."""
    last = game.hands
    numbers = set(range(1, last + 1))
    if last > _MENU_OPTIONS:
        far = {1 + n * (last - 1) // 9 for n in range(10)}
        numbers &= far | set(range(hand - 7, hand + 8))
    options = tuple(
        Option(say("history-hand", number=n), str(n), chosen=n == hand) for n in sorted(numbers)
    )
    return Menu(say("history-pick-hand"), tap_id("replay-pick", game.id), options)


def _game_buttons(game: Replayed, hand: int, say: Localizer) -> Row:
    games = Button(say("button-my-games"), tap_id("history", 0))
    if game.is_open:
        return (games,)
    review = Button(say("button-review"), tap_id("challenge-review", game.id))
    return (
        *([review if game.alone else review_button(game.id, say)] if game.game.evaluate else []),
        Button(say("button-every-card"), tap_id("every-card", game.id, hand, 0)),
        Button(say("button-download"), tap_id("records", game.id)),
        games,
    )


def _back_to(stored: StoredAttempt, is_open: bool, say: Localizer) -> Row:
    goes_on = is_open and not stored.attempt.is_finished
    label = say("button-alone-resume" if goes_on else "button-alone-scores")
    back = show_button(label, stored.key, Tone.GO if goes_on else Tone.PLAIN)
    return (
        (back,)
        if is_open
        else (compare_button(say("button-compare"), stored.key, Versus.BEST), back)
    )
