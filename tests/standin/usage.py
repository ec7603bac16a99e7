"""What a process and all its descendants use, from Linux's /proc."""

import os
from contextlib import suppress
from pathlib import Path

# Places among the fields of /proc/PID/stat that follow the command's name.
PARENT, RESIDENT_PAGES = 1, 21
TICKS = slice(11, 15)  # user and system: its own, then those of children that have ended


def rss_bytes(pid):
    """A page that two of them share counts twice."""
    return sum(int(stat[RESIDENT_PAGES]) for stat in _family(pid)) * os.sysconf("SC_PAGE_SIZE")


def cpu_seconds(pid):
    ticks = sum(int(each) for stat in _family(pid) for each in stat[TICKS])
    return ticks / os.sysconf("SC_CLK_TCK")


def _family(pid):
    stats = {}
    for path in Path("/proc").iterdir():
        if path.name.isdigit():
            with suppress(OSError):  # it has just ended
                stats[int(path.name)] = (path / "stat").read_bytes().rpartition(b")")[2].split()
    family = [pid]
    for parent in family:
        family += [each for each, stat in stats.items() if stat and int(stat[PARENT]) == parent]
    return [stats[each] for each in family]
