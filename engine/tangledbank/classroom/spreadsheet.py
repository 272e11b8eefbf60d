"""CSV as spreadsheets want it."""

import csv
import io
from collections.abc import Iterable, Sequence
from typing import TypeAlias

Cell: TypeAlias = str | int | float | None
Row: TypeAlias = Sequence[Cell]

MEDIA_TYPE = "text/csv;charset=utf-8"
#: Without it, Excel reads UTF-8 as the system's old code page.
_BYTE_ORDER_MARK = "\ufeff"
_FORMULA_SIGNS = ("=", "+", "-", "@")


def written(rows: Iterable[Row]) -> str:
    """The file's text, to be saved as UTF-8. Text is quoted, and can never run as a formula.

    >>> print(written([["=1+1", "Zoë", -2]])[1:].strip())
    "'=1+1","Zoë",-2
    """
    file = io.StringIO()
    csv.writer(file, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_inert, row) for row in rows)
    return _BYTE_ORDER_MARK + file.getvalue()


def _inert(cell: Cell) -> Cell:
    runs = isinstance(cell, str) and cell.lstrip().startswith(_FORMULA_SIGNS)
    return f"'{cell}" if runs else cell
