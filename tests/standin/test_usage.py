import subprocess
import sys

from . import usage

CHILD_BYTES = 60_000_000
CHILD = f"""
import time
held = b"x" * {CHILD_BYTES}
while time.process_time() < 0.3:
    pass
print(flush=True)
input()
"""
PARENT = f"""
import subprocess, sys
subprocess.run([sys.executable, "-c", {CHILD!r}])
print(flush=True)
input()
"""


def test_a_child_counts_while_it_runs_and_its_cpu_afterwards_too():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
    with subprocess.Popen([sys.executable, "-c", PARENT], **pipes) as parent:
        for is_running in (True, False):
            parent.stdout.readline()
            assert (usage.rss_bytes(parent.pid) > CHILD_BYTES) == is_running
            assert usage.cpu_seconds(parent.pid) > 0.25
            parent.stdin.write(b"\n")
