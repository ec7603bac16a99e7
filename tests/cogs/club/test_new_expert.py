"""An upgrade changes the expert while practice, the daily deals and duels are under way."""

import re
from dataclasses import replace

import pytest

from bot.games.catalog import GAMES
from bot.games.coach import Mistake
from tests.cogs.club.alone import bold, duel_card, in_second_hand, key_of, play_duel, play_on
from tests.cogs.club.looking import forge, ranked, verified
from tests.cogs.club.test_card import mention
from tests.cogs.club.test_daily import day_posts, pass_midnight
from tests.cogs.club.test_duels import mentions_sent
from tests.wording import label, says

pytestmark = pytest.mark.usefixtures("quick_experts", "quick_coach")


@pytest.fixture
def upgrade(room, monkeypatch):
    """Restarts the bot with these in each game, and the next edition."""

    async def restart(expert=None, **changes):
        for key, game in list(GAMES.items()):
            at_random = lambda view, rng, game=game: game.decide("random", view, rng)  # noqa: E731
            computers = {**game.computers, "expert": expert or at_random}
            edition = game.expert_edition + 1
            new = replace(game, computers=computers, expert_edition=edition, **changes)
            monkeypatch.setitem(GAMES, key, new)
        await room.restart(down_for=60)
        await room.wait(2)

    return restart


async def stored(room, member, key):
    return await room.env.bot.services.attempts.find(key, member.id)


async def test_the_days_deals_are_dealt_again_for_all_but_those_who_had_finished(
    room, either, admin, upgrade
):
    (ana, bo, cy), language = room.members(3), either.language
    await admin("set", language=language)
    await mention(room, ana)
    anas = await play_on(room, ana, await room.slash(ana, "challenge"), bold)
    panel = await play_on(room, bo, await room.slash(bo, "challenge"), until=in_second_hand)
    key, points = key_of(anas), await room.slash(ana, "leaderboard", by="dailies")
    await upgrade()

    await room.tap(bo, panel, custom_id=panel.id_of("challenge-move"))
    panel, again = room.see(panel.message), await stored(room, bo, key)
    assert says(panel, "alone-dealt-again", language)
    assert not again.attempt.hands and not any(again.attempt.choices)
    await room.restart()
    assert (await room.slash(bo, "challenge")).text == panel.text
    newcomer = await room.slash(cy, "challenge")
    assert not says(newcomer, "alone-dealt-again", language)
    bos, cys = [await play_on(room, m, seen, bold) for m, seen in ((bo, panel), (cy, newcomer))]
    first, second, third = [await stored(room, member, key) for member in (ana, bo, cy)]
    assert second.attempt == third.attempt and second.deals.secret != first.deals.secret
    assert [[name for name, _ in ranked(seen)] for seen in (bos, cys)] == [["Bo"], ["Bo", "Cy"]]
    assert (await room.slash(ana, "challenge")).text == anas.text
    assert ranked(points)[0] in ranked(await room.slash(ana, "leaderboard", by="dailies"))

    await pass_midnight(room)
    [post] = day_posts(room)
    before, after = post.text.split(label("day-dealt-again", language))
    assert "🥇 **Ana**" in before and "🥇 **Bo**" in after and "🥇 **Cy**" in after
    assert post.text.count("🤖") == 2
    assert [await verified(room, member, key) for member in (ana, bo)] == [6, 6]
    assert "Cy" in (await forge(room, bo, f"compare:{key}:best:1:0")).text
    assert "Bo" not in (await forge(room, ana, f"compare:{key}:best:1:0")).text
    for member in (ana, bo):
        next_day = await play_on(room, member, await room.slash(member, "challenge"))
        assert says(next_day, "challenge-streak", language, streak=2)


async def test_practice_starts_again(room, upgrade):
    [ana] = room.members(1)
    panel = await play_on(room, ana, await room.slash(ana, "practice"), until=in_second_hand)
    before = await stored(room, ana, key_of(panel))
    await upgrade()
    panel = await room.slash(ana, "practice")
    assert says(panel, "alone-dealt-again") and says(panel, "hand-number-of", number=1)
    assert (await stored(room, ana, key_of(panel))).deals.secret != before.deals.secret
    assert says(await play_on(room, ana, panel), "challenge-score")
    assert await verified(room, ana, key_of(panel)) == 6


async def test_a_duel_that_was_begun_gives_way_to_a_new_one(room, either, upgrade):
    (ana, bo), language = room.members(2), either.language
    await room.slash(ana, "duel", member=bo, game=either(*GAMES))
    old = key_of(await play_duel(room, ana))
    panel = await play_duel(room, bo, until=in_second_hand)
    await upgrade()
    await room.restart()

    ended, card, told = room.public()
    assert says(ended, "duel-outdated", language) and says(told, "duel-mention-again", language)
    assert key_of(card) != old and "✅" not in card.text
    assert [sorted(map(int, ids)) for ids in mentions_sent(room)] == [[bo.id], [ana.id, bo.id]]
    await room.tap(bo, panel, custom_id=panel.id_of("challenge-move"))
    assert says(room.see(panel.message), "duel-outdated", language)
    assert await verified(room, ana, old) == 6
    assert await room.repo.duels.results_of(room.guild.id, ana.id) == []

    await play_duel(room, bo)
    assert len(room.public()) == 3  # Ana has yet to answer the mention
    assert says(await play_duel(room, ana), "duel-drawn", language)


async def test_a_duel_whose_cards_nobody_has_seen_goes_on(room, upgrade):
    ana, bo = room.members(2)
    await room.slash(ana, "duel", member=bo, game="poker-roulette")
    before = [seen.text for seen in room.public()]
    await upgrade()
    assert [seen.text for seen in room.public()] == before
    await play_duel(room, ana)
    assert says(await play_duel(room, bo), "duel-drawn")


async def test_what_is_finished_shows_the_same_with_no_expert_at_all(room, upgrade, monkeypatch):
    def gone(*args):
        raise AssertionError("an expert was asked")

    async def everything():
        await room.wait(600)
        taps = [f"{tap}:{key}" for key in keys for tap in ("challenge-show", "challenge-review")]
        taps += [f"{tap}:{key}:3:0" for key in keys for tap in ("replay", "every-card")]
        taps += [f"compare:{key}:{rival}:0:0" for key in keys for rival in ("best", "expert")]
        screens = [await room.wait(1) or await forge(room, ana, tap) for tap in taps]
        assert all(says(seen, "review-made") for seen in screens[1:6:2])
        return [(re.sub(r":\d+>", ">", seen.text), seen.alt) for seen in screens]

    monkeypatch.setattr("bot.club.coach.judge", lambda seen: Mistake(seen, seen.made, 1))
    ana, bo = room.members(2)
    await room.slash(ana, "duel", member=bo, game="poker-roulette")
    keys = [key_of(duel_card(room))]
    await play_duel(room, ana)
    await play_duel(room, bo, bold)
    for command in ("practice", "challenge"):
        keys.append(key_of(await play_on(room, ana, await room.slash(ana, command))))
    await pass_midnight(room)
    before = await everything()
    monkeypatch.setattr("bot.club.coach.judge", gone)
    await upgrade(expert=gone, evaluate=gone, hint=gone)
    assert await everything() == before
    assert [await verified(room, ana, key) for key in keys] == [6, 6, 6]
