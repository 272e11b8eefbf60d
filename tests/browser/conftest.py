"""A real Chromium on the built site. Every test fails on a console error or a foreign request."""

import pytest
from playwright.sync_api import sync_playwright

from bundler import SITE, chromium
from tangledbank.cli import server
from tests.browser.tab import LAPTOP, Tab


@pytest.fixture(scope="session")
def site():
    assert (SITE / "index.html").exists(), "Build the site first: python3 build.py"
    with server.in_background(server.listen(SITE, 0)) as port:
        yield f"http://{server.LOOPBACK}:{port}/"


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield chromium.launch(playwright)


@pytest.fixture
def new_tab(browser, site):
    """Makes tabs, each in a browser profile of its own."""
    tabs = []

    def make(viewport=LAPTOP, site=site, **settings):
        settings.setdefault("reduced_motion", "reduce")
        settings.setdefault("service_workers", "block")
        tabs.append(Tab(browser.new_context(viewport=viewport, **settings).new_page(), site))
        return tabs[-1]

    yield make
    for tab in tabs:
        tab.page.context.close()
    assert [tab.errors + tab.foreign_requests for tab in tabs] == [[]] * len(tabs)


@pytest.fixture
def tab(new_tab):
    return new_tab()
