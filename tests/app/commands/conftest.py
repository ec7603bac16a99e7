from argparse import ArgumentParser
from typing import NamedTuple

import pytest

from bot.app import cli
from bot.app.config import NAMES


class Ran(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def command(capsys):
    """Runs a module of `bot.app.commands` with these arguments."""

    def run(module, *words):
        parser = ArgumentParser()
        module.configure(parser)
        return Ran(module.run(parser.parse_args(map(str, words))), *capsys.readouterr())

    return run


@pytest.fixture
def tapete(tmp_path, monkeypatch, capsys):
    """The whole command, in an empty folder and with no settings."""
    monkeypatch.chdir(tmp_path)
    for name in NAMES:
        monkeypatch.delenv(name, raising=False)
    return lambda *words: Ran(cli.main(list(map(str, words))), *capsys.readouterr())
