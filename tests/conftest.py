import os

pytest_plugins = ["tests.storage.databases", "tests.fixtures"]


def pytest_xdist_auto_num_workers():
    """More workers than cores, since the tests of the real process mostly wait."""
    return (os.cpu_count() or 1) + 2
