import json

from bot.games.verify import Verifier
from tests.club.rating.games import earn_places
from tests.cogs.club.looking import downloads, forge, pick, press, ranked
from tests.harness import tables_holding
from tests.wording import label, says


async def test_an_export_holds_my_data_and_nobody_elses(room, either, play, admin):
    ana, bo = players = room.members(2)
    nothing = await room.slash(ana, "privacy export")
    assert says(nothing, "privacy-nothing", either.language)
    table = await play(players)
    await room.slash(ana, "preferences", pictures="off")
    await admin("grant", member=ana, amount="9", reason="for tidying up")

    await ana.user.slash("privacy export")
    files = downloads(room, ana.user, ana.user.dm_channel)

    facts = [json.loads(line) for line in files["my-data.jsonl"].splitlines()]
    last = {fact["kind"]: fact for fact in facts}
    assert set(last) == {
        *("preferences", "member", "game", "standing", "moderated", "ledger", "at_table", "move")
    }
    assert (last["member"]["user_id"], last["member"]["name"]) == (str(ana.id), "Ana")
    assert last["moderated"]["reason"] == "for tidying up"
    assert sum(f["amount"] for f in facts if f["kind"] == "ledger") == await room.wallet(ana)
    verifier = Verifier()
    for line in files["my-hands.jsonl"].splitlines():
        verifier.check(json.loads(line))
    assert verifier.hands == table.match.number
    everything = b"".join(files.values()).decode()
    assert not any(word in everything for word in (str(bo.id), "Bo", str(admin.member.id)))


async def test_forgetting_is_confirmed_and_leaves_the_others_their_games(room, either, play, admin):
    zoe, bo = players = [room.member("Zoraida"), room.member("Bo")]
    table = await play(players, "poker-roulette")
    await earn_places(room.repo, room.guild.id, [zoe.id, bo.id], room.clock.now())
    await admin("close-season")
    sure = label("button-forget-sure", either.language)

    question = await room.slash(zoe, "privacy forget")
    assert either("For 30 days", "Durante 30 días") in question.text
    kept = await press(room, zoe, question, label("button-cancel", either.language))
    assert says(kept, "privacy-kept", either.language)
    await forge(room, bo, f"forget-sure:{zoe.id}")
    assert await room.wallet(zoe) and await room.wallet(bo)

    question = await room.slash(zoe, "privacy forget")
    await room.slash(zoe, "julepe")
    seated = either("still seated", "Sigues en una mesa")
    assert seated in (await room.slash(zoe, "privacy forget")).text
    assert seated in (await room.tap(zoe, question, sure)).text
    await room.slash(zoe, "leave")
    done = await press(room, zoe, question, sure)
    assert says(done, "privacy-forgotten", either.language)
    assert await tables_holding(room.repo, zoe.id, zoe.name) == set()

    nobody = either("Forgotten member", "Miembro olvidado")
    assert nobody in (await pick(room, bo, await room.slash(bo, "history"), table.id)).text
    assert nobody in (await room.slash(bo, "hall-of-fame")).text
    assert len(ranked(await room.slash(bo, "leaderboard", period="ever"))) == 1
    assert "**0**" in (await room.slash(zoe, "chips")).text


async def test_forgetting_waits_for_a_pot_that_holds_ones_forfeit(room, either, play):
    players = room.members(3)
    table = await play(
        players, until=lambda t: t.match.settled, channel=room.channel.id, buy_in=500
    )
    next_dealer = players[(table.match.dealer + 1) % 3]
    await forge(room, next_dealer, f"leave-sure:{table.id}")
    refusal = await room.slash(next_dealer, "privacy forget")
    assert says(refusal, "refusal-forget-table-open", either.language)
