"""Connects the app to the real browser."""

import json
import zlib
from pathlib import Path
from typing import Any

from pyodide.ffi import to_js
from pyscript import ffi, window

from app import quick_html
from app.commands import COMMANDS
from app.page import Page


class _Bridge:
    """scripts/bridge.js, where large things cross as bytes: text is copied a letter at a time."""

    def __init__(self) -> None:
        self._bridge = window.bridge

    def __getattr__(self, name: str) -> Any:
        return getattr(self._bridge, name)

    def show_game(self, html: str, title: str) -> None:
        self._bridge.show_game(to_js(html.encode()), title)

    def checkpoint(self) -> bytes:
        return bytes(self._bridge.checkpoint().to_py())

    def keep_checkpoint(self, value: bytes) -> None:
        self._bridge.keep_checkpoint(to_js(value))


def main() -> None:
    quick_html.install()
    bridge: Any = _Bridge()
    archive = Path(__file__).parents[1]
    page = Page(bridge, COMMANDS, build=f"{zlib.crc32(archive.read_bytes()):x}")
    handler = ffi.create_proxy(lambda command, fields: page.receive(command, json.loads(fields)))
    bridge.connect(handler)
