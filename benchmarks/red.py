"""Red-DiscordBot as a baseline, installed by name in an environment outside the checkout."""

import subprocess
import sys
import venv
from pathlib import Path

from benchmarks.report import CACHE, Run

RELEASE = "Red-DiscordBot==3.5.24"
HOME = CACHE / RELEASE.replace("==", "-")


def red_seconds(run: Run, measure: str, members: int, repeats: int) -> list[float]:
    script, folder = Path(__file__).with_name("red_bank.py"), run.folder / f"red-{measure}"
    command = [_python(run), "-I", script, measure, str(members), str(repeats), folder]
    printed = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
    return [float(line) for line in printed.splitlines()]


def _python(run: Run) -> Path:
    python, installed = HOME / "bin" / "python", HOME / "installed"
    if not installed.exists():
        if sys.version_info >= (3, 12):
            raise RuntimeError(f"{RELEASE} needs Python 3.11; run this benchmark with that")
        run.note(f"Installing {RELEASE} in {HOME}")
        venv.create(HOME, clear=True, with_pip=True)
        subprocess.run([python, "-m", "pip", "install", "-qq", RELEASE], check=True)
        installed.touch()
    return python
