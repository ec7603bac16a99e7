import pytest
from simcord.preview._markdown import markdown_tokens

from bot.locales.markdown import escape
from bot.locales.names import told_apart
from tests.wording import label

MARKUP = ["**x**", "[a](b)", "# big", "- x", "1. x", "`x`", "||x||", "a\\", "~~x~~ __y__"]
NAMES = [*MARKUP, "@everyone", "<@1>", "<t:1:R>", "https://example.com", "🃏🎲", "שלום", "\u202eab"]


def leaves(tokens):
    for token in tokens:
        yield token
        yield from leaves(token.get("children") or ())


@pytest.mark.parametrize("name", NAMES)
def test_a_name_renders_as_the_text_that_was_typed(name):
    tokens = list(leaves(markdown_tokens(escape(name))))
    assert {token["type"] for token in tokens} <= {"paragraph", "inline", "text"}
    shown = "".join(token.get("content", "") for token in tokens if token["type"] == "text")
    invisible = dict.fromkeys(map(ord, "\u200b\u200e\u2068\u2069\u202e"))
    assert shown.translate(invisible) == name.translate(invisible)
    assert "\u202e" not in shown


async def test_names_ping_nobody_from_lobby_to_leaderboard(room):
    [bystander] = room.members(1)
    nicks = ["@everyone", f"<@{bystander.id}>", "**x**"]
    players = [room.member(f"user{n}", nick=nick) for n, nick in enumerate(nicks)]
    await room.seat(players, "poker-roulette", rounds=1, betting=False)
    await room.play(players)
    board = await room.slash(players[0], "leaderboard")
    for seen in (room.public()[-1], board):
        assert all(escape(nick) in seen.text for nick in nicks)
    bodies = [request.json for request in room.env.http_requests if request.json]
    messages = [body.get("data", body) for body in bodies if isinstance(body, dict)]
    mentions = [message["allowed_mentions"] for message in messages if "components" in message]
    assert mentions and all(not m["parse"] and not m.get("users") for m in mentions)


@pytest.mark.parametrize(
    ("names", "shown"),
    [
        (["Ana", "Bo"], ["Ana", "Bo"]),
        (["Ana", "Bo", "ANA"], ["Ana (1)", "Bo", "ANA (2)"]),
        (["Ana", "Ana\u3164", "Ａna"], ["Ana (1)", "Ana\u3164 (2)", "Ａna (3)"]),
        (["Ana", "Ana", "Ana (1)"], ["Ana (2)", "Ana (3)", "Ana (1)"]),
    ],
)
def test_names_that_look_alike_are_numbered(names, shown):
    assert list(told_apart(dict(enumerate(names))).values()) == shown


async def test_twins_and_blanks_are_told_apart_wherever_they_meet(room):
    nicks = ["Ana", "Ana", "\u3164", "\u2800\u200d", "\u3164🤖 Spark"]
    players = [room.member(f"user{n}", nick=nick) for n, nick in enumerate(nicks)]
    shown = ["Ana (1)", "Ana (2)", f"{label('blank-name')} (1)", f"{label('blank-name')} (2)"]
    await room.seat(players[::-1], "poker-roulette", start=False, rounds=1, betting=False)
    lobby = room.board
    assert "🤖" not in lobby.text
    await room.tap(players[-1], lobby, label("button-start"))
    await room.play(players)
    board = await room.slash(players[0], "leaderboard", by="chips")
    assert "**Ana (1)** · " in next(line for line in board.text.splitlines() if "👈" in line)
    for text in (lobby.text, room.board.text, room.board.pictures[0]["description"], board.text):
        assert [text.count(name) > 0 for name in shown] == [True] * 4
