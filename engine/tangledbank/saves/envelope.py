"""The outside of a code: prefix, form, version, length and checksum. See docs/saves.md."""

import codecs
import re
import zlib
from collections.abc import Iterator
from enum import StrEnum
from itertools import islice
from typing import NamedTuple

from tangledbank.core.errors import SaveError
from tangledbank.saves import base62

PREFIX = "TBank"
VERSION = 1

LONGEST_TEXT = 4_000_000  # characters, of a message or a file
LONGEST_BODY = 62**3 - 1  # characters, which the three digits of length can state
LARGEST_CONTENT = 1_000_000  # bytes, once inflated
_MOST_TRIES = 8

_HEADER = re.compile(f"{PREFIX}([A-Z])([0-9A-Za-z])([0-9A-Za-z]{{3}})")
# No letter or digit is ever escaped on its way, so an escape can only stand for noise: a line
# break or an invisible character, percent-encoded (perhaps twice), quoted-printable or in HTML.
_ESCAPES = re.compile(r"%(?:25){0,3}[0-9A-Fa-f]{2}|=[0-9A-F]{2}|&#?\w{1,8};|</?w?br ?/?>")
_SOFT_BREAK = re.compile(r"=\r?\n")
_NOT_A_DIGIT = re.compile("[^0-9A-Za-z]+")
_STORED, _DEFLATED = b"\0", b"\1"

ALTERED = "This code has been altered: its checksum does not match. Ask for the link again."
NEWER = "This game was saved by a newer version of Tangled Bank. Update to open it."


class Form(StrEnum):
    FULL = "G"
    TURN = "T"


class Unsealed(NamedTuple):
    form: Form
    content: bytes


def seal(form: Form, content: bytes) -> str:
    deflated = zlib.compress(content, 9, wbits=-15)
    data = _DEFLATED + deflated if len(deflated) < len(content) else _STORED + content
    kind = form + base62.DIGITS[VERSION]
    body = base62.encode(_checksum(kind, data) + data)
    if len(body) > LONGEST_BODY or len(content) > LARGEST_CONTENT:
        raise SaveError("This game has grown too long to be saved as a code.")
    return PREFIX + kind + base62.write_number(len(body), 3) + body


def unseal(text: str | bytes) -> Unsealed:
    """The first sound code in a message."""
    problems = []
    for code in islice(codes_in(text), _MOST_TRIES):
        try:
            return _open(code)
        except SaveError as problem:
            problems.append(problem)
    raise problems[0]


def codes_in(text: str | bytes) -> Iterator[str]:
    """Everything in a message that begins like a code, sound or not. There is at least one."""
    if not isinstance(text, str | bytes):
        raise SaveError("A code must be text.")
    if len(text) > LONGEST_TEXT:
        raise SaveError("That is far too long to be a game. Give only its link or its save file.")
    text = _decoded(text) if isinstance(text, bytes) else text
    # The length says where a code ends, so wraps, quoting and trailing words can simply go.
    digits = _NOT_A_DIGIT.sub("", _ESCAPES.sub("", _SOFT_BREAK.sub("", text)))
    if PREFIX not in digits:
        raise SaveError(f"There is no game code here. A code begins with “{PREFIX}”.")
    if not _HEADER.search(digits):
        raise SaveError("This code is cut short or altered: its first characters are wrong.")
    for header in _HEADER.finditer(digits):
        yield digits[header.start() : header.end() + base62.read_number(header[3])]


def is_turn(code: str) -> bool:
    return code.startswith(PREFIX + Form.TURN)


def _decoded(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "ignore")
    for wide in ("utf-16-le", "utf-16-be"):
        at = data.find(PREFIX.encode(wide))
        if at >= 0 and at % 2 == 0:
            return data.decode(wide, "ignore")
    return data.decode("utf-8", "ignore")


def _open(code: str) -> Unsealed:
    header = _HEADER.match(code)
    assert header
    form, version, body = header[1], header[2], code[header.end() :]
    if missing := base62.read_number(header[3]) - len(body):
        raise SaveError(
            f"This code is cut short, by {missing:,} of its characters. "
            "Copy the whole link, or ask for it again."
        )
    try:
        sealed = base62.decode(body)
    except ValueError:
        sealed = b""
    data, newer = sealed[4:], base62.read_number(version) > VERSION
    if sealed[:4] != _checksum(form + version, data):
        unsure = "This code has been altered, or comes from a newer version of Tangled Bank."
        raise SaveError(unsure if newer else ALTERED)
    if newer or form not in tuple(Form):
        raise SaveError(NEWER)
    return Unsealed(Form(form), _inflate(data[1:]) if data[:1] == _DEFLATED else data[1:])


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
