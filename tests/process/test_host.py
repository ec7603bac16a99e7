"""Freezes, silences, clock steps and a database that misbehaves, against the real process."""

import asyncio
import socket
import time

from tests.app.test_health import health_once
from tests.process.players import PATIENCE, controls, tap
from tests.process.test_gateway import TURN_SECONDS, assert_given_a_fresh_clock
from tests.process.venue import Scenarios, deadline_on, eventually, open_venue
from tests.wording import says

scenarios = Scenarios()


async def test_the_host_costs_nobody_a_turn():
    await scenarios.run()


@scenarios.add
async def a_freeze_gives_the_turn_afresh():
    async with open_venue() as venue:
        games = (venue.game(turn_seconds=TURN_SECONDS) for _ in range(2))
        game, other = await asyncio.gather(*games)
        player, frozen_at = await other.on_turn(), time.time()
        with venue.bot.frozen():
            tapped = player.move()
            await asyncio.sleep(TURN_SECONDS + 1)
            thawed_at = time.time()
        await tapped.shown(PATIENCE)
        assert await venue.books.count("move", other.id) == 1
        await assert_given_a_fresh_clock(venue, game, frozen_at, thawed_at)
        assert "stood still" in venue.bot.log


@scenarios.add
async def a_silent_gateway_times_nobody_out():
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    async with open_venue(METRICS_PORT=port) as venue:
        game, gateway = await venue.game(turn_seconds=TURN_SECONDS), venue.discord.gateway
        beats, silent_at = gateway.heartbeats, time.time()
        with gateway.silence():
            await asyncio.sleep(TURN_SECONDS + 2)
            assert gateway.heartbeats - beats <= 3
            assert '"gateway": "down"' in await health_once(port, 503)
        await assert_given_a_fresh_clock(venue, game, silent_at + 1, silent_at + TURN_SECONDS + 2)
        assert (gateway.resumes, gateway.identifies) == (0, 1)


@scenarios.add
async def turns_keep_their_length_when_the_clock_is_set():
    async with open_venue() as venue:
        for seconds in (-3600, 7200):
            game = await venue.game(turn_seconds=TURN_SECONDS)
            deadline = await game.until(lambda game=game: deadline_on(game.table))
            began = deadline - TURN_SECONDS - venue.bot.clock_offset
            venue.bot.step_clock(seconds)
            await eventually(lambda game=game: venue.books.count("time_out", game.id))
            log = await venue.books.log(game.id)
            ended = next(step["at"] for step in log if step["what"] == "time_out")
            assert ended - venue.bot.clock_offset - began >= TURN_SECONDS - 1
            assert "shift_clock" in [step["what"] for step in log]


@scenarios.add
async def panels_follow_the_game_after_the_clock_is_set_forward():
    async with open_venue() as venue:
        game = await venue.game()
        await game.on_turn()
        venue.bot.step_clock(3600)
        for _ in range(3):
            await game.step()


async def test_postgresql_costs_nobody_a_turn_or_a_table(cluster):
    import asyncpg

    admin = await asyncpg.connect(cluster.url)
    await admin.execute("CREATE ROLE croupier LOGIN SUPERUSER")
    async with open_venue(DATABASE_URL=cluster.url.replace("tapete@", "croupier@")) as venue:
        await refused_logins_are_an_outage(venue, admin)
        await a_table_whose_opening_is_committed_late_appears(venue, admin)
    await admin.close()


async def refused_logins_are_an_outage(venue, admin):
    game = await venue.game(turn_seconds=TURN_SECONDS)
    player, refused_at = await game.on_turn(), time.time()
    await admin.execute("ALTER ROLE croupier NOLOGIN")
    await admin.execute(
        "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE usename = 'croupier'"
    )
    assert says(await player.move().shown(PATIENCE), "refusal-storage-unavailable")
    await asyncio.sleep(TURN_SECONDS - 2)
    allowed_at = time.time()
    await admin.execute("ALTER ROLE croupier LOGIN")
    await assert_given_a_fresh_clock(venue, game, refused_at + 1, allowed_at)


async def a_table_whose_opening_is_committed_late_appears(venue, admin):
    await admin.execute(
        """CREATE FUNCTION dawdle() RETURNS trigger LANGUAGE plpgsql
               AS 'BEGIN PERFORM pg_sleep(15); RETURN NULL; END';
           CREATE CONSTRAINT TRIGGER late AFTER INSERT ON tables DEFERRABLE INITIALLY DEFERRED
               FOR EACH ROW EXECUTE FUNCTION dawdle()"""
    )
    game = venue.gathering()
    host = game.players[0].member
    assert says(await host.slash(game.channel, "julepe").shown(PATIENCE), "refusal-outcome-unknown")
    await game.until(lambda: game.table and controls(game.table, "join"))
    table_id = game.id
    await tap(host, game.table, "leave")
    assert (await venue.closed(table_id)).ending == "deserted"
