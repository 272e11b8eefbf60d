"""Connects the app to the real browser."""

import json
import zlib
from pathlib import Path

from pyscript import ffi, window

from app import quick_html
from app.commands import COMMANDS
from app.page import Page


def main() -> None:
    quick_html.install()
    archive = Path(__file__).parents[1]
    page = Page(window.bridge, COMMANDS, build=f"{zlib.crc32(archive.read_bytes()):x}")
    handler = ffi.create_proxy(lambda command, fields: page.receive(command, json.loads(fields)))
    window.bridge.connect(handler)
