"""What the host machine can do to the bot. Each scenario has a process of its own."""

import asyncio
import re
import resource
import shutil
import sqlite3
import tempfile
import time
from contextlib import closing, contextmanager

from tests.process.in_hard_places import assert_played_out_and_paid
from tests.process.kills import kill_under_play
from tests.process.players import PATIENCE
from tests.process.venue import Scenarios, deadline_on, eventually, open_venue
from tests.wording import says

scenarios = Scenarios()


async def test_nothing_is_lost_to_the_machine():
    await scenarios.run()


def without_clock(panel):
    return re.sub(r"<t:\d+:R>", "", "\n".join((*panel.alt_texts, panel.text)))


@scenarios.add
async def kills_at_random_instants_lose_nothing():
    with tempfile.TemporaryDirectory() as folder:
        result = await kill_under_play(f"sqlite:///{folder}/club.db", 2, tables=[("julepe", 2)])
    assert result["moves acknowledged"] > 0 and result["seats taken"] > 0
    assert result["duels played"] > 0
    assert result["games rated"] > 0
    assert (result["posts of club news"], result["posts of club news in trouble"]) == (3, 1)


@scenarios.add
async def after_a_kill_the_same_cards_and_a_fresh_clock():
    async with open_venue() as venue:
        game, by_dm, deleted, removed = await asyncio.gather(
            venue.game(), venue.game(by_dm=True), venue.game(), venue.game()
        )
        lost = [deleted.id, removed.id]
        await game.step()
        player = await game.on_turn()
        shown, choices = without_clock(player.panel), player.choices
        await by_dm.on_turn()
        await venue.bot.kill()
        deleted.channel.delete()
        removed.channel.server.remove_bot()
        await asyncio.sleep(1)
        started_at = time.time()
        await venue.bot.start(within=PATIENCE)

        await game.until(lambda: deadline_on(game.table) >= started_at + 60)
        await player.refresh()
        assert len(re.findall(" of (?:coins|cups|swords|clubs)", shown.lower())) >= 5, shown
        assert (without_clock(player.panel), player.choices) == (shown, choices)
        await game.step()
        for _ in range(2):
            await by_dm.step()  # a DM needs no tap to come back to life
        for table_id in lost:
            await assert_played_out_and_paid(venue, table_id)
        requests = venue.discord.traffic.by_route
        assert requests["PUT /applications/{application_id}/commands"] == 1
        assert requests["POST /applications/{application_id}/emojis"] == 8


@scenarios.add
async def a_live_backup_that_is_copied_back_by_hand_deals_no_card_twice():
    async with open_venue() as venue:
        database, backup = venue.bot.folder / "club.db", venue.bot.folder / "backup.db"
        game = await venue.game(turn_seconds=600)
        dealer = await game.on_turn()
        table_id = game.id
        assert (await venue.tapete("backup", backup))[0] == 0

        slow = venue.discord.faults.add("POST", "/interactions/*", delay=1)
        under_way = dealer.move()
        await eventually(lambda: slow.hits)
        assert await venue.bot.terminate() == 0
        await under_way
        assert await venue.books.count("move") == 1
        assert "Stopped" in venue.bot.log.splitlines()[-1]
        assert "Traceback" not in venue.bot.log
        assert not database.with_name("club.db-wal").exists()
        shutil.copy(backup, database)
        await venue.bot.start(within=PATIENCE)
        messages = game.channel.by_id.values()
        await game.until(lambda: any(says(message, "closed-restored") for message in messages))
        assert (await venue.closed(table_id)).ending == "voided"
        assert (await venue.books.count("move"), (await venue.books.audit()).at_tables) == (0, 0)


@contextmanager
def a_locked_database(bot):
    with closing(sqlite3.connect(bot.folder / "club.db", timeout=PATIENCE)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def a_full_disk(bot):
    """No file may be written past its first byte, which takes no privilege to arrange."""
    allowed = resource.prlimit(bot.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, (1, allowed[1]))
    yield
    resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, allowed)


@scenarios.add
async def a_move_that_cannot_be_stored_is_refused_and_can_be_made_again():
    async with open_venue() as venue:
        game = await venue.game()
        for made, trouble in enumerate([a_locked_database, a_full_disk]):
            player = await game.on_turn()
            choices = player.choices
            with trouble(venue.bot):
                answer = await player.move().shown(PATIENCE)
                assert says(answer, "refusal-storage-unavailable")
                assert await venue.books.count("move") == made
            assert player.choices == choices
            await game.step()
        await venue.bot.restart()
        assert await venue.books.count("move") == 2


@scenarios.add
async def the_experts_play():
    async with open_venue() as venue:
        game = venue.gathering(seats=1)
        await game.face_computers()
        async with game.playing():
            assert await eventually(lambda: venue.books.count("think"))
