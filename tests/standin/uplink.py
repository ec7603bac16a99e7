"""The line from the bot to Discord: one queue that drops nothing, like a home router's."""

import asyncio
import math
import time

PACKET_BYTES = 1400
PACKET_HEADERS = 74  # IP, TCP and TLS


class Uplink:
    def __init__(self, traffic):
        self.bits_a_second = math.inf
        self._traffic = traffic
        self._free_at = 0.0

    async def carry(self, size):
        """Count these bytes and their packets, and wait until they would have arrived."""
        size += PACKET_HEADERS * math.ceil(size / PACKET_BYTES)
        self._traffic.bytes_received += size
        if self.bits_a_second < math.inf:
            now = time.monotonic()
            self._free_at = max(self._free_at, now) + 8 * size / self.bits_a_second
            await asyncio.sleep(self._free_at - now)


def head_size(request):
    """The request line and the headers."""
    line = f"{request.method} {request.raw_path} HTTP/1.1\r\n\r\n"
    return len(line) + sum(len(name) + len(value) + 4 for name, value in request.raw_headers)
