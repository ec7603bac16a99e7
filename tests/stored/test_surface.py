"""What a release has offered must stay on offer. Add new entries to surface.json; remove none."""

from tests.stored.surface import add, current_surface, listed


async def test_nothing_offered_is_removed_and_everything_offered_is_listed(tmp_path):
    offered, current = listed(), await current_surface(tmp_path)
    assert offered - current == set(), "these were offered, and must keep working"
    assert current - offered == set(), "run `python -m tests.stored.surface` to list these"


def test_adding_to_the_list_keeps_what_is_no_longer_offered(tmp_path):
    path = tmp_path / "surface.json"
    path.write_text('["/gone", "/kept"]')
    assert add({"/kept", "/new"}, path) == ["/new"]
    assert listed(path) == {"/gone", "/kept", "/new"}
