import pytest

from bot.games.catalog import GAMES
from bot.tables.audit import audit
from storage import open_repository
from tests.harness import Club


@pytest.fixture
async def club(repo):
    """Whatever a test does, the books balance afterwards."""
    yield Club(repo)
    assert (await audit(repo)).problems == ()


@pytest.fixture
async def twin(club, database_url):
    """Another process on the same database."""
    repo = await open_repository(database_url)
    yield Club(repo, club.clock, seed=2)
    await repo.close()


@pytest.fixture
def quick_experts(monkeypatch):
    """The same rules at a hundredth of the cost."""
    for game in GAMES.values():
        monkeypatch.setitem(game.computers, "expert", game.computers["casual"])
