"""The settings as the subcommands get them."""

import os
from argparse import SUPPRESS, ArgumentParser, Namespace
from pathlib import Path

from bot.app.config import Settings, load_settings


def add_env_file(parser: ArgumentParser) -> None:
    # With no default, a subcommand does not undo the same flag given before its name.
    parser.add_argument(
        "--env-file",
        metavar="FILE",
        type=Path,
        default=SUPPRESS,
        help="read the settings from this file instead of .env",
    )


def settings_for(args: Namespace) -> Settings:
    return load_settings(os.environ, Path.cwd(), getattr(args, "env_file", None))
