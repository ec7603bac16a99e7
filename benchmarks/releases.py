"""This checkout, and its baseline: a release from git's history, run with the same libraries."""

import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from benchmarks.report import CACHE, Missing
from tests.standin import BotProcess
from tests.standin.process import PROJECT

COMMIT = "782831a"
PACKAGES = ("bot", "cogs", "storage")
HOME = CACHE / f"tapete-{COMMIT}"
# Today's code is installed too, and would be found if the old were not.
LAUNCHER = f"""
import importlib, pathlib, runpy, sys
home = pathlib.Path(sys.argv.pop(1))
for name in {PACKAGES}:
    if not pathlib.Path(found := importlib.import_module(name).__file__).is_relative_to(home):
        sys.exit(f"{{name}} was imported from {{found}}, not from {{home}}")
runpy.run_module("bot", run_name="__main__")
"""


class Release(NamedTuple):
    name: str
    process: Callable[..., BotProcess]


CURRENT = Release("Now", BotProcess)


def earlier_release() -> Release:
    command = [sys.executable, "-c", LAUNCHER, str(unpacked()), "run"]
    return Release(COMMIT, partial(BotProcess, command=command, code=HOME))


def unpacked() -> Path:
    if HOME.exists():
        return HOME
    CACHE.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=CACHE) as folder:
        archive, tree = Path(folder, "release.zip"), Path(folder, "tree")
        command = ["git", "-C", str(PROJECT), "archive", "-o", str(archive), COMMIT, *PACKAGES]
        if not shutil.which("git") or subprocess.run(command, capture_output=True).returncode:
            raise Missing(
                f"git cannot find commit {COMMIT} in {PROJECT}. This needs git and a clone with "
                "its history; in a shallow one, run `git fetch --unshallow`"
            )
        shutil.unpack_archive(archive, tree)
        return tree.rename(HOME)
