import json

import pytest

from bot.club.alone.attempt import OWN_SEAT
from bot.games.catalog import GAMES
from bot.games.verify import Verifier
from bot.locales.localizer import card_index
from tests.cogs.club.alone import bold, in_second_hand, key_of, play_on
from tests.cogs.club.looking import downloads, forge, pick, press
from tests.wording import label, says

pytestmark = pytest.mark.usefixtures("quick_experts", "quick_coach")


async def stored(room, member, seen):
    return await room.env.bot.services.attempts.find(key_of(seen), member.id)


def has(tap):
    return lambda seen: any(part["custom_id"].startswith(f"{tap}:") for part in seen.enabled)


async def test_practice_is_private_and_waits_and_can_be_looked_back_on(room, either):
    ana, bo = room.members(2)
    language, game = either.language, either(*GAMES)
    seen = await room.slash(ana, "practice", game=game)
    hinted = await press(room, ana, seen, label("button-hint", language))
    assert "> 💡" in hinted.text and (await stored(room, ana, seen)).version == 1
    seen = await play_on(room, ana, hinted, bold, until=in_second_hand)
    key = key_of(seen)
    for tap in (f"every-card:{key}:1:0", f"records:{key}", f"compare:{key}:expert:1:0"):
        assert says(await forge(room, ana, tap), "refusal-deals-still-open", language)
    assert says(await forge(room, bo, f"replay:{key}:1:0"), "refusal-not-your-game", language)
    replay = await press(room, ana, seen, label("button-last-hand", language))
    assert (
        await press(room, ana, replay, label("button-alone-resume", language))
    ).text == seen.text

    await room.restart(down_for=40 * 24 * 3600)
    assert (
        await room.slash(ana, "practice", room.guild.create_text_channel("other"))
    ).alt == seen.alt
    result = await play_on(room, ana, await room.slash_in_dm(ana, "practice"), bold)
    assert says(result, "challenge-score", language) and "Ana" in result.alt
    assert room.public() == [] and not room.tables.live and await room.wallet(ana) == 1000
    assert says(await room.slash(ana, "stats", practice=True), "stats-practised", language, games=1)

    history = await room.slash(ana, "history")
    assert says(history, "history-practice", language)
    replay = await pick(room, ana, history, key)
    assert says(
        await room.tap(ana, replay, label("button-review", language)), "review-title", language
    )
    await room.tap(ana, replay, label("button-download", language))
    verifier = Verifier()
    for line in downloads(room, ana)[f"{key}.jsonl"].splitlines():
        verifier.check(json.loads(line))
    assert verifier.hands == 6
    story = await press(room, ana, replay, label("button-every-card", language))
    assert label("computer-name", language, number=4) in story.text
    assert key_of(await press(room, ana, result, label("button-again", language))) != key


async def test_it_is_played_at_the_servers_stakes_and_begun_only_there(room, admin):
    [ana] = room.members(1)
    assert says(await room.slash_in_dm(ana, "practice"), "refusal-nothing-to-resume")
    await admin("set", min_ante=20, max_ante=30, max_buy_in=150)
    terms = (await stored(room, ana, await room.slash(ana, "practice"))).deals.terms
    assert (terms.ante, terms.buy_in) == (20, 150)


async def test_each_tap_tells_the_trick_that_it_led_to(room):
    [ana] = room.members(1)
    seen, told = await room.slash(ana, "practice"), 0
    while not seen.has("compare"):
        before = await stored(room, ana, seen)
        seen = await play_on(room, ana, seen, bold, until=lambda now, was=seen: now is not was)
        attempt = (await stored(room, ana, seen)).attempt
        if before.attempt.moves and attempt.moves:
            earlier, table = (
                a.match(before.deals).view(OWN_SEAT).table for a in (before.attempt, attempt)
            )
            for trick in table.tricks[len(earlier.tricks) :]:
                [line] = [
                    line for line in seen.text.splitlines() if says(line, "julepe-since-trick")
                ]
                assert all(
                    card_index(card, GAMES["julepe"].decks[0]) in line for card in trick.cards
                )
                told += 1
    assert told > 6


async def test_cards_are_picked_with_buttons_and_an_old_tap_changes_nothing(room):
    [ana] = room.members(1)
    seen = await play_on(
        room, ana, await room.slash(ana, "practice"), until=has("challenge-choose")
    )
    old = seen.id_of("challenge-move")
    for _ in range(3):
        await room.tap(ana, seen, custom_id=seen.id_of("challenge-choose"))
        seen = room.see(seen.message)
    change = seen.id_of("challenge-move")
    await room.tap(ana, seen, custom_id=change)
    after = await stored(room, ana, seen)
    [discard] = [move for move in after.attempt.choices[0] if move.action == "discard"]
    assert len(discard.cards) == 2 and " ".join(discard.cards) in change
    await forge(room, ana, old)
    assert await stored(room, ana, seen) == after


async def test_a_bet_can_be_typed_and_going_all_in_is_asked_about(room):
    [ana] = room.members(1)
    seen = await room.slash(ana, "practice", game="poker-roulette")
    seen = await play_on(room, ana, seen, bold, until=has("challenge-amount"))
    before = await stored(room, ana, seen)

    async def bet(typed):
        form = await ana.click(seen.message, custom_id=seen.id_of("challenge-amount"))
        await ana.submit_modal(form, {"amount": typed})
        return room.see(seen.message)

    assert "> " in (await bet("lots")).text
    question = await bet("all")
    assert says(question, "panel-all-in") and await stored(room, ana, seen) == before
    await room.tap(ana, question, label("button-all-in-sure"))
    assert (await stored(room, ana, seen)).attempt.choices[len(before.attempt.hands)][
        -1
    ].number == 95


async def test_auto_play_plays_the_only_card_that_is_allowed(room):
    asked = {}
    for member, wanted in zip(room.members(2), (False, True), strict=True):
        await room.slash(member, "preferences", auto_play="on" if wanted else "off")

        def choose(controls, wanted=wanted):
            asked[wanted] = asked.get(wanted, 0) + (len(controls) == 1 and ":play:" in controls[0])
            return bold(controls)

        await play_on(room, member, await room.slash(member, "challenge"), choose)
    assert asked[False] > 0 == asked[True]
