"""Add App can give a server the commands without the bot."""

from types import SimpleNamespace

import pytest
from discord import IntegrationTypeConfig

from bot.app.login import installation_warning
from tests.process.players import PATIENCE
from tests.process.venue import open_venue
from tests.wording import says


async def test_a_server_without_the_bot_is_given_the_invite_link():
    async with open_venue() as venue:
        game = venue.gathering()
        server, ana = game.channel.server, game.players[0].member
        # Interactions come, and their tokens work, but the gateway has no such server.
        server.emit("GUILD_DELETE", {"id": str(server.id)})
        for command in ("julepe", "duel", "night open"):
            answer = await ana.slash(game.channel, command).shown(PATIENCE)
            assert says(answer, "refusal-bot-not-installed") and answer.ephemeral
            assert (
                f"client_id={venue.discord.bot.id}&scope=bot+applications.commands" in answer.text
            )
        assert (await venue.books.audit()).open_tables == 0
        assert not game.channel.messages
        server.add_bot()
        await game.open("julepe")


@pytest.mark.parametrize(
    ("scopes", "warned"),
    [(["applications.commands"], True), (["applications.commands", "bot"], False)],
)
def test_the_owner_is_warned_of_the_portals_setting(scopes, warned):
    config = IntegrationTypeConfig(
        {"oauth2_install_params": {"scopes": scopes, "permissions": "0"}}
    )
    application = SimpleNamespace(guild_integration_config=config, install_params=None)
    assert bool(installation_warning(SimpleNamespace(application=application))) == warned
