"""What whoever sets the bot up is told."""

import re

import pytest

from tests.process.venue import eventually, open_venue, patient_discord, run_tapete
from tests.standin import TOKEN


@pytest.fixture
async def discord():
    async with patient_discord() as discord:
        yield discord


async def test_a_missing_token_is_one_line(discord):
    code, output = await run_tapete(discord, "run", DISCORD_TOKEN="")
    [line] = output.splitlines()
    assert code == 1
    assert line.startswith("tapete: DISCORD_TOKEN is not set")
    assert not discord.traffic.requests


@pytest.mark.parametrize("command", ["run", "check"])
async def test_a_refused_token_is_one_line_and_tried_once(discord, command):
    discord.revoke_token()
    code, output = await run_tapete(discord, command)
    assert code == 1
    assert command == "check" or len(output.splitlines()) == 1
    assert output.splitlines()[-1].startswith("tapete: DISCORD_TOKEN was refused")
    assert "Traceback" not in output
    assert TOKEN not in output
    assert len(discord.traffic.requests) == 1


async def test_check_tries_the_token_without_logging_in(discord):
    code, output = await run_tapete(discord, "check")
    assert code == 0
    assert "Token: accepted, as Tapete" in output
    assert f"client_id={discord.bot.id}" in output
    assert TOKEN not in output
    assert (discord.gateway.identifies, discord.commands) == (0, {})


async def test_check_offline_leaves_discord_alone(discord):
    code, output = await run_tapete(discord, "check", "--offline")
    assert (code, len(discord.traffic.requests)) == (0, 0)
    assert "Database: not there yet" in output


@pytest.mark.parametrize(
    "failure",
    [{"status": 403, "code": 50001}, {"status": 503}, {"drop": True}, {"body": "{}"}],
    ids=str,
)
async def test_until_it_has_its_emoji_the_bot_spells_out_suits(failure):
    def refuse_emoji(discord):
        discord.faults.add("POST", "/applications/*/emojis", times=None, **failure)

    async with open_venue(before_start=refuse_emoji) as venue:
        game = await venue.game()
        await game.step()
        player = await game.on_turn()
        await player.member.slash(game.channel, "preferences", pictures="off")
        await game.until(
            lambda: len(re.findall("of (coins|cups|swords|clubs)", player.panel.text)) > 5
        )
        assert "<:" not in player.panel.text + game.table.text
        tries = venue.discord.traffic.by_route["POST /applications/{application_id}/emojis"]
        assert tries == venue.bot.log.count("Uploading the emoji must wait")
        venue.discord.faults.clear()
        await eventually(lambda: len(venue.discord.emojis) == 8)


async def test_the_given_gateway_is_used_without_a_shard_count():
    def advise_another(discord):
        discord.advised_gateway_url = f"{discord.gateway_url}elsewhere"

    async with open_venue(before_start=advise_another) as venue:
        assert venue.discord.gateway.identifies == 1


@pytest.mark.parametrize("path", ["/users/@me", "/oauth2/applications/@me", "/gateway/bot"])
@pytest.mark.parametrize("body", ["{}", "<p>Blocked</p>"])
async def test_an_unreadable_reply_at_login_is_one_line(discord, path, body):
    discord.faults.add("GET", path, body=body, times=None)
    code, output = await run_tapete(discord, "run")
    assert code == 1
    assert output.splitlines()[-1].startswith("tapete: something other than Discord")
    assert "Traceback" not in output


@pytest.mark.parametrize(
    "failure", [{"status": 400, "code": 30034}, {"body": "[{}]"}, {"drop": True}], ids=str
)
async def test_commands_that_cannot_be_registered_are_tried_again_once_online(failure):
    def refuse_commands(discord):
        discord.faults.add("PUT", "/applications/*/commands", times=None, **failure)

    async with open_venue(before_start=refuse_commands) as venue:
        assert (venue.discord.gateway.identifies, venue.discord.commands) == (1, {})
        assert "Registering the slash commands must wait" in venue.bot.log
        venue.discord.faults.clear()
        await eventually(lambda: "julepe" in venue.discord.commands)


async def test_games_resume_though_commands_and_emoji_hang():
    async with open_venue() as venue:
        game = await venue.game()
        await game.on_turn()
        await venue.bot.kill()
        hang = venue.discord.faults.add("GET", "/applications/*", delay=3600, times=None)
        await venue.bot.start()
        await game.step()
        assert hang.hits == 2
