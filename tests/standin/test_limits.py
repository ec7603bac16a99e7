"""Each limit is tried at its edge: the last body that passes, and the first that does not."""

import pytest

from . import needs_schema
from .commands import check_commands
from .errors import ApiError
from .limits import MAX_FILE_BYTES, check_message, check_modal
from .uploads import File


def text(length=1):
    return {"type": 10, "content": "x" * length}


def button(custom_id="a", label="Tap", **extra):
    return {"type": 2, "style": 1, "custom_id": custom_id, "label": label, **extra}


def row(*children):
    return {"type": 1, "components": list(children)}


def select(count, **extra):
    options = [{"label": "x", "value": str(number)} for number in range(count)]
    return {"type": 3, "custom_id": "s", "options": options, **extra}


def message(*components, content="", files=()):
    check_message(content, [], components, files, v2=True, emoji_ids={7})


def modal(title):
    field = {"type": 4, "custom_id": "a", "label": "A", "style": 1}
    check_modal({"custom_id": "m", "title": title, "components": [row(field)]}, set())


def command(name="a", description="A", **extra):
    check_commands([{"name": name, "description": description, **extra}])


EDGES = {
    "components": (lambda n: message({"type": 17, "components": [text()] * n}), 39, 40),
    "characters": (lambda n: message(text(2000), text(n)), 2000, 2001),
    "empty text": (lambda n: message(text(n)), 1, 0),
    "content": (lambda content: message(text(), content=content), "", "hi"),
    "row": (lambda ids: message(row(*map(button, ids))), "abcde", "abcdef"),
    "unique ids": (lambda id: message(row(button("a")), row(button(id))), "b", "a"),
    "custom_id": (lambda n: message(row(button("x" * n))), 100, 101),
    "label": (lambda n: message(row(button(label="x" * n))), 80, 81),
    "emoji": (lambda name: message(row(button(emoji={"name": name}))), "♠️", "✓"),
    "own emoji": (lambda id: message(row(button(emoji={"id": id}))), 7, 8),
    "options": (lambda n: message(row(select(n))), 25, 26),
    "picks": (lambda n: message(row(select(3, max_values=n))), 3, 4),
    "file size": (lambda n: message(text(), files=[File("a", MAX_FILE_BYTES + n, None)]), 0, 1),
    "files": (lambda n: message(text(), files=[File("a", 1, None)] * n), 10, 11),
    "alt text": (lambda n: message(text(), files=[File("a", 1, None, "x" * n)]), 1024, 1025),
    "modal title": (lambda n: modal("x" * n), 45, 46),
    "name length": (lambda n: command("x" * n), 32, 33),
    "name case": (command, "añadir", "Añadir"),
    "translation": (lambda name: command(name_localizations={"es-ES": name}), "mi-mano", "mi mano"),
    "description": (lambda n: command(description_localizations={"es-ES": "x" * n}), 100, 101),
}


@pytest.mark.parametrize(("check", "good", "bad"), EDGES.values(), ids=EDGES)
def test_a_limit(check, good, bad):
    check(good)
    with pytest.raises(ApiError) as caught:
        check(bad)
    assert caught.value.is_violation


async def test_application_emoji_are_kept_and_named_once(client, discord):
    image = b"\x89PNG\r\n\x1a\n"
    ace = await client.create_application_emoji(name="ace", image=image)
    assert [emoji.id for emoji in await client.fetch_application_emojis()] == [ace.id]
    for name, extra in (("ace", 0), ("a", 0), ("king", 256 * 1024)):
        with pytest.raises(Exception, match="50035"):
            await client.create_application_emoji(name=name, image=image + bytes(extra))


@needs_schema
async def test_the_schema_refuses_what_the_limits_miss(discord, channel, rest):
    path, body = f"/channels/{channel.id}/messages", {"components": [row(button(style=9))]}
    assert "the schema refuses" in (await rest("POST", path, body)).body["message"]
    discord.check_schema = False
    assert (await rest("POST", path, body)).status == 200
