import asyncio
import json
import random
import re

import discord
import pytest

from bot.club.alone.attempts import READING_SECONDS
from bot.club.alone.duels import DUEL_DAYS
from bot.games.catalog import GAMES
from bot.games.verify import Verifier
from cogs.club.duel_cards import REFUSED_DAYS
from storage.records import Shards
from tests.club.alone import play_out
from tests.cogs.club.alone import bold, duel_card, key_of, play_duel, play_on
from tests.cogs.club.looking import downloads, forge, pick, press
from tests.cogs.room import card_room
from tests.wording import label, says

pytestmark = pytest.mark.usefixtures("quick_experts", "quick_coach")


def mentions_sent(room):
    posts = (r for r in room.env.http_requests if r.method == "POST" and r.json)
    return [
        r.json["allowed_mentions"]["users"]
        for r in posts
        if r.json.get("allowed_mentions", {}).get("users")
    ]


async def test_a_duel_from_the_call_to_the_rematch_with_a_restart_between(room, either):
    ana, bo, cy = room.members(3)
    language, game = either.language, either(*GAMES)
    assert says(await room.slash(ana, "duel", member=bo, game=game), "duel-you-called", language)
    card, mention = room.public()
    assert says(card, "duel-calls", language) and mention.text.startswith(f"<@{bo.id}>")
    refusal = await room.tap(cy, card, label("button-duel-play", language))
    assert says(refusal, "refusal-duel-not-yours", language)

    seal = await room.tap(cy, card, label("button-seal", language))
    waiting = await play_duel(room, ana)
    assert says(waiting, "duel-waits-for", language, member="Bo")
    await room.restart(down_for=2 * 3600)
    card = duel_card(room)
    assert says(card, "duel-finished", language, member="Ana") and not card.pictures
    assert not re.search("[+−±]", card.text) and len(room.public()) == 2

    own = await play_duel(room, bo, bold)
    [result] = room.public()
    assert says(result, "duel-played", language) and result.alt == own.alt
    assert len(re.findall(r"[+−±]\d+", result.alt)) == 14 and len(mentions_sent(room)) == 1
    assert says(result.alt, "alone-charged-brief", language)

    compare = label("button-compare", language)
    assert says(await room.tap(cy, result, compare), "refusal-nothing-to-compare", language)
    seen = await room.tap(ana, result, compare)
    assert says(seen, "compare-parted", language) and says(seen, "compare-charged", language)
    while label("button-next", language) in seen.labels:
        seen = await press(room, ana, seen, label("button-next", language))
        assert "Ana" in seen.alt and "Bo" in seen.alt
    assert seen.text.count(label("compare-ended", language, player="", net="")[:-5]) == 2
    await room.tap(ana, await pick(room, ana, seen, "6"), label("button-share", language))
    assert says(room.board, "hand-number-of", language, number=6) and not room.board.enabled

    await room.tap(bo, own, label("button-seal", language))
    verifier, [records] = Verifier(), downloads(room, bo).values()
    for line in records.splitlines():
        verifier.check(json.loads(line))
    assert verifier.hands == 6 and verifier.commitments[0] in seal.text
    assert says(await room.slash(ana, "history"), "history-duel", language, member="Bo")

    rematch = label("button-rematch", language)
    assert says(await room.tap(bo, result, rematch), "duel-you-called", language, member="Ana")
    assert says(await room.tap(ana, result, rematch), "duel-called-you", language, member="Bo")
    assert says(duel_card(room), f"{game}-name", language) and len(mentions_sent(room)) == 2


async def test_declining_and_refusing_for_good(room):
    ana, bo, cy = room.members(3)
    await room.slash(ana, "duel", member=bo)
    answer = await room.tap(bo, duel_card(room), label("button-duel-decline"))
    [card] = room.public()
    assert says(card, "duel-declined", second="Bo")
    desk = await press(room, bo, answer, label("button-duels-refuse"))
    assert says(await room.slash(cy, "duel", member=bo), "refusal-duel-refused", member="Bo")
    await room.tap(bo, desk, label("button-duels-accept"))
    called = await room.slash(cy, "duel", member=bo)
    await room.tap(cy, called, label("button-duel-withdraw"))
    assert says(duel_card(room), "duel-withdrawn") and len(room.public()) == 2


