"""Runs a command with TEST_DATABASE_URL naming a throw-away PostgreSQL on loopback."""

import os
import subprocess
import sys

from tests.storage.cluster import Cluster

if __name__ == "__main__":
    with Cluster() as cluster:
        code = subprocess.call(sys.argv[1:], env=os.environ | {"TEST_DATABASE_URL": cluster.url})
    sys.exit(code)
