import logging
import sys

from bot.app.logs import RedactingFormatter


def test_an_error_that_quotes_secrets_is_logged_without_them():
    url = "http://127.0.0.1/webhooks/123/aW50ZXJh.Y3Rpb24/messages/@original"
    quoted = f"AS TD X1 {'ab' * 32} the.bot.token {url}"
    try:
        raise KeyError(quoted)
    except KeyError:
        record = logging.LogRecord("bot", logging.ERROR, "", 0, "Incident", (), sys.exc_info())
    line = RedactingFormatter("the.bot.token").format(record)
    hidden = "?? ?? ?? [hidden] [hidden] http://127.0.0.1/webhooks/123/[hidden]/messages/@original"
    assert line.endswith(f"KeyError: '{hidden}'")
