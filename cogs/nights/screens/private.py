"""What one member is shown of a night: where they stand, their past nights, and questions."""

from bot.club.nights.night import Night, NightEnding
from bot.club.nights.ranking import ranking
from bot.games.catalog import GAMES
from bot.games.scene import Tone
from bot.locales.localizer import Localizer
from bot.locales.text import Text
from cogs.messaging.screen import GOLD, SLATE, Button, Menu, Option, Screen, lines, tap_id
from cogs.nights.screens.common import points_text, ranking_lines
from cogs.screens.common import MEDALS, dotted, small, timestamp
from cogs.screens.lists import date, page_buttons, page_note
from storage.stores.night_members import NightPlayed
from storage.stores.pages import Page, page_of

PAGE_SIZE = 15


def place_screen(night: Night, user_id: int, number: int | None, say: Localizer) -> Screen:
    """A page of the whole ranking. If `number` is None, it is the page that lists the reader."""
    rows = ranking(night)
    own = next((n for n, row in enumerate(rows) if row.entrant.player.user_id == user_id), None)
    wanted = (own or 0) // PAGE_SIZE if number is None else number

    listed = ranking_lines(night, rows, say)
    if own is not None:
        listed[own] += " 👈"
    page = page_of(listed, wanted, PAGE_SIZE)
    return Screen(
        (
            say(status(night, user_id)) if night.is_active else "",
            lines(page.rows),
            lines(small(say("night-how-to-score")), page_note(page, say)),
            page_buttons(page, say, "night-ranking", night.id),
        ),
        GOLD if night.ending is NightEnding.FINISHED else SLATE,
    )


def status(night: Night, user_id: int) -> Text:
    """What a member should do or wait for while the night is active."""
    if (entrant := night.entrant(user_id)) is None:
        return Text("night-you-watch")
    if not night.has_started:
        return Text("night-you-signed-up")
    table = night.table_of(entrant)
    if table and not table.is_scored:
        where = Text("night-your-table", channel=f"<#{table.channel_id}>")
        return where if table.opened else Text("night-your-table-waits")
    if night.is_last_round:
        return Text("night-you-are-done")
    return next_round_status(night, entrant.present)


def next_round_status(night: Night, present: bool) -> Text:
    key = "night-you-play-next" if present else "night-you-sit-out"
    return Text(key, round=len(night.rounds) + 1)


def start_question(night: Night, say: Localizer) -> Screen:
    sure = Button(say("button-night-start-sure"), tap_id("night-start-sure", night.id), Tone.RISK)
    return Screen((say("night-start-question", at=timestamp(night.starts_at)), (sure,)), SLATE)


def cancel_question(night: Night, say: Localizer) -> Screen:
    labels = ("cancel-one", "cancel-series") if night.settings.weekly else ("cancel-sure",)
    buttons = tuple(
        Button(
            say(f"button-night-{label}"), tap_id("night-cancel-sure", night.id, series), Tone.RISK
        )
        for series, label in enumerate(labels)
    )
    question = say("night-cancel-running" if night.has_started else "night-cancel-question")
    return Screen((lines(question, say("night-cancel-fees") if night.pool else ""), buttons), SLATE)


def past_nights_screen(page: Page[NightPlayed], say: Localizer) -> Screen:
    entries = [_past_night(n, played, say) for n, played in enumerate(page.rows, start=1)]
    options = tuple(
        Option(dotted(f"{n}. {_game(played, say)}", say(_place(played))), played.night_id)
        for n, played in enumerate(page.rows, start=1)
    )
    return Screen(
        (
            say("nights-history-title"),
            lines(entries) or say("nights-history-empty"),
            page_note(page, say),
            Menu(say("nights-history-prompt"), tap_id("night-past"), options) if options else "",
            (*page_buttons(page, say, "nights"), Button(say("button-games"), tap_id("history", 0))),
        ),
        SLATE,
    )


def _past_night(number: int, played: NightPlayed, say: Localizer) -> str:
    medal = MEDALS.get(played.place, "") if played.points else ""
    title = f"`{number}.` **{say(_place(played))}** {medal}".rstrip()
    points = say("night-never-played" if played.points is None else points_text(played.points))
    prize = say("night-prize", chips=played.prize) if played.prize else ""
    details = dotted(_game(played, say), date(played.at), points)
    return lines(dotted(title, prize), small(details))


def _place(played: NightPlayed) -> Text:
    return Text("night-place-of", place=played.place, count=played.entrants)


def _game(played: NightPlayed, say: Localizer) -> str:
    return say(f"{played.game}-name") if played.game in GAMES else played.game
