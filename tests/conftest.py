pytest_plugins = ["tests.storage.databases"]
