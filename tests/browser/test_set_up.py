"""A server is set up from the club card alone, on a phone."""

import pytest
from playwright.sync_api import expect

from bot.locales.catalogue import languages
from bot.locales.localizer import Localizer
from tests.browser.phone import PATIENCE_MS

pytestmark = pytest.mark.browser
expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(params=languages())
def language(request):
    return request.param


@pytest.fixture
def arguments(language):
    return ["bot", "demo", "--language", language]


def test_language_time_zone_and_news_take_no_command(phone, language):
    def said(key, **args):
        return Localizer(language)(key, **args)

    phone.tap(said("button-set-up"))
    page = phone.page.get_by_role("article").last
    phone.tap(said("setup-language", language=said("setting-language-host")))
    phone.tap(said("setup-language", language=said("language-name")))
    expect(page.get_by_role("combobox").first).to_contain_text(said("language-name"))
    phone.tap(said("button-change-zone"))
    phone.page.get_by_role("dialog").get_by_role("textbox").tap()
    phone.type("bogotá")
    phone.tap(said("demo-submit"))
    expect(page).to_contain_text("America/Bogota")
    phone.tap(said("setup-news-prompt"))
    channel = page.get_by_role("option", name=said("demo-channel"))
    expect(channel).to_be_visible()
    for _ in range(10):  # the page drops a choice that is made while it asks for the channels
        if channel.is_visible():
            channel.tap()
            phone.page.wait_for_timeout(1000)
    expect(page).to_contain_text(said("switch-posts-daily", value=said("setting-yes")))
