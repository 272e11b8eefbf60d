"""Turns the engine, the app and their runtimes into the site and the single file."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
WEB = ROOT / "web"
PACKAGES = WEB / "node_modules"
SITE = ROOT / "dist" / "site"
SINGLE_FILE = ROOT / "dist" / "tangled-bank.html"

#: Contents by path.
Files = dict[str, bytes]
