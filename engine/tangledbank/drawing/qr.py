"""QR codes."""

from itertools import groupby

from tangledbank.drawing.sketch import Piece, Sketch

#: The most bytes that any QR code holds, and the most that a phone reads easily from a screen.
CAPACITY, COMFORTABLE = 2953, 1000
_QUIET_ZONE = 4


def qr_code(text: str, size: int, label: str = "QR code") -> Piece:
    """Black on white in every theme, since not all scanners read the reverse."""
    import segno  # It is slow to import, and few visits need it.

    # Trying all eight masks takes four times as long, for no gain on text this random.
    matrix = segno.make_qr(text, error="l", mask=0).matrix
    runs = []
    for y, row in enumerate(matrix, _QUIET_ZONE):
        x = _QUIET_ZONE
        for dark, modules in groupby(row):
            width = len(list(modules))
            if dark:
                runs.append(f"M{x} {y}h{width}v1h-{width}z")
            x += width
    art = Sketch(size, size)
    art.rect(0, 0, size, size, fill="#fff")
    scale = size / (len(matrix) + 2 * _QUIET_ZONE)
    art.path("".join(runs), fill="#000", transform=f"scale({scale:.5f})")
    return art.finish(label)
