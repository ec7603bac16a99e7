"""Docker's health check: `python -m bot.app.healthcheck` exits with 0 if /health is well."""

import sys
from argparse import Namespace
from contextlib import closing
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException

from bot.app.commands.settings import settings_for

_LOOPBACK_FOR = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def main() -> int:
    settings = settings_for(Namespace())
    if settings.metrics_port is None:
        print("METRICS_PORT is not set, so there is no /health to ask")
        return 1
    host = _LOOPBACK_FOR.get(settings.metrics_host, settings.metrics_host)
    try:
        # urllib would send this to any proxy that the environment names.
        with closing(HTTPConnection(host, settings.metrics_port, timeout=5)) as connection:
            connection.request("GET", "/health")
            answer = connection.getresponse()
            print(answer.read().decode(errors="replace"))
    except (OSError, HTTPException) as error:
        print(f"/health did not answer: {error}")
        return 1
    return 0 if answer.status == HTTPStatus.OK else 1


if __name__ == "__main__":
    sys.exit(main())
