import pytest

from tests.cogs.room import card_room


@pytest.fixture
async def room(tmp_path):
    async with card_room(f"sqlite:///{tmp_path}/tapete.db") as opened:
        yield opened
