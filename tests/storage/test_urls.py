from urllib.parse import urlsplit

import pytest

from storage import check_url, describe_url
from storage.drivers import urls
from storage.errors import StorageError


@pytest.mark.parametrize(
    ("url", "shown"),
    [
        ("sqlite:///C:/a@b.db", "sqlite:///C:/a@b.db"),
        ("postgres://ana@db:5432/club", "postgres://ana@db:5432/club"),
        ("postgres://ana@[::1]:5432/club", "postgres://ana@[::1]:5432/club"),
        ("postgres://ana:hunter2@db:5432/club", "postgres://ana:***@db:5432/club"),
        ("postgres://ana:12/h@u#nter2@db/club", "postgres://ana:***@db/club"),
        ("postgres://ana:hunter2", "postgres://ana:***"),
        ("postgres://db/club?password=hunter2", "postgres://db/club?password=***"),
        ("ana:hunter2@db", "ana:***@db"),
    ],
)
def test_passwords_are_hidden(url, shown):
    assert describe_url(url) == shown


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("", "starts with"),
        ("sqlite://tapete.db", "three slashes"),
        ("mysql://ana:hunter2@db/club", "starts with"),
        ("sqlite:///", "names no file"),
        ("sqlite:///:memory:", "lose every chip"),
        ("sqlite:///a.db?mode=ro", "no options"),
        ("sqlite:///{folder}", "is a folder"),
        ("sqlite:///{folder}/nowhere/a.db", "does not exist"),
        ("postgres://ana:hunter2/x@db/club", "%2F"),
        ("postgres://ana:hunter2@x@db/club", "%40"),
        ("postgres://ana:[hunter2]@db/club", "as %5B and ] as %5D"),
        ("postgres://ana:hunter2]@db/club", "%5D"),
        ("postgresql+asyncpg://ana:hunter2@db/club?ssl=yes", "sslmode must be"),
        ("postgres://ana:hunter2@db/club?gssencmode=require", "use sslmode=verify-full"),
        ("postgres://ana:hunter2@db/club?sslrootcert={folder}/no.crt", "a file that exists"),
        ("postgres://ana:hunter2@db:port/club", "PORT"),
        ("postgres://ana:hunter2@db/club?sslmode=yes", "sslmode must be"),
    ],
)
def test_a_bad_url_is_refused_with_its_cause(url, cause, tmp_path):
    with pytest.raises(StorageError, match=cause) as refusal:
        check_url(url.format(folder=tmp_path))
    assert "hunter2" not in str(refusal.value)


def test_the_missing_extra_is_named(monkeypatch):
    monkeypatch.setattr(urls, "find_spec", lambda name: None)
    with pytest.raises(StorageError, match="postgres extra"):
        check_url("postgres://db/club")


@pytest.mark.parametrize("database_url", ["postgres"], indirect=True)
@pytest.mark.parametrize(
    ("scheme", "query"),
    [
        ("postgres", "sslmode=prefer&channel_binding=prefer&connect_timeout=15"),
        ("postgres", "keepalives=1&keepalives_idle=30&gssencmode=disable&sslsni=1"),
        ("postgresql+asyncpg", "ssl=prefer&prepared_statement_cache_size=0"),
    ],
)
async def test_a_url_as_hosts_hand_it_out_works(database_url, opened, scheme, query):
    repo = await opened(urlsplit(database_url)._replace(scheme=scheme, query=query).geturl())
    assert (await repo.audit()).ok


async def test_a_server_that_refuses_is_named_without_the_password(cluster, opened):
    url = cluster.url.replace("@", ":hunter2@")
    for wrong, cause in {f"{url}?sslmode=require": "SSL", f"{url}x": "does not exist"}.items():
        with pytest.raises(StorageError, match=cause) as refusal:
            await opened(wrong)
        assert "hunter2" not in str(refusal.value)