async def test_an_open_duels_card_drops_the_name_of_a_member_who_is_forgotten(room):
    ana, bo = room.members(2)
    await room.slash(ana, "duel", member=bo)
    question = await room.slash(ana, "privacy forget")
    await room.tap(ana, question, custom_id=question.id_of("forget-sure"))
    [card] = room.public()
    assert "Ana" not in card.text and not card.has("duel-play")


async def test_time_runs_out_by_itself_also_across_a_restart(room):
    ana, bo, cy = room.members(3)
    await room.slash(ana, "duel", game="poker-roulette")
    await play_duel(room, ana)
    panel = await play_duel(room, bo, until=lambda seen: True)
    await room.slash(cy, "duel")
    untaken = duel_card(room).id
    await room.restart()
    await room.wait(DUEL_DAYS * 24 * 3600)
    assert (
        says(room.public()[0], "duel-untaken") and room.public()[0].id == untaken
    )  # it is no news
    texts = "\n".join(seen.text for seen in room.public())
    assert says(texts, "duel-forfeit", first="Ana", second="Bo") and says(texts, "duel-untaken")
    assert len(room.public()) == 2 and mentions_sent(room) == []
    await room.tap(bo, panel, custom_id=panel.id_of("challenge-move"))
    assert says(room.see(panel.message), "duel-forfeit", first="Ana", second="Bo")


async def test_a_duel_is_called_by_taps_and_found_again_in_a_dm(room):
    ana, bo, cy = room.members(3)
    desk = await press(room, ana, await forge(room, ana, "duel"), label("poker-roulette-name"))
    await room.choose(ana, desk, [bo], "duel-pick:poker-roulette")
    assert says(duel_card(room), "duel-calls", challenger="Ana", opponent="Bo")
    asked = await room.tap(ana, await room.slash(ana, "stats", member=cy), label("button-duel"))
    await room.tap(ana, asked, label("julepe-name"))
    assert says(duel_card(room), "duel-calls", opponent="Cy")

    assert says(await room.slash(bo, "duel"), "duel-waiting", member="Ana")
    assert len(room.public()) == 4
    panel = await room.tap(bo, await room.slash_in_dm(bo, "duel"), label("button-duel-play"))
    assert says(await play_on(room, bo, panel), "duel-waits-for")
    assert says(room.public()[0], "duel-finished", member="Bo")


async def test_a_podium_offers_a_duel_at_its_game(room):
    ana, bo = players = room.members(2)
    await room.seat(players, "poker-roulette", rounds=1)
    await room.play(players)
    desk = await room.tap(bo, room.board, label("button-duel"))
    await room.choose(bo, desk, [ana], "duel-pick:poker-roulette")
    assert says(duel_card(room), "duel-calls", challenger="Bo", opponent="Ana")


async def test_nobody_is_called_from_where_the_caller_may_not_write(room):
    ana, bo = room.members(2)
    silent = {ana: discord.PermissionOverwrite(send_messages=False)}
    rules = room.guild.create_text_channel("rules", overwrites=silent)
    await room.env.settle()
    assert says(await room.slash(ana, "duel", rules, member=bo), "refusal-cannot-share-here")
    robot = room.guild.add_member(room.env.create_user("Robot", bot=True))
    assert says(await room.slash(ana, "duel", member=robot), "refusal-not-a-person")
    await room.choose(ana, await forge(room, ana, "duel"), [robot], "duel-pick:julepe")
    assert says(room.private(ana)[-1], "refusal-not-a-person")
    assert room.public() == room.public(rules) == []


async def test_the_result_waits_for_the_last_hand_to_be_read_but_not_for_ever(room):
    ana, bo = room.members(2)
    await room.slash(ana, "duel", member=bo, game="poker-roulette")
    await play_duel(room, ana)
    await play_duel(room, bo, until=lambda seen: label("button-alone-result") in seen.labels)
    assert not duel_card(room).has("compare")
    await room.wait(READING_SECONDS)
    [result] = room.public()
    assert says(result, "duel-drawn")


@pytest.mark.parametrize("is_mended", [True, False])
async def test_a_duel_goes_on_while_its_channel_refuses_the_card(room, is_mended):
    ana, bo = room.members(2)
    posts = f"/channels/{room.channel.id}/messages"
    room.env.inject_error("POST", posts, status=403, code=50013, times=None)
    await room.slash(ana, "duel", member=bo, game="poker-roulette")
    for member in (ana, bo):
        panel = await room.tap(member, await room.slash(member, "duel"), label("button-duel-play"))
        result = await play_on(room, member, panel)
    assert says(result, "duel-drawn") and room.public() == []
    await room.wait(3600)
    if is_mended:
        room.env.backend.faults.clear()
    await room.restart(down_for=REFUSED_DAYS * 24 * 3600)
    await room.wait(2)
    assert [says(seen, "duel-drawn") for seen in room.public()] == [True] * is_mended
    assert await room.repo.duels.unfinished(Shards()) == []


