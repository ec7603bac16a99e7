from bot.app.commands.audit import report
from storage.records import Audit


def test_a_server_that_is_left_out_is_named():
    lines = report(Audit(0, 0, 0, (), (), purging=(42,)))
    assert lines[-2:] == ["Left out: server 42, which is being deleted", "The books balance."]
