import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.chromium import launch_options
from tests.browser.visitor import Visitor


@dataclass
class Demo:
    process: subprocess.Popen
    url: str


@pytest.fixture
def demo(tmp_path):
    """The real process. It must end cleanly, with nothing logged and nothing left behind."""
    with subprocess.Popen(
        [sys.executable, "-m", "bot", "demo"],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"TMPDIR": str(tmp_path)},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            url = next((line.strip() for line in process.stdout if line.startswith("http")), None)
            assert url, process.stderr.read()
            assert list(tmp_path.iterdir())
            yield Demo(process, url)
            process.terminate()
            _, logged = process.communicate(timeout=60)
            assert (process.returncode, logged, list(tmp_path.iterdir())) == (0, "", [])
        finally:
            process.kill()


@pytest.fixture
def visitor(demo):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options())
        page = browser.new_page(viewport={"width": 1100, "height": 800})
        errors = []
        page.on("pageerror", errors.append)
        yield Visitor(page, demo.url)
        assert errors == []
