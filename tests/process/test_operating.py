"""The operator's commands and the log, beside a running bot."""

import json
import re

from tests.process.in_hard_places import assert_played_out_and_paid
from tests.process.players import PATIENCE
from tests.process.venue import eventually, open_venue

CARD = re.compile(r"\b[2-9TJQKA][SHDC]\b")


async def test_the_operator_needs_no_sql(database_url):
    async with open_venue(DATABASE_URL=database_url) as venue:
        game, lobby = await venue.game(turn_seconds=600), venue.gathering()
        await lobby.open("julepe")
        server, table_id = game.channel.server, game.id
        ana, host = game.players[0].member, lobby.players[0].member
        eva = server.add_member("eva")
        await eva.slash(game.channel, "daily").shown(PATIENCE)
        options = {"game": "julepe", "at": "in 2 hours"}
        moderator = server.add_member("mo", manage_server=True)
        await moderator.slash(game.channel, "night open", **options).shown(PATIENCE)

        async def tapete(*words, code=0):
            status, said = await venue.tapete(*words)
            assert status == code, said
            return said

        status = json.loads(await tapete("status", "--json"))
        assert (status["lobbies"], status["games"], status["quiet"]) == (1, 1, False)
        assert {s["id"]: (s["name"], s["games"]) for s in status["servers"]} == {
            str(server.id): (server.name, [table_id]),
            str(host.server.id): (server.name, []),
        }
        assert status["running"] and status["next_night"]["server_id"] == str(server.id)

        story = await tapete("table", table_id)
        assert f"ana ({ana.id})" in story and "the game started" in story

        facts = [json.loads(line) for line in (await tapete("export", eva.id)).splitlines()]
        assert [fact["name"] for fact in facts if fact["kind"] == "member"] == ["eva"]
        assert "is at a table" in await tapete("forget", ana.id, "--yes", code=1)
        assert "nothing was done" in await tapete("forget", eva.id, code=1)
        assert "is forgotten" in await tapete("forget", eva.id, "--yes")
        assert json.loads(await tapete("export", eva.id))["kind"] == "forgotten"
        await game.step()
        latest = venue.discord.add_server()

        assert "nothing was done" in await tapete("leave", server.id, code=1)
        assert server.has_bot
        await tapete("leave", server.id, "--yes")
        await assert_played_out_and_paid(venue, table_id)
        where = f"Table {table_id} (server {server.id}, channel {game.channel.id})"
        await eventually(lambda: f"{where} ended" in venue.bot.log)
        log = venue.bot.log
        assert f"{where} opened" in log and f"{where} started" in log
        assert f"Joined server {latest.id}" in log and f"Left server {server.id}" in log
        assert not CARD.search(log) and not re.search(r"\b(ana|eva)\b", log)
