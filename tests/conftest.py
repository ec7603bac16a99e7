import os

pytest_plugins = ["tests.storage.databases", "tests.fixtures"]


def pytest_xdist_auto_num_workers():
    """More workers than cores, since the tests of the real process mostly wait."""
    return (os.cpu_count() or 1) + 4


def pytest_collection_modifyitems(items):
    """Those that wait go first, so that the others run meanwhile."""
    items.sort(key=lambda item: item.path.parent.name != "process")
