"""A private PostgreSQL on a free loopback port, for tests that stop and start the server."""

import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path


def find_binaries():
    """The folder with initdb and pg_ctl, or None. Debian keeps them off the PATH."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    found = shutil.which("initdb") or (debian[-1] if debian else None)
    return Path(found).resolve().parent if found else None


def _owner():
    """PostgreSQL refuses to run as root."""
    if os.name != "posix" or os.geteuid() != 0:
        return None
    import pwd

    try:
        return pwd.getpwnam("postgres")
    except KeyError:
        return pwd.getpwnam("nobody")


class Cluster:
    """`with Cluster() as cluster:` makes and starts it, and removes it afterwards."""

    def __init__(self, *, fsync=False, within=None):
        # A killed server loses nothing without fsync: only a crash of the machine would.
        self._fsync = "on" if fsync else "off"
        self._binaries = find_binaries()
        if self._binaries is None:
            raise RuntimeError("PostgreSQL's initdb was not found")
        self._owner = _owner()
        self.folder = Path(tempfile.mkdtemp(prefix="tapete-postgres-", dir=within))
        if self._owner:
            os.chown(self.folder, self._owner.pw_uid, self._owner.pw_gid)
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            self.port = probe.getsockname()[1]
        self.url = f"postgresql://tapete@127.0.0.1:{self.port}/postgres"
        self._run("initdb", "-U", "tapete", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k '' -c fsync={self._fsync}"
        self._run("pg_ctl", "start", "-w", "-l", self.folder / "log", "-o", options)

    def kill(self):
        """Stop at once, with no checkpoint, as in a crash."""
        self._run("pg_ctl", "stop", "-w", "-m", "immediate")

    def restart(self):
        self.kill()
        self.start()

    def remove(self):
        if (self.folder / "data" / "postmaster.pid").exists():
            self.kill()
        shutil.rmtree(self.folder)

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.remove()

    def _run(self, program, *arguments):
        owner = self._owner
        done = subprocess.run(
            [self._binaries / program, *arguments, "-D", self.folder / "data"],
            cwd=self.folder,
            capture_output=True,
            text=True,
            **({"user": owner.pw_uid, "group": owner.pw_gid, "extra_groups": []} if owner else {}),
        )
        if done.returncode:
            raise RuntimeError(f"{program} failed: {done.stdout}{done.stderr}")
