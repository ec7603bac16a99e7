from tests.cogs.conftest import commands_translated_once, room  # noqa: F401
