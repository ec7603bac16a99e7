"""What is added to the preview's style and script."""

from importlib.resources import files
from typing import Any, ClassVar

from aiohttp import web
from simcord.preview._server import PreviewServer

from bot.games.cards import Deck, Suit
from bot.games.codec import to_json
from bot.locales.localizer import Localizer
from bot.pictures import suit_emoji_png

STYLE = files(__package__).joinpath("page.css").read_text(encoding="utf-8")
SCRIPT = files(__package__).joinpath("page.js").read_text(encoding="utf-8")

_ICON = "/favicon.ico"
_WORDS = ("viewer", "no-key", "ended", "private", "submit", "cancel", "apply", "edited")


class ScriptedServer(PreviewServer):
    _STATIC_FILES: ClassVar[dict[str, str]] = {**PreviewServer._STATIC_FILES, _ICON: ""}

    async def _static(self, request: Any) -> Any:
        if request.path == _ICON:
            return web.Response(
                body=suit_emoji_png(Deck.SPANISH, Suit.DIAMONDS), content_type="image/png"
            )
        response = await super()._static(request)
        if request.path == "/preview.css":
            response.text += STYLE
        elif request.path == "/app.js":
            say = Localizer(self.preview.locale)
            words = to_json({name: say(f"demo-{name}") for name in _WORDS})
            response.text += f"const words = {words};\n{SCRIPT}"
        return response
