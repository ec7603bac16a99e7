pytest_plugins = ["tests.storage.databases", "tests.fixtures"]
