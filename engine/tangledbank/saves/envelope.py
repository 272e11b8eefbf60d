"""The outside of a code: prefix, form, version, length and checksum. See docs/saves.md."""

import re
import zlib
from collections.abc import Iterator

from tangledbank.core.errors import SaveError
from tangledbank.saves import base62

PREFIX = "TBank"
FULL = "G"
VERSION = 1

LONGEST_TEXT = 1_000_000  # characters, of a pasted message
LONGEST_BODY = 62**3 - 1  # characters, which the three digits of length can state
LARGEST_CONTENT = 1_000_000  # bytes, once inflated
_MOST_TRIES = 20

_HEADER = re.compile(f"{PREFIX}([A-Z])([0-9A-Za-z])([0-9A-Za-z]{{3}})")
_NOT_A_DIGIT = re.compile("[^0-9A-Za-z]+")
_STORED, _DEFLATED = b"\0", b"\1"

ALTERED = "This code has been altered: its checksum does not match. Ask for the link again."
NEWER = "This game was saved by a newer version of Tangled Bank. Update to open it."


def seal(content: bytes) -> str:
    deflated = zlib.compress(content, 9, wbits=-15)
    data = _DEFLATED + deflated if len(deflated) < len(content) else _STORED + content
    kind = FULL + base62.DIGITS[VERSION]
    body = base62.encode(_checksum(kind, data) + data)
    if len(body) > LONGEST_BODY or len(content) > LARGEST_CONTENT:
        raise SaveError("This game has grown too long to be saved as a code.")
    return PREFIX + kind + base62.write_number(len(body), 3) + body


def unseal(text: str) -> bytes:
    """The content of the first sound code in a message."""
    if len(text) > LONGEST_TEXT:
        raise SaveError("That text is far too long to be a game. Paste only the link.")
    problems = []
    for header in _headers(text):
        try:
            return _open(header)
        except SaveError as problem:
            problems.append(problem)
    if problems:
        raise problems[0]
    if PREFIX in text:
        raise SaveError("This code is cut short: only its beginning is here.")
    raise SaveError(f"There is no game code here. A code begins with “{PREFIX}”.")


def _headers(text: str) -> Iterator[re.Match[str]]:
    # The length says where a code ends, so wraps, quoting and trailing words can simply go.
    digits = _NOT_A_DIGIT.sub("", text)
    for _, header in zip(range(_MOST_TRIES), _HEADER.finditer(digits), strict=False):
        yield header


def _open(header: re.Match[str]) -> bytes:
    form, version, length = header[1], header[2], base62.read_number(header[3])
    body = header.string[header.end() : header.end() + length]
    if len(body) < length:
        raise SaveError(
            f"This code is cut short: {length - len(body):,} of its characters are missing. "
            "Copy the whole link, or ask for it again."
        )
    try:
        sealed = base62.decode(body)
    except ValueError:
        raise SaveError(ALTERED) from None
    data = sealed[4:]
    if sealed[:4] != _checksum(form + version, data):
        raise SaveError(ALTERED)
    if form != FULL or base62.read_number(version) != VERSION:
        raise SaveError(NEWER)
    return _inflate(data[1:]) if data[:1] == _DEFLATED else data[1:]


def _checksum(kind: str, data: bytes) -> bytes:
    return zlib.crc32(kind.encode() + data).to_bytes(4)


def _inflate(data: bytes) -> bytes:
    inflater = zlib.decompressobj(wbits=-15)
    try:
        content = inflater.decompress(data, LARGEST_CONTENT)
    except zlib.error:
        raise SaveError("This code is damaged: it cannot be unpacked.") from None
    if not inflater.eof:
        raise SaveError("This code is damaged: it unpacks to far more than any game holds.")
    return content
