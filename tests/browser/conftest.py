"""A real Chromium on the built site. Every test fails on a console error or a foreign request."""

from threading import Thread

import pytest
from playwright.sync_api import sync_playwright

from bundler import SITE, chromium, server
from tests.browser.tab import LAPTOP, Tab

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


@pytest.fixture(scope="session")
def site():
    assert (SITE / "index.html").exists(), "Build the site first: python3 build.py"
    with server.listen(SITE, 0) as serving:
        Thread(target=serving.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{serving.server_port}/"
        serving.shutdown()


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium.installed(), args=QUIET)


@pytest.fixture
def new_tab(browser, site):
    """Makes tabs, each in a browser profile of its own."""
    tabs = []

    def make(viewport=LAPTOP, **settings):
        settings.setdefault("reduced_motion", "reduce")
        tabs.append(Tab(browser.new_context(viewport=viewport, **settings).new_page(), site))
        return tabs[-1]

    yield make
    for tab in tabs:
        tab.page.context.close()
    assert [tab.errors + tab.foreign_requests for tab in tabs] == [[]] * len(tabs)


@pytest.fixture
def tab(new_tab):
    return new_tab()
