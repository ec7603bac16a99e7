"""Photographs the real cogs' messages in Chromium: `python -m tests.browser.screenshots`."""

import asyncio
import io
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from PIL import Image
from playwright.async_api import async_playwright

from bot.app.demo.page import LivePage
from bot.locales.catalogue import languages
from bot.locales.localizer import Localizer
from tests.browser.chromium import launch_options
from tests.browser.scenes import scenes
from tests.browser.sheets import contact_sheet, save_compact, side_by_side
from tests.cogs.room import card_room

WIDTHS = {"phone": 390, "desktop": 900}
DOCS_WIDTH, DOCS_SCALE = 390, 1.5
DOCS = {
    "julepe": ("en", "trick", "hand", "result-private"),
    "poker-roulette": ("en", "betting-table", "betting", "showdown-private"),
    "julepe-es": ("es", "trick", "hand", "result-private"),
}
SHOWN = """([revision, width]) => window.simcordPreview?.ready
    && simcordPreview.publishedRevision >= revision
    && document.getElementById("preview-app").clientWidth == width"""
# Only the channel is left, so that it has the whole of the window.
BARE = """#toolbar, #messages-sidebar, .message-context-actions { display: none !important }
    .channel-message { background: none !important; box-shadow: none !important }
    #channel-message-list { padding-bottom: 16px }"""


class Camera:
    """A window of one width, tall enough for any message."""

    def __init__(self, page, width):
        self.page, self.width = page, width

    @classmethod
    async def open(cls, browser, url, width, scale):
        page = await browser.new_page(
            viewport={"width": width, "height": 2400}, device_scale_factor=scale, bypass_csp=True
        )
        page.set_default_timeout(120_000)
        await page.goto(url)
        await page.add_style_tag(content=BARE)
        await page.wait_for_function(SHOWN, arg=[1, width])
        return cls(page, width)

    async def shoot(self, live, seen):
        context = await self.page.evaluate("simcordPreview.contextId")
        await self.page.wait_for_function(SHOWN, arg=[live._pages[context].revision, self.width])
        message = self.page.locator(f'.channel-message[data-message-id="{seen.id}"]')
        assert not await message.locator(".media-unavailable").count(), "a picture did not load"
        return Image.open(io.BytesIO(await message.screenshot())).convert("RGB")


async def photograph(browser, language, widths, scale, only=None):
    """{width's name: {scene's name: image}}, of every scene or `only` of these."""
    taken = {name: {} for name in widths}
    with TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        async with card_room(f"sqlite:///{Path(folder).as_posix()}/scenes.db") as room:
            players = [
                room.member(Localizer(language)("demo-member", number=n)) for n in range(1, 7)
            ]
            locale = {"en": "en-US", "es": "es-ES"}.get(language, language)
            room.speak(patch, {player.id: locale for player in players})
            async with LivePage(room.env, room.channel, players, language) as live:
                cameras = {
                    n: await Camera.open(browser, live.url, widths[n], scale) for n in widths
                }
                async for scene, seen in scenes(room, players):
                    if only and scene not in only:
                        continue
                    await live.refresh()
                    for name, camera in cameras.items():
                        taken[name][scene] = await camera.shoot(live, seen)
                    if all(set(images) == only for images in taken.values()):
                        break
                for camera in cameras.values():
                    await camera.page.close()
    return taken


async def every_screen(browser, out, wanted_languages):
    for language in wanted_languages:
        for width, images in (await photograph(browser, language, WIDTHS, scale=1)).items():
            folder = out / f"{language}-{width}"
            folder.mkdir(parents=True, exist_ok=True)
            for scene, image in images.items():
                image.save(folder / f"{scene}.png")
            contact_sheet(images).save(out / f"{language}-{width}.png")
            print(f"{folder}: {len(images)} screenshots", flush=True)


async def for_the_docs(browser, out):
    out.mkdir(parents=True, exist_ok=True)
    taken = {}
    for name, (language, *wanted) in DOCS.items():
        if language not in taken:
            only = {s for spoken, *shown in DOCS.values() if spoken == language for s in shown}
            shots = await photograph(browser, language, {"docs": DOCS_WIDTH}, DOCS_SCALE, only)
            taken[language] = shots["docs"]
        save_compact(side_by_side([taken[language][s] for s in wanted]), out / f"{name}.png")
        print(out / f"{name}.png", flush=True)


async def main(args):
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(**launch_options())
        if args.docs:
            await for_the_docs(browser, args.out or Path("docs/images"))
        else:
            await every_screen(
                browser, args.out or Path("screenshots"), args.language or languages()
            )


if __name__ == "__main__":
    parser = ArgumentParser(prog="python -m tests.browser.screenshots", description=__doc__)
    parser.add_argument("--out", type=Path, help="screenshots, or docs/images with --docs")
    parser.add_argument("--language", action="append", choices=languages(), help="all by default")
    parser.add_argument("--docs", action="store_true", help="only the images that the docs show")
    asyncio.run(main(parser.parse_args()))
