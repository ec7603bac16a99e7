"""What one member does, or suffers, stays with that member."""

from bot import limits
from storage.errors import Unavailable
from tests.cogs.club.looking import forge
from tests.wording import says


async def test_a_members_failed_reads_hold_up_no_other_table(room, monkeypatch):
    ana, bo, cy, di = room.members(4)
    await room.seat([ana, bo])
    theirs, room.channel = room.table, room.guild.create_text_channel("other")
    await room.seat([cy, di])
    other, read = room.table, room.repo.members.preferences

    async def fail_for_ana(user_id):
        if user_id == ana.id:
            raise Unavailable("the read timed out")
        return await read(user_id)

    await room.wait(50)
    with monkeypatch.context() as meanwhile:
        meanwhile.setattr(room.repo.members, "preferences", fail_for_ana)
        assert says(await room.slash(ana, "chips"), "refusal-storage-unavailable")
    await room.wait(11)
    turns = [room.tables.live[table.id].turn - table.turn for table in (theirs, other)]
    assert turns == [0, 1]


async def test_the_limit_on_practice_names_their_tables_and_leaves_no_thread(room, monkeypatch):
    monkeypatch.setattr(limits, "WAITING_TABLES_PER_MEMBER", 2)
    [ana] = room.members(1)
    await room.face_computers(ana, "poker-roulette")
    finished = room.table.id
    await room.tables.void(finished)
    for name in ("one", "two"):
        room.channel = room.guild.create_text_channel(name)
        await room.face_computers(ana)
    refusal = await forge(room, ana, f"again:{finished}")
    assert says(refusal, "refusal-too-many-waiting", count=2)
    assert [f"<#{t.channel_id}>" in refusal.text for t in room.tables.live.values()] == [True] * 2
    assert sum(request.path.endswith("/threads") for request in room.env.http_requests) == 0


async def test_nobody_is_told_that_nothing_changed_after_a_change(room, monkeypatch):
    [ana] = room.members(1)
    wallet, before = await room.slash(ana, "chips"), await room.wallet(ana)

    async def fail(*_):
        raise Unavailable("the read timed out")

    with monkeypatch.context() as meanwhile:
        meanwhile.setattr(room.repo.ledger, "funds", fail)
        assert says(await room.slash(ana, "chips"), "refusal-storage-unavailable")
        assert says(await room.tap(ana, wallet, custom_id="daily"), "refusal-outcome-unknown")
    assert await room.wallet(ana) == before + 100
