"""Reading a database URL, and showing one without its password."""

import re
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

from storage.errors import StorageError

# SQLAlchemy's URLs name a driver after a plus sign.
_SQLITE = ("sqlite:///", "sqlite+aiosqlite:///")
_POSTGRES = re.compile(r"postgres(ql)?(\+\w+)?://")
_SSL_MODES = ("disable", "allow", "prefer", "require", "verify-ca", "verify-full")

POOLER_HELP = (
    "Tapete needs connections of its own, so use your host's direct or session address "
    '(often port 5432 in place of 6432 or 6543, or the host name without "-pooler")'
)


def describe_url(url: str) -> str:
    """The URL with its password hidden, even if it is too malformed to parse."""
    if url.startswith(_SQLITE):
        return url
    url = re.sub(r"(?is)(password\s*=).*", r"\1***", url)
    scheme = re.match(r"[\w+]+://|", url)
    start = scheme.end() if scheme else 0
    user, colon, rest = url[start:].partition(":")
    if not colon or re.fullmatch(r"\d*([/?][^@]*)?", rest):  # only a port follows
        return url
    if "@" in rest:
        return f"{url[:start]}{user}:***@{rest.rpartition('@')[2]}"
    return url if "[" in user else f"{url[:start]}{user}:***"


def sqlite_path(url: str) -> Path | None:
    """The file that a SQLite URL names, or None for any other URL."""
    if not url.startswith(_SQLITE):
        return None
    return Path(url.partition(":///")[2]).expanduser()


def names_a_pooler(url: str) -> bool:
    """Hosts add `pgbouncer=true` to the address of their transaction pooler."""
    return "true" in parse_qs(url.lower().partition("?")[2]).get("pgbouncer", ())


def check_url(url: str) -> None:
    """Raise StorageError if the URL cannot work. Connects to nothing and creates nothing."""
    try:
        if url.startswith(_SQLITE):
            _check_sqlite(url)
        elif _POSTGRES.match(url):
            _check_postgres(url)
        else:
            raise StorageError(
                "a database URL starts with sqlite:/// (three slashes, then the file), "
                "postgres:// or postgresql://"
            )
    except (OSError, RuntimeError, ValueError) as error:
        raise StorageError(f"{describe_url(url)} is not a usable path: {error}") from None


def _check_sqlite(url: str) -> None:
    path = sqlite_path(url)
    if path is None or not path.name:
        raise StorageError("the SQLite URL names no file; try sqlite:///tapete.db")
    if path.name == ":memory:":
        raise StorageError("a database in memory would lose every chip at exit; name a file")
    if "?" in url:
        raise StorageError("a SQLite URL takes no options; remove the ? and what follows it")
    if path.is_dir():
        raise StorageError(f"{path} is a folder, not a database file")
    if not path.resolve().parent.is_dir():
        raise StorageError(f"the folder {path.parent} does not exist")


def _check_postgres(url: str) -> None:
    try:
        parts = urlsplit(url)
        garbled = parts.port == 0 or "#" in url or "@" in parts.path or parts.netloc.count("@") > 1
    except ValueError:
        garbled = True
    if garbled:
        raise StorageError(
            "the PostgreSQL URL is not postgresql://USER:PASSWORD@HOST:PORT/DATABASE; "
            "in a password, write @ as %40, / as %2F, ? as %3F, # as %23, % as %25, "
            "[ as %5B and ] as %5D"
        )
    options = parse_qs(parts.query)
    if any(mode not in _SSL_MODES for mode in options.get("sslmode", []) + options.get("ssl", [])):
        raise StorageError(f"sslmode must be one of {', '.join(_SSL_MODES)}")
    if "require" in options.get("gssencmode", ()):
        raise StorageError("gssencmode=require cannot be met; use sslmode=verify-full instead")
    for file in options.get("sslrootcert", ()):
        if file != "system" and not Path(file).is_file():
            raise StorageError("sslrootcert must be a file that exists, or the word system")
    if find_spec("asyncpg") is None:
        raise StorageError("PostgreSQL needs the postgres extra: pip install '.[postgres]'")
