"""Finds a Chromium for the browser tests, and installs one when run."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, Playwright, sync_playwright

#: The headless shell comes first: it opens a new profile in far less time than a whole Chromium.
_NAMES = ("chromium-headless-shell", "chromium", "google-chrome")
QUIET = ("--disable-background-networking", "--disable-component-update", "--disable-quic")

#: A name for this machine that browsers do not trust, as they do not trust a classroom's server.
PLAIN_HOST = "classroom.test"


def installed() -> str | None:
    """A Chromium named by $CHROMIUM or on the path. None leaves Playwright to use its own."""
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, _NAMES)), None)


def launch(playwright: Playwright) -> Browser:
    local = ("--no-proxy-server", f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1")
    return playwright.chromium.launch(executable_path=installed(), args=[*QUIET, *local])


def _playwright_has_one() -> bool:
    with sync_playwright() as playwright:
        return Path(playwright.chromium.executable_path).exists()


def main() -> None:
    if installed() or _playwright_has_one():
        return
    print("Installing Chromium...", flush=True)
    if shutil.which("apt-get") and os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-qq"])
        quiet = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        install = ["apt-get", "install", "-y", "-qq", "--no-install-recommends", _NAMES[0]]
        subprocess.run(install, env=quiet)
    download = [sys.executable, "-m", "playwright", "install", "chromium"]
    if not installed() and subprocess.run(download).returncode:
        sys.exit("The tests need Chromium. Install it, or set CHROMIUM to its path.")


if __name__ == "__main__":
    main()
