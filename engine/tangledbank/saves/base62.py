"""Bytes as letters and digits, which chat apps leave alone. Fixed blocks keep the work linear."""

DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
_VALUES = {digit: value for value, digit in enumerate(DIGITS)}
_PAIRS = [first + second for first in DIGITS for second in DIGITS]

_BLOCK = 32  # bytes, which 43 digits hold with almost nothing to spare
_WIDTHS = [next(w for w in range(44) if 62**w >= 256**size) for size in range(_BLOCK + 1)]


def write_number(number: int, width: int) -> str:
    pairs = []
    for _ in range(0, width, 2):
        number, pair = divmod(number, 62 * 62)
        pairs.append(_PAIRS[pair])
    return "".join(reversed(pairs))[width % 2 :]


def read_number(text: str) -> int:
    number = 0
    for digit in text:
        number = number * 62 + _VALUES[digit]
    return number


def encode(data: bytes) -> str:
    blocks = (data[at : at + _BLOCK] for at in range(0, len(data), _BLOCK))
    return "".join(write_number(int.from_bytes(block), _WIDTHS[len(block)]) for block in blocks)


def decode(text: str) -> bytes:
    """Raises ValueError if no bytes are written this way."""
    width = _WIDTHS[_BLOCK]
    blocks = (text[at : at + width] for at in range(0, len(text), width))
    try:
        return b"".join(read_number(b).to_bytes(_WIDTHS.index(len(b))) for b in blocks)
    except OverflowError as error:
        raise ValueError("a block is too large") from error
