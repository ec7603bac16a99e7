"""Games that earlier releases left under way are played to their end, through today's cogs.

Each dump in `releases` was written by that release's own code. In both, Ana's practice table is in
its second hand. In 0.2's she has also begun the daily deals, which Bo has finished.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path
from unittest.mock import AsyncMock, patch

import pytest

from bot.locales.text import Signed
from bot.tables.audit import audit
from storage import copy, open_repository
from tests.cogs.club.alone import key_of, play_on
from tests.cogs.club.looking import forge, ranked, verified
from tests.cogs.room import card_room
from tests.storage.databases import empty_database
from tests.wording import label, says

pytestmark = pytest.mark.usefixtures("quick_experts", "quick_coach")

GUILD, CHANNEL, ANA, BO = range(1_400_000_000_000_000_000, 1_400_000_000_000_000_004)
DAY = "2026-01-01"


def with_id(room, wanted, make, name):
    with patch.object(room.env.backend, "snowflake", side_effect=[wanted]):
        return make(name)


@pytest.fixture(params=["sqlite", "postgres"])
async def room(request, release, tmp_path):
    """The server is there before the bot starts on the old database."""
    old_url, dump = (
        f"sqlite:///{tmp_path}/old.db",
        Path(__file__).parent / f"releases/{release}.sql",
    )
    with closing(sqlite3.connect(tmp_path / "old.db")) as database:
        database.executescript(dump.read_text(encoding="utf-8"))
    async with (
        empty_database(request.param, tmp_path) as url,
        card_room(f"sqlite:///{tmp_path}/empty.db") as room,
    ):
        if request.param == "postgres":
            assert (await copy(old_url, url, lambda *progress: None)).ok
        room.guild = room.env.create_guild(id=GUILD)
        room.channel = with_id(room, CHANNEL, room.guild.create_text_channel, "cards")
        room.ana, room.bo = (
            with_id(room, ANA, room.member, "Ana"),
            with_id(room, BO, room.member, "Bo"),
        )
        room.repo = await open_repository(url if request.param == "postgres" else old_url)
        room.repo.listen = AsyncMock()  # simcord would wait for ever on PostgreSQL's listener
        try:
            await room.restart(down_for=3600)
            await room.wait(2)
            yield room
            assert (await audit(room.repo)).problems == ()
        finally:
            await room.env.bot.services.close()
            await room.repo.close()


@pytest.mark.parametrize("release", ["0.1", "0.2"])
async def test_a_practice_table_in_mid_hand_is_played_to_its_podium(room, release):
    ana, begun = room.ana, room.table
    assert (begun.match.number, begun.to_act, begun.match.settled) == (2, 0, False)
    await room.tap(ana, room.board, custom_id=room.board.id_of("cards"))
    await room.play([ana])

    table = await room.tables.get(begun.id)
    assert table.ending == "finished" and says(room.board, "podium-practice")
    second = json.loads((await room.repo.history.records(table.id, 2, 2))[0])
    so_far = begun.game.rules.events(begun.match.hand)
    assert second["events"][: len(so_far)] == so_far
    assert await verified(room, ana, table.id) == table.match.number
    assert await room.wallet(ana) == 1000


@pytest.mark.parametrize("release", ["0.2"])
async def test_daily_deals_under_way_are_dealt_again_and_finished_ones_stand(room, release):
    ana, bo = room.ana, room.bo
    await room.tables.void(room.table.id)
    panel = await forge(room, ana, f"challenge-move:{DAY}:10:discard::0")  # as 0.2 posted it
    assert says(panel, "alone-dealt-again")
    result = await play_on(room, ana, panel)
    assert says(result, "challenge-score") and [name for name, _ in ranked(result)] == ["Ana"]
    bos = await room.slash(bo, "challenge")
    assert says(bos, "challenge-score", score=Signed(-90), par=Signed(25))
    assert says(await room.tap(bo, bos, label("button-review")), "review-title")

    await room.wait(24 * 3600)
    key, board = key_of(result), await room.slash(bo, "leaderboard", by="dailies")
    assert dict(ranked(board))["Bo"] == 10
    assert [await verified(room, member, key) for member in (ana, bo)] == [6, 6]
    assert says(await forge(room, bo, f"replay:{key}:6:0"), "hand-number-of", number=6)
    refusal = await forge(room, bo, f"compare:{key}:best:0:0")
    assert says(refusal, "refusal-experts-hands-not-kept")
