from argparse import ArgumentParser
from typing import NamedTuple

import pytest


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
