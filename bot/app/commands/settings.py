"""The settings as the subcommands get them."""

import os
from pathlib import Path

from bot.app.config import TOKEN_HELP, ConfigError, Settings, load_settings


def current_settings() -> Settings:
    return load_settings(os.environ, Path.cwd())


def required_token(settings: Settings) -> str:
    if not settings.token:
        raise ConfigError(f"DISCORD_TOKEN is not set: {TOKEN_HELP} and put it in .env")
    return settings.token
