"""Connects the app to the real browser."""

import json

from pyscript import ffi, window

from app.page import Page


def main() -> None:
    page = Page(window.bridge)
    handler = ffi.create_proxy(lambda command, fields: page.receive(command, json.loads(fields)))
    window.bridge.connect(handler)
