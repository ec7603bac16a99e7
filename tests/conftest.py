import gc
import os

import pytest

gc.set_threshold(50_000, 10, 10)  # at the default, collecting takes a tenth of the tests' time

pytest_plugins = ["tests.storage.databases", "tests.fixtures"]

# These share one process among many scenarios. The others start it again and again, or kill it.
QUICK_PROCESS_TESTS = ("test_one_evening", "test_when_refused", "test_not_installed")


def pytest_xdist_auto_num_workers():
    """More workers than cores, since the tests of the real process mostly wait.

    No more than that, since each one imports everything and fills its own caches.
    """
    return (os.cpu_count() or 1) + 2


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """The long ones go first, so that the others run meanwhile."""
    items.sort(key=lambda item: item.path.parent.name not in ("process", "simulator"))
    for item in items:
        if item.path.parent.name == "process" and item.path.stem not in QUICK_PROCESS_TESTS:
            item.add_marker("slow")


def pytest_collection_finish():
    gc.freeze()  # a full collection need not visit what was imported