@pytest.mark.parametrize("post", ["card", "mention", "result"])
async def test_a_long_stop_just_after_a_post_does_not_double_it(room, monkeypatch, post):
    ana, bo = room.members(2)
    services = room.env.bot.services
    send = services.messenger.send

    async def cut_off(channel_id, screen, *args, **options):
        sent = await send(channel_id, screen, *args, **options)
        if post == ("mention" if screen.pings else "result" if screen.picture else "card"):
            raise asyncio.CancelledError
        return sent

    monkeypatch.setattr(services.messenger, "send", cut_off)
    await room.slash(ana, "duel", member=bo, game="poker-roulette")
    for member in (ana, bo) if post == "result" else ():
        await play_duel(
            room, member, until=lambda seen: label("button-alone-result") in seen.labels
        )
    await room.wait(READING_SECONDS)
    landed = room.public()[-1].id
    await room.restart(down_for=2 * 3600)
    await room.wait(2)
    assert len(room.public()) == (1 if post == "result" else 2) and len(mentions_sent(room)) == 1
    assert landed in [seen.id for seen in room.public()]


async def all_that_is_open_to(room, member, key):
    """What they are sent by each way of looking at the duel, and what the channel shows."""
    before = len(room.private(member))
    for command in ("duel", "history", "stats", "privacy export"):
        await room.slash(member, command, **({"member": room.rival} if command == "duel" else {}))
    hands = [f"{tap}:{key}:1:0" for tap in ("replay", "every-card", "share-hand")]
    rivals = [f"{tap}:{key}:opponent:1:0" for tap in ("compare", "share-comparison")]
    whole = ("challenge-show", "challenge-seal", "challenge-review", "records", "duel-play")
    for tap in (*hands, *rivals, *(f"{tap}:{key}" for tap in whole)):
        await room.wait(1)
        await forge(room, member, tap)
    await room.slash(member, "stats", member=room.rival)
    messages = [*room.private(member)[before:], *room.public()]
    files = room.env.backend.messages[room.channel.id]
    return [
        (
            re.sub(r":\d+>", ">", seen.text),  # an emoji's id depends on when it was uploaded
            seen.alt,
            [part["custom_id"] for part in seen.enabled],
            [room.env.backend.cdn.get(file["url"]) for file in files[seen.id].attachments],
        )
        for seen in messages
    ]


@pytest.mark.parametrize(
    "seed", [*range(4), *(pytest.param(n, marks=pytest.mark.soak) for n in range(4, 40))]
)
async def test_nothing_open_to_a_duellist_changes_with_the_others_choices(tmp_path, seed):
    """One evening is played twice. Only the other's choices differ, and how far they got."""
    rng, game = random.Random(seed), list(GAMES)[seed % 2]
    other_finishes = seed % 4 < 2
    own_hands = rng.randint(1, 5) if other_finishes else 6
    reader_calls, outcomes, others_moves = rng.random() < 0.5, [], []
    for evening in range(2):
        async with card_room(f"sqlite:///{tmp_path}/{evening}.db") as room:
            reader, room.rival = pair = room.members(2)
            caller, called = pair if reader_calls else reversed(pair)
            await room.slash(caller, "duel", member=called, game=game)
            key, attempts = key_of(duel_card(room)), room.env.bot.services.attempts
            hands = {reader: own_hands, room.rival: 6 if other_finishes else rng.randint(1, 5)}
            for member, choices in ((reader, 0), (room.rival, 1 + evening)):
                await play_duel(room, member, until=lambda seen: True)
                begun = await attempts.find(key, member.id)
                played = await play_out(attempts, begun, "random", hands[member], choices)
            await room.wait(60)
            others_moves.append(played.attempt)
            outcomes.append(await all_that_is_open_to(room, reader, key))
            assert played.deals.secret not in repr(outcomes[-1])
    for first, second in zip(*outcomes, strict=True):
        assert first == second
    assert others_moves[0] != others_moves[1]
