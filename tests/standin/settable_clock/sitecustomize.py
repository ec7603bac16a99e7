"""On a process's PYTHONPATH, adds to `time.time()` the seconds that a shared file holds."""

import mmap
import os
import struct
import time
from pathlib import Path

with Path(os.environ["CLOCK_OFFSET_FILE"]).open("rb") as file:
    _offset = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
_true_time = time.time
time.time = lambda: _true_time() + struct.unpack("d", _offset)[0]
