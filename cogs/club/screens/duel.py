"""A duel: its public card, its one mention, and what each duellist is shown in private."""

from collections.abc import Sequence

from bot.club.alone.comparison import Scorecard
from bot.club.alone.feats import feats_in
from bot.club.alone.rivals import Versus
from bot.club.alone.stored import StoredAttempt
from bot.club.rating.standing import DuelRating
from bot.club.wallets import Member
from bot.games.catalog import GAMES
from bot.games.scene import Tone
from bot.locales.localizer import Localizer
from bot.locales.text import Signed, Text, Typed
from cogs.club.screens.attempt import fair_deal_button, review_button
from cogs.club.screens.comparison import compare_button, scores
from cogs.club.screens.rating import duel_rating_text
from cogs.messaging.screen import FELT, GOLD, SLATE, Button, Menu, Row, Screen, lines, tap_id
from cogs.screens.common import dotted, small, timestamp
from cogs.screens.feats import feat_line
from cogs.screens.lists import named, named_together
from cogs.screens.rating import rating_button
from storage.stores.duels import ANYONE, Duel, DuelEnding

MOST_WAITING = 5  # the most duels that one screen lists


def duel_button(say: Localizer, called: Member | None = None) -> Button:
    button_id = tap_id("duel-with", called.id, called.name) if called else tap_id("duel")
    return Button(say("button-duel"), button_id)


def duel_card(duel: Duel, card: Scorecard | None, rating: DuelRating | None) -> Screen:
    """Until the duel ends, its card says who has finished and nothing else about their play."""
    say = Localizer(duel.language)
    if duel.ending:
        compare = compare_button(say("button-compare"), duel.id, Versus.OPPONENT)
        own = Button(say("button-duel"), tap_id("duel", duel.game, duel.id))
        row = (compare, _rematch(duel, say), own) if card else (own,)
        return _ending_screen(duel, card, rating, say, row)
    names, is_anyones = _names(duel, say), duel.opponent.user_id == ANYONE
    states = [
        say("duel-finished" if side.has_finished else "duel-to-play", member=name)
        for side, name in zip(duel.sides, names, strict=True)
        if side.user_id != ANYONE
    ]
    called = say("duel-calls-anyone" if is_anyones else "duel-calls", **_both(duel, say))
    return Screen(
        (
            lines(_title(duel, say), called, small(say("duel-explained"))),
            lines(states, _time_left(duel, say)),
            (
                _play(duel, say),
                *([] if is_anyones else [_decline(duel, say)]),
                fair_deal_button(duel.id, say),
            ),
        )
    )


def mention(duel: Duel) -> Screen:
    say, key = Localizer(duel.language), "duel-mention" + "-again" * duel.is_dealt_again
    called = " ".join(f"<@{user_id}>" for user_id in duel.awaited)
    news = say(key, challenger=named(duel.challenger.name), game=_game(duel))
    return Screen((f"{called} {news}", (_play(duel, say),)), pings=duel.awaited, plain=True)


def own_duel(
    duel: Duel,
    stored: StoredAttempt,
    card: Scorecard | None,
    rating: DuelRating | None,
    say: Localizer,
) -> Screen:
    """The private screen of a duellist who has finished, or whose duel has ended."""
    attempt, key = stored.attempt, duel.id
    can_review = attempt.is_finished and stored.deals.game.evaluate
    looking_back = (*([review_button(key, say)] if can_review else []), fair_deal_button(key, say))
    if duel.ending:
        rival = Versus.OPPONENT if card else Versus.EXPERT
        compare = (compare_button(say("button-compare"), key, rival),) if attempt.hands else ()
        onward = _rematch(duel, say) if duel.has_result else duel_button(say)
        return _ending_screen(duel, card, rating, say, (*compare, onward), looking_back)
    rival_id = duel.rival_of(stored.user_id).user_id
    waiting = "duel-waits-for-anyone" if rival_id == ANYONE else "duel-waits-for"
    charged = attempt.charged
    return Screen(
        (
            lines(
                _title(duel, say),
                say("alone-score", score=Signed(attempt.score)),
                "" if charged is None else say("alone-charged", chips=charged),
            ),
            lines(say(waiting, member=_rivals_name(duel, stored.user_id)), _time_left(duel, say)),
            (*looking_back, Button(say("button-refresh"), tap_id("challenge-show", key))),
        ),
        GOLD,
    )


def before_playing(duel: Duel, user_id: int, say: Localizer) -> Screen:
    is_challenger = user_id == duel.challenger.user_id
    key = "duel-you-called" if is_challenger else "duel-called-you"
    if duel.opponent.user_id == ANYONE:
        key = "duel-you-called-anyone"
    label = "button-duel-withdraw" if is_challenger else "button-duel-decline"
    return Screen(
        (
            lines(_title(duel, say), say(key, member=_rivals_name(duel, user_id))),
            lines(small(say("duel-commits")), _time_left(duel, say)),
            (_play(duel, say), _decline(duel, say, label)),
        )
    )


def declined(duel: Duel, say: Localizer) -> Screen:
    if duel.ending is DuelEnding.WITHDRAWN:
        return Screen((say("duel-you-withdrew"),), SLATE)
    return Screen((say("duel-you-declined"), (_refuse(False, say),)), SLATE)


