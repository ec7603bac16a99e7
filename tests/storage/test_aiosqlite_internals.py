"""This fails when an upgrade of aiosqlite breaks the private method that the driver calls."""

import threading

from storage.drivers.sqlite.thread import ConnectionThread


async def test_a_whole_job_runs_on_the_connections_own_thread(tmp_path):
    (tmp_path / "any.db").touch()
    thread = ConnectionThread(tmp_path / "any.db", write=True)
    ran_on, rows = await thread.call(
        lambda db: (threading.current_thread(), db.execute("SELECT 1").fetchall())
    )
    await thread.close()
    assert rows == [(1,)] and ran_on is not threading.current_thread()
