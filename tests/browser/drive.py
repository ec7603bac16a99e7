"""Play the demo from screenshots, one shell command at a time.

python -m tests.browser.drive FOLDER start [es] &    # stays up until `stop`
python -m tests.browser.drive FOLDER tap 120 640     # each prints a new screenshot's path
python -m tests.browser.drive FOLDER look | wait 3 | scroll -300 | type /help | as Player 2
python -m tests.browser.drive FOLDER reload | stop
"""

import itertools
import subprocess
import sys
from multiprocessing.connection import Client, Listener
from pathlib import Path

AFTER_A_GESTURE_MS = 700


def start(folder, language="en"):
    from playwright.sync_api import Error, sync_playwright

    from tests.browser.phone import Phone

    folder.mkdir(parents=True, exist_ok=True)
    command = [sys.executable, "-m", "bot", "demo", "--language", language]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as demo:
        try:
            url = next(line.strip() for line in demo.stdout if line.startswith("http"))
            with sync_playwright() as playwright:
                phone = Phone(playwright, url)
                with Listener(str(folder / "socket")) as listener:
                    print("ready", flush=True)
                    for number in itertools.count(1):
                        with listener.accept() as caller:
                            if (words := caller.recv()) == ["stop"]:
                                return caller.send("stopped")
                            try:
                                caller.send(obey(phone, folder / f"{number:03}.png", *words))
                            except (Error, KeyError, TypeError, ValueError) as error:
                                caller.send(f"{error!r}\n{__doc__}")
        finally:
            demo.terminate()


def obey(phone, picture, gesture="look", *words):
    gestures = {
        "look": lambda: None,
        "tap": lambda: phone.tap_at(*map(int, words)),
        "scroll": lambda: phone.scroll(*map(int, words)),
        "wait": lambda: phone.page.wait_for_timeout(1000 * float(*words)),
        "type": lambda: phone.type(" ".join(words)),
        "as": lambda: phone.view_as(" ".join(words)),
        "reload": phone.page.reload,
    }
    gestures[gesture]()
    phone.page.wait_for_timeout(AFTER_A_GESTURE_MS)
    phone.settle()
    phone.screenshot(picture)
    failures, phone.failures = phone.failures, []
    return "\n".join([str(picture), *failures])


def main(folder, *words):
    if words[:1] == ("start",):
        start(Path(folder), *words[1:])
        return
    with Client(str(Path(folder, "socket"))) as phone:
        phone.send(list(words))
        print(phone.recv())


if __name__ == "__main__":
    main(*sys.argv[1:]) if len(sys.argv) > 1 else sys.exit(__doc__)
