import pytest
from simcord.preview._markdown import markdown_tokens

from bot.locales.markdown import escape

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
