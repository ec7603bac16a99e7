import shutil

import pytest

from storage import open_repository, schema


@pytest.fixture
async def opened():
    """Opens repositories and closes them afterwards. Each stands for a process of its own."""
    repositories = []

    async def open_one(url, **options):
        repositories.append(await open_repository(url, **options))
        return repositories[-1]

    yield open_one
    for repository in repositories:
        await repository.close()


@pytest.fixture
async def other(repo, database_url, opened):
    return await opened(database_url)


@pytest.fixture
def add_migration(tmp_path, monkeypatch):
    """Makes this a later release, with one more migration."""

    def add(script):
        number = schema.latest_version() + 1
        folder = shutil.copytree(schema.MIGRATIONS, tmp_path / f"migrations-{number}")
        (folder / f"{number:03}_later.sql").write_text(script)
        monkeypatch.setattr(schema, "MIGRATIONS", folder)

    return add
