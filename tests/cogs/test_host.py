"""What one member does, or suffers, stays with that member."""

from storage.errors import Unavailable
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
