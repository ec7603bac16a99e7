import json
import shutil

import pytest
from discord import app_commands

from bot.locales import catalogue
from tests.cogs.room import card_room
from tests.storage.databases import open_migrated


@pytest.fixture
async def room(tmp_path, migrated_sqlite):
    url = f"sqlite:///{shutil.copy(migrated_sqlite, tmp_path)}"
    async with card_room(url, open_migrated) as opened:
        yield opened


@pytest.fixture(scope="session", autouse=True)
def commands_translated_once():
    """Each start would otherwise ask for every phrase in each of Discord's 32 locales, twice."""
    translate, known = app_commands.Command.get_translated_payload, {}

    async def remembering(command, tree, translator):
        key = command.qualified_name, json.dumps(command.to_dict(tree)), *catalogue.FOLDERS
        if key not in known:
            known[key] = json.dumps(await translate(command, tree, translator))
        return json.loads(known[key])

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(app_commands.Command, "get_translated_payload", remembering)
        yield
