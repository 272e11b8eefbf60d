"""Chromium on the built site, with stopwatch.js in every page."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, BrowserContext, Page, sync_playwright

from bundler import SITE, chromium
from tangledbank import Match
from tangledbank.cli import server


@contextmanager
def served(folder: Path) -> Iterator[str]:
    with server.in_background(server.listen(folder, 0)) as port:
        yield f"http://{server.LOOPBACK}:{port}/"


@contextmanager
def browser_and_site() -> Iterator[tuple[Browser, str]]:
    with sync_playwright() as playwright, served(SITE) as address:
        yield chromium.launch(playwright), address


def new_profile(browser: Browser) -> BrowserContext:
    """One with nothing cached and nothing stored."""
    profile = browser.new_context(viewport={"width": 1366, "height": 768}, service_workers="block")
    profile.set_default_timeout(600_000)
    profile.add_init_script(path=Path(__file__).with_name("stopwatch.js"))
    return profile


def link(address: str, match: Match) -> str:
    return f"{address}#g={match.to_code()}"


def opened(profile: BrowserContext, address: str) -> Page:
    page = profile.new_page()
    page.goto(address, wait_until="commit")
    page.evaluate("stopwatch.ready")
    return page
