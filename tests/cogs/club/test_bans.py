import json

import pytest

from bot.club import privacy
from bot.club.bans import Bans
from bot.club.wallets import DAY
from tests.cogs.club.alone import key_of, play_duel
from tests.cogs.club.looking import downloads, forge
from tests.cogs.nights.evening import Evening
from tests.harness import ANA, BAR, GUILD, OTHER_GUILD, outcome, tables_holding
from tests.wording import says


async def test_a_banned_member_is_taken_from_everything_and_paid_back(room, either, admin):
    ana, bo, cy = room.members(3)
    language, evening = either.language, Evening(room)
    await evening.open(bo, [ana, bo], entry=50)
    await room.slash(ana, "duel", member=cy)
    await room.seat([bo, ana], start=False)
    lobby = room.board
    assert await room.wallet(ana) == 850

    assert says(await admin("ban", member=ana), "admin-banned", language, member="Ana")
    assert await room.wallet(ana) == 1000 and room.table.member(ana.id) is None
    assert (await evening.night()).entrant(ana.id) is None
    assert await room.env.bot.services.duels.open_for(cy.id, None) == []
    before = len(room.public())
    answers = [
        await room.tap(ana, lobby, custom_id=lobby.id_of("join")),
        await evening.press(ana, "join"),
        *[await room.slash(ana, name) for name in ("julepe", "night open", "duel", "table")],
    ]
    assert all(says(answer, "refusal-banned", language) for answer in answers)
    await ana.send(room.channel, f"<@{room.env.bot.user.id}>")
    assert says(await room.slash(cy, "duel", member=ana), "refusal-duel-refused", language)
    assert len(room.public()) == before

    assert says(await admin("unban", member=ana), "admin-unbanned", language)
    await room.tap(ana, lobby, custom_id=lobby.id_of("join"))
    assert room.table.is_present(ana.id)
    assert says(await admin("unban", member=ana), "refusal-not-banned", language)
    assert says(await admin("ban", member=admin.member), "refusal-ban-of-self", language)
    log = await admin("log")
    assert all(says(log, f"log-{kind}", language, member="Ana") for kind in ("ban", "unban"))


async def test_a_banned_member_is_not_reminded_to_play(room, admin):
    [ana] = room.members(1)
    page = await forge(room, ana, "daily-reminder")
    await room.choose(ana, page, ["9"])
    await room.wait(DAY)
    assert len(room.dms(ana)) == 2  # the welcome, and one reminder
    await admin("ban", member=ana)
    await room.wait(DAY)
    assert len(room.dms(ana)) == 2


async def test_a_banned_member_can_export_and_erase_which_lifts_nothing(room, admin):
    [ana] = room.members(1)
    assert says(await admin("ban", member=ana, days=40), "admin-banned-until")
    await room.slash(ana, "privacy export")
    assert b'"kind": "banned"' in b"".join(downloads(room, ana).values())
    question = await room.slash(ana, "privacy forget")
    await room.tap(ana, question, custom_id=question.id_of("forget-sure"))
    assert await tables_holding(room.repo, ana.id) == set()
    await room.restart()
    assert says(await room.slash(ana, "julepe"), "refusal-banned-until")
    assert says(await admin("unban", member=ana), "admin-unbanned")
    assert await tables_holding(room.repo, ana.id) == set()


async def test_a_panel_in_a_dm_is_no_way_back_in(room, admin):
    ana, bo = room.members(2)
    await room.slash(ana, "preferences", hands="dm")
    await room.seat([bo, ana], "poker-roulette")
    panel = room.panel(ana)
    await admin("ban", member=ana)
    panel = room.see(panel.message)
    button = next(part for part in panel.enabled)
    button["custom_id"] = f"stay:{room.table.id}"
    assert says(await room.tap(ana, panel, custom_id=button["custom_id"]), "refusal-banned")
    await room.play([bo])
    assert await room.wallet(ana) + await room.wallet(bo) == 2000


@pytest.mark.usefixtures("quick_experts", "quick_coach")
async def test_nothing_that_is_played_alone_opens_by_dm(room, admin):
    ana, bo = room.members(2)
    await room.slash(ana, "challenge")
    await room.slash(ana, "duel", member=bo, game="poker-roulette")
    key = key_of(await play_duel(room, ana))
    await admin("ban", member=ana)
    answers = {"/challenge": await room.slash_in_dm(ana, "challenge")}
    whole = ("duel-play", "challenge-show", "challenge-seal", "challenge-review", "records")
    hands = (f"replay:{key}:1:0", f"every-card:{key}:1:0", f"compare:{key}:expert:1:0")
    for tap in (*hands, *(f"{tap}:{key}" for tap in whole)):
        question = await room.slash_in_dm(ana, "privacy forget")  # a DM that has buttons
        question.enabled[0]["custom_id"] = tap
        answers[tap] = await room.tap(ana, question, custom_id=tap) or room.see(question.message)
    assert [name for name, seen in answers.items() if not says(seen, "refusal-banned")] == []


@pytest.mark.usefixtures("quick_experts", "quick_coach")
async def test_a_rival_who_has_finished_wins_and_one_who_has_not_loses_nothing(room, admin):
    ana, bo, cy = room.members(3)
    await room.slash(ana, "duel", member=bo)
    await play_duel(room, ana)
    await play_duel(room, bo, until=lambda seen: True)
    await room.slash(bo, "duel", member=cy)
    await play_duel(room, bo)
    await play_duel(room, cy, until=lambda seen: True)
    await room.slash(admin.member, "duel", member=bo)
    await play_duel(room, admin.member)
    await play_duel(room, bo, until=lambda seen: True)
    await admin("ban", member=bo)
    [duel] = await room.repo.duels.results_of(room.guild.id, bo.id)
    assert duel.winner.user_id == ana.id
    assert await room.env.bot.services.duels.open_for(bo.id, None) == []


async def test_a_ban_is_of_one_member_on_one_server_and_outlasts_a_tombstone(club):
    bans = Bans(club.repo, club.clock)
    await bans.ban(club.moderator(), ANA, days=40)
    await bans.ban(club.moderator(guild=OTHER_GUILD), BAR, days=None)
    await privacy.forget(club.repo, ANA.id, club.clock.now())

    async def after(days):
        club.clock.time += days * DAY
        await privacy.delete_expired_data(club.tables, lambda _: True)
        asked = ((guild, member) for guild in (GUILD, OTHER_GUILD) for member in (ANA, BAR))
        return [await outcome(bans.check(guild, member.id)) for guild, member in asked]

    assert await after(39) == ["banned_until", "done", "done", "banned"]
    [fact] = [json.loads(line) async for line in privacy.personal_facts(club.repo, ANA.id)]
    assert (fact["kind"], fact["server_id"]) == ("banned", str(GUILD))
    assert await after(1) == ["done", "done", "done", "banned"]
    assert (await club.repo.bans.of(GUILD)).ends == {}