def duel_menu(
    waiting: Sequence[Duel], user_id: int, game: str, refuses: bool, say: Localizer
) -> Screen:
    """The menu lists the member's waiting duels, and opens a new one with taps alone."""
    games = tuple(
        Button(f"✓ {name}", tap_id("duel-game", key), Tone.GO, enabled=False)
        if key == game
        else Button(name, tap_id("duel-game", key))
        for key, name in ((key, say(f"{key}-name")) for key in GAMES)
    )
    return Screen(
        (
            lines(say("duel-menu-title"), small(say("duel-explained"))),
            *waiting_list(waiting, user_id, say),
            say("duel-menu-new") if waiting else "",
            games,
            Menu(say("duel-pick-member"), tap_id("duel-pick", game), (), of_members=True),
            (Button(say("button-duel-anyone"), tap_id("duel-call", game, ANYONE, ""), Tone.MAIN),),
            small(say("duel-refusing")) if refuses else "",
            (_refuse(refuses, say),),
        )
    )


def waiting_list(waiting: Sequence[Duel], user_id: int, say: Localizer) -> list[str | Row]:
    blocks: list[str | Row] = []
    for duel in waiting[:MOST_WAITING]:
        is_anyones = duel.opponent.user_id == ANYONE
        rival = Text("duel-anyone") if is_anyones else _rivals_name(duel, user_id)
        line = say("duel-waiting", member=rival, game=_game(duel))
        blocks += [lines(line, _time_left(duel, say)), (_play(duel, say),)]
    return blocks


def which_game(called: Member, say: Localizer) -> Screen:
    games = tuple(
        Button(say(f"{key}-name"), tap_id("duel-call", key, called.id, called.name), Tone.MAIN)
        for key in GAMES
    )
    question = say("duel-which-game", member=named(called.name))
    return Screen((lines(question, small(say("duel-explained"))), games))


def _ending_screen(
    duel: Duel, card: Scorecard | None, rating: DuelRating | None, say: Localizer, *rows: Row
) -> Screen:
    assert duel.ending is not None
    names, winner = _names(duel, say), duel.winner
    first = int(winner is duel.opponent)
    high, low = (Signed(duel.sides[side].score or 0) for side in (first, 1 - first))
    ending = duel.ending.value
    if duel.ending is DuelEnding.PLAYED and winner is None:
        ending = "drawn"
    elif duel.ending is DuelEnding.LAPSED and duel.opponent.user_id == ANYONE:
        ending = "untaken"
    told = say(f"duel-{ending}", first=names[first], second=names[1 - first], high=high, low=low)
    words = lines(_title(duel, say), told)
    moved = ""
    if rating:
        by_member = {side.user_id: name for side, name in zip(duel.sides, names, strict=True)}
        moved = duel_rating_text(rating, by_member, say)
        rows = (*rows, (rating_button(say, duel.id),))
    if card is None:
        return Screen((words, moved, *rows), FELT if duel.has_result else SLATE)
    drawn = tuple(name.words if isinstance(name, Typed) else say(name) for name in names)
    plain = Localizer(say.language, GAMES[duel.game].decks[0], drawn)
    here, picture = scores(card, first if winner else None, plain)
    firsts, seconds = (feats_in(attempt) for attempt in card.attempts)
    feats = [feat_line(names[0], firsts, say), feat_line(names[1], seconds, say)]
    if set(firsts) == set(seconds):  # as is usual with the same cards
        feats = [feat_line(tuple(names), firsts, say)]
    return Screen((words, here, lines(feats), moved, *rows), GOLD, picture)


def _names(duel: Duel, say: Localizer) -> list[Typed | Text]:
    names = named_together({side.user_id: side.name for side in duel.sides}, say)
    return [names[side.user_id] for side in duel.sides]


def _both(duel: Duel, say: Localizer) -> dict[str, Typed | Text]:
    return dict(zip(("challenger", "opponent"), _names(duel, say), strict=True))


def _rivals_name(duel: Duel, user_id: int) -> Typed | Text:
    return named(duel.rival_of(user_id).name)


def _game(duel: Duel) -> Text:
    return Text(f"{duel.game}-name")


def _title(duel: Duel, say: Localizer) -> str:
    return f"### ⚔️ {dotted(say('button-duel'), say(_game(duel)))}"


def _time_left(duel: Duel, say: Localizer) -> str:
    return small(say("duel-ends", at=timestamp(duel.ends_at)))


def _play(duel: Duel, say: Localizer) -> Button:
    return Button(say("button-duel-play"), tap_id("duel-play", duel.id), Tone.GO)


def _decline(duel: Duel, say: Localizer, label: str = "button-duel-decline") -> Button:
    return Button(say(label), tap_id("duel-decline", duel.id))


def _rematch(duel: Duel, say: Localizer) -> Button:
    return Button(say("button-rematch"), tap_id("duel-rematch", duel.id), Tone.GO)


def _refuse(refuses: bool, say: Localizer) -> Button:
    label = say("button-duels-accept" if refuses else "button-duels-refuse")
    return Button(label, tap_id("duel-refuse", int(not refuses)))
