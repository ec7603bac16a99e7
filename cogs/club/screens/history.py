"""A member's games, and one hand of one of them step by step."""

from collections.abc import Sequence

from bot.club.history import PastGame, Replay
from bot.games.catalog import GAMES
from bot.games.scene import TableScene, Tone
from bot.locales.localizer import Localizer
from bot.locales.text import Fan, Signed, Text
from bot.pictures import table_picture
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
from cogs.screens.common import dotted, game_name, small, timestamp
from cogs.screens.lists import page_buttons, page_note, share_button
from cogs.screens.looking_back import review_button
from cogs.screens.table_text import table_text
from storage.records import UNPLACED
from storage.stores.history import Played
from storage.stores.pages import Page, nearest_page

_MENU_OPTIONS = 25
_PAGE_CHARACTERS = 3_000  # a card's emoji alone takes about 30


def games_screen(page: Page[Played], say: Localizer) -> Screen:
    if not page.rows:
        return Screen((say("history-title"), say("history-empty")), SLATE)
    rows, options = [], []
    for number, played in enumerate(page.rows, 1):
        game = say(f"{played.game}-name") if played.game in GAMES else played.game
        result = _result(played, say)
        facts = dotted(
            say("lobby-hands", hands=played.hands),
            say(_kind_of_free_game(played)) if played.practice else "",
            timestamp(played.opened_at),
        )
        rows += [dotted(f"`{number}.` **{game}**", result), small(facts)]
        options.append(Option(dotted(f"{number}. {game}", result), played.table_id))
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
    game: PastGame, replay: Replay, step: int, say: Localizer, plain: Localizer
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
                *_steps(game, replay.hand, step, steps, say),
                share_button(say, "hand", game.table.id, replay.hand, step),
            ),
            _hand_menu(game, replay.hand, say),
            _ways_out(game, replay.hand, say),
            small(say("history-live-note")) if game.played.is_open else "",
        ),
        GOLD if scene.result else FELT,
        table_picture(scene, plain),
    )


def public_replay_screen(
    game: PastGame,
    hand: int,
    scenes: Sequence[TableScene],
    step: int,
    say: Localizer,
    plain: Localizer,
) -> Screen:
    """It is given nobody's own cards, only what an onlooker saw."""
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
    game: PastGame, hand: int, story: list[Text], number: int, say: Localizer
) -> Screen:
    sheets: list[list[str]] = [[]]
    for line in map(say, story):
        if len(lines(sheets[-1], line)) > _PAGE_CHARACTERS:
            sheets.append([])
        sheets[-1].append(line)
    number, pages = nearest_page(number, len(sheets), 1)
    page = Page(tuple(sheets[number]), number, pages)
    back = Button(say("button-replay"), tap_id("replay", game.table.id, hand, 0))
    return Screen(
        (
            _title(game, hand, say),
            lines(page.rows, page_note(page, say)),
            (*page_buttons(page, say, "every-card", game.table.id, hand), back),
        )
    )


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


def _title(game: PastGame, hand: int, say: Localizer) -> str:
    which = say("hand-number-of", number=hand, length=game.played.hands)
    return f"### {dotted(say(game_name(game.table)), which)}"


def _step_title(game: PastGame, hand: int, step: int, steps: int, say: Localizer) -> str:
    return lines(_title(game, hand, say), small(say("history-step", step=step + 1, steps=steps)))


def _steps(game: PastGame, hand: int, step: int, steps: int, say: Localizer) -> Row:
    def to(label: str, hand: int, step: int, enabled: bool, tone: Tone = Tone.PLAIN) -> Button:
        return Button(say(label), tap_id("replay", game.table.id, hand, step), tone, enabled)

    back = to("button-previous", hand, step - 1, step > 0)
    if step < steps - 1:
        # One past the end, or it would share its id with Next on the step before the last.
        result = to("button-result", hand, steps, True)
        return back, to("button-next", hand, step + 1, True, Tone.MAIN), result
    return back, to("button-next-hand", hand + 1, 0, hand < game.played.hands, Tone.MAIN)


def _hand_menu(game: PastGame, hand: int, say: Localizer) -> Menu:
    """A long game lists this hand's neighbours, and enough others to get anywhere in a few taps."""
    last = game.played.hands
    numbers = set(range(1, last + 1))
    if last > _MENU_OPTIONS:
        far = {1 + n * (last - 1) // 9 for n in range(10)}
        numbers &= far | set(range(hand - 7, hand + 8))
    options = tuple(
        Option(say("history-hand", number=n), str(n), chosen=n == hand) for n in sorted(numbers)
    )
    return Menu(say("history-pick-hand"), tap_id("replay-pick", game.table.id), options)


def _ways_out(game: PastGame, hand: int, say: Localizer) -> Row:
    games = Button(say("button-my-games"), tap_id("history", 0))
    if game.played.is_open:
        return (games,)
    return (
        *([review_button(game.table.id, say)] if game.table.game.evaluate else []),
        Button(say("button-every-card"), tap_id("every-card", game.table.id, hand, 0)),
        Button(say("button-download"), tap_id("records", game.table.id)),
        games,
    )
