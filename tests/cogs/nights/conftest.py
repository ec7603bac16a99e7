import pytest

from tests.cogs.nights.evening import Evening


@pytest.fixture
def evening(room):
    return Evening(room)
