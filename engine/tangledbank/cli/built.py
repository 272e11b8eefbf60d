"""The built game that the package hands out."""

import re
from argparse import ArgumentTypeError
from pathlib import Path
from urllib.parse import urlsplit

from markupsafe import escape

from tangledbank.cli.problems import CommandError

SINGLE_FILE = "tangled-bank.html"

_HERE = Path(__file__).resolve().parent
#: A wheel carries the site. An editable install finds it in the checkout.
_PLACES = (_HERE / "site", _HERE.parents[2] / "dist" / "site")


def site() -> Path:
    for place in _PLACES:
        if (place / "index.html").exists():
            return place
    raise CommandError("The game has not been built. In the checkout, run: python3 build.py")


def public_address(text: str) -> str:
    """Checks the address of a hosted site, as given on a command line."""
    parts = urlsplit(text)
    if parts.scheme not in ("http", "https") or not parts.hostname or re.search(r"[\s#]", text):
        raise ArgumentTypeError(f"{text!r} is not an address like https://example.org/games/")
    return text


def addressed(page: bytes, address: str) -> bytes:
    """The single file, set to build its links on `address`."""
    tag = f'<meta name="public-address" content="{escape(address)}" />'.encode()
    return re.sub(rb'<meta name="public-address" [^>]*>', lambda _: tag, page, count=1)
