"""Panels as Chromium lays them out at a phone's width."""

import pytest
from playwright.async_api import async_playwright

from bot.locales.catalogue import languages
from tests.browser.chromium import launch_options
from tests.browser.panel_sizes import bulkiest_panels

pytestmark = pytest.mark.browser
MOST_PIXELS = 520


@pytest.mark.parametrize("language", languages())
async def test_but_for_its_reasons_every_kind_of_panel_fits_a_phone(language):
    """The whole message counts, with its author's name and "Only you can see this"."""
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(**launch_options())
        taken = await bulkiest_panels(browser, language, reasons=False)
    heights = {name: image.height for name, image in taken.items()}
    assert len(heights) > 40
    assert {name: height for name, height in heights.items() if height > MOST_PIXELS} == {}
    for game in ("julepe", "poker-roulette"):
        assert heights[f"{game} waiting 1"] < heights[f"{game} turn with a tip 1"]
