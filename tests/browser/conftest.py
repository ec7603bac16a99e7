import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.phone import Phone


@dataclass
class Demo:
    process: subprocess.Popen
    url: str


@pytest.fixture
def arguments():
    return ["bot", "demo"]


@pytest.fixture
def demo(tmp_path, arguments):
    """The real process. It must end cleanly, with nothing logged and nothing left behind."""
    with subprocess.Popen(
        [sys.executable, "-m", *arguments],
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
def phone(demo):
    with sync_playwright() as playwright:
        phone = Phone(playwright, demo.url)
        yield phone
        assert phone.failures == []
        phone.browser.close()
