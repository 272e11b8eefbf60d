"""Turns the engine, the app and their runtimes into a site."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
WEB = ROOT / "web"
PACKAGES = WEB / "node_modules"
SITE = ROOT / "dist" / "site"
