"""A lesson and `/preferences` share a row, and neither may undo the other."""

import asyncio
from dataclasses import replace

from tests.cogs.test_panels import to_the_tricks
from tests.cogs.test_results import tap
from tests.harness import ANA


def after_preferences_are_read(room, monkeypatch, change):
    """The next interaction works from preferences that `change` has outdated."""
    members, read = room.repo.members, room.repo.members.preferences

    async def outdated(user_id):
        monkeypatch.setattr(members, "preferences", read)
        before = await read(user_id)
        await members.change_preferences(user_id, change)
        return before

    monkeypatch.setattr(members, "preferences", outdated)


async def test_a_lesson_does_not_undo_a_preference(room, monkeypatch):
    await room.seat(players := room.members(2))
    player = await room.on_turn(players)
    await room.wait(1)
    after_preferences_are_read(room, monkeypatch, lambda p: replace(p, language="es"))
    await room.move(player)
    stored = await room.repo.members.preferences(player.id)
    assert (stored.language, len(stored.lessons)) == ("es", 1)


async def test_a_preference_does_not_undo_a_lesson(room, monkeypatch):
    ana = room.member("Ana")
    after_preferences_are_read(room, monkeypatch, lambda p: replace(p, lessons=frozenset("a")))
    await room.slash(ana, "preferences", pictures="off")
    stored = await room.repo.members.preferences(ana.id)
    assert (stored.pictures, stored.lessons) == (False, {"a"})


async def test_changes_from_two_processes_at_once_all_stand(club, twin):
    await asyncio.gather(
        *(club.repo.members.note_lesson(ANA.id, lesson) for lesson in "abcdef"),
        twin.repo.members.change_preferences(ANA.id, lambda p: replace(p, auto_play=True)),
    )
    stored = await club.repo.members.preferences(ANA.id)
    assert (stored.auto_play, stored.lessons) == (True, set("abcdef"))


async def test_the_auto_play_button_does_not_undo_another_preference(room, monkeypatch):
    await to_the_tricks(room, players := room.members(3))
    while len(room.panel(player := await room.on_turn(players)).moves) > 1:
        await room.move(player)
    after_preferences_are_read(room, monkeypatch, lambda p: replace(p, pictures=False))
    await tap(room, player, "button-auto-play")
    stored = await room.repo.members.preferences(player.id)
    assert (stored.auto_play, stored.pictures) == (True, False)
