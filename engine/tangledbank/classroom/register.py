"""Reads a class list as it comes from a spreadsheet or a register."""

import csv
import re
import unicodedata
from collections import Counter
from itertools import takewhile
from typing import NamedTuple

MOST_PUPILS = 120
_LONGEST_TEXT = 100_000

_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\u200b\ud800-\udfff\ufeff\ufffe\uffff]")
_HEAD_COUNT = re.compile(r"(\d{1,9})( pupils?| students?)?", re.I)
_BULLET = re.compile(r"^(\d+[.):]?\s+|\d+[.)]|[-•*]\s+)")
_QUOTED_CELL = re.compile(r'(?<![^\t;|,\n])"(?:[^"]|"")*+"(?![^\t;|,\n])')
#: A register's notes, such as "(dyslexia)", must not travel in a link as part of a name.
_NOTE = re.compile(r" ?(\([^()\n]*\)|\[[^][\n]*\])")
_SUFFIX = re.compile(r",(?= ?([JS]r\.?|II|III|IV),)")
_GAP = re.compile(r" {2,}")
#: A number, class code or address that follows a name with no delimiter, as copied from a PDF.
_TRAILER = re.compile(r"(?<!^page) \S*[\d@].*", re.I)
#: Addresses, class codes such as 7B, a report's captions and totals, and a register's marks.
_NO_NAME = re.compile(
    r"[@:`]|\d[^\W\d]|[^\W\d]\d|^sep=|^(class|year|grade|period|total|register)\b|^(page|room) \d"
    r"|^(m|f|male|female|present|absent|late|points possible)$",
    re.I,
)
_WHOSE = r"((pupil|student|child|learner|legal|preferred)(['’]?s)? ?)?"
_GIVEN = re.compile(_WHOSE + r"((first|given|christian) ?(names?)?|forenames?)")
_FAMILY = re.compile(_WHOSE + r"((last|family) ?(name)?|surname)")
_WHOLE = re.compile(
    _WHOSE + r"(full ?)?names?( .*)?|pupils?|students?|(last name|surname),.*name|first name .*name"
)


class Pupil(NamedTuple):
    given: str
    family: str = ""

    @property
    def name(self) -> str:
        return f"{self.given} {self.family}".strip()


class Register(NamedTuple):
    #: From a head count, they have no names.
    pupils: list[Pupil]
    #: Every line that was not taken for a pupil, with the reason.
    left_out: list[tuple[str, str]]


class _Columns(NamedTuple):
    width: int
    given: int | None
    family: int | None
    whole: int | None


def read_register(text: str, *, swapped: bool = False) -> Register:
    """Raises ValueError, naming what is wrong. `swapped` exchanges first names and surnames.

    >>> [pupil.name for pupil in read_register("Name\\nLovelace, Ada\\n\\nBen Okri").pupils]
    ['Ada Lovelace', 'Ben Okri']
    """
    if len(text) > _LONGEST_TEXT:
        raise ValueError("That is far too long for a class list. Paste only the names.")
    text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text))
    if count := _HEAD_COUNT.fullmatch(text.strip()):
        _check_size(int(count[1]))
        return Register([Pupil("")] * int(count[1]), [])
    rows = _rows(text)
    start, columns = next(((at, c) for at, r in enumerate(rows) if (c := _columns(r))), (0, None))
    split = [at for at, row in enumerate(rows) if sum(map(bool, row)) > 1]
    if not columns and 2 * len(split) > len(rows):
        start = split[0]  # Lone cells above a table are its titles.
    columns = columns or _whole_names(rows)
    trailing = 2 * sum(any(map(_TRAILER.search, row)) for row in rows) > len(rows)
    register, seen = Register([], []), set()
    for at, row in enumerate(rows):
        bare = [_NOTE.sub("", _TRAILER.sub("", cell) if trailing else cell).strip() for cell in row]
        pupil, line = _pupil(bare, columns), ", ".join(filter(None, row))
        if at < start or _columns(row):
            register.left_out.append((line, "a heading"))
        elif not pupil:
            register.left_out.append((line, "not a name"))
        # Two Sams are two pupils, and so are two Sam Lees whose other columns differ.
        elif pupil.family and line.casefold() in seen:
            register.left_out.append((line, "a repeat"))
        else:
            seen.add(line.casefold())
            register.pupils.append(Pupil(*pupil[::-1]) if swapped and pupil.family else pupil)
    _check_size(len(register.pupils))
    return register


def _check_size(count: int) -> None:
    if count > MOST_PUPILS:
        raise ValueError(f"A class can have at most {MOST_PUPILS} pupils, and this has {count}.")


def _lines(text: str) -> list[str]:
    """A line break within a quoted cell is a space, unless that cell is the whole list."""
    text = "\n".join(text.splitlines())
    if (cell := _QUOTED_CELL.fullmatch(text.strip())) and "\n" in cell[0]:
        text = cell[0][1:-1].replace('""', '"')
    text = _QUOTED_CELL.sub(lambda cell: cell[0].replace("\n", " "), text)
    text = _NOTE.sub(lambda note: re.sub("[,;]", "", note[0]), _SUFFIX.sub("", text))
    lines = [line for line in text.split("\n") if line.strip()]
    # Only headings can show that runs of spaces are columns, as they are when copied from a PDF.
    headers = (_columns(_GAP.split(line.strip())) for line in lines)
    if any(header and None not in (header.given, header.family) for header in headers):
        return [_GAP.sub("\t", line.strip()) for line in lines]
    return lines


def _rows(text: str) -> list[list[str]]:
    lines = _lines(text)
    common = (mark for mark in "\t;|" if 2 * sum(mark in line for line in lines) >= len(lines))
    delimiter = next(common, ",")
    # A line at a time, so that a stray quotation mark cannot swallow the rest of the class.
    split = (next(csv.reader([line], delimiter=delimiter, skipinitialspace=True)) for line in lines)
    rows = [[_BULLET.sub("", " ".join(cell.split())) for cell in row] for row in split]
    rows = [row for row in rows if any(row)]
    return [[cell] for row in rows for cell in row if cell] if _side_by_side(rows) else rows


def _side_by_side(rows: list[list[str]]) -> bool:
    """Whether a line holds several pupils: it is the only one, or every cell is a new full name."""
    if any(map(_columns, rows)):
        return False
    if len(rows) == 1:
        return len(rows[0]) > 2 or all(" " in cell for cell in rows[0])
    cells = [cell for row in rows for cell in row if cell]
    return len(set(cells)) == len(cells) > 4 and all(" " in c and _is_name(c) for c in cells)


def _columns(row: list[str]) -> _Columns | None:
    """Where the names are, if this row is a header."""
    cells = [re.sub(r"[_-]", " ", _NOTE.sub("", cell).casefold()).strip(" :*") for cell in row]

    def find(heading: re.Pattern[str]) -> int | None:
        return next((at for at, cell in enumerate(cells) if heading.fullmatch(cell)), None)

    given, family, whole = find(_GIVEN), find(_FAMILY), find(_WHOLE)
    if family is not None and given is None:
        given, whole = whole, None
    found = (given, family, whole)
    return None if found == (None, None, None) else _Columns(len(row), *found)


def _whole_names(rows: list[list[str]]) -> _Columns | None:
    """Without a header, a second column that keeps repeating is a house or a set, not a name."""
    seconds = [row[1] for row in rows if len(row) > 1 and " " in row[0]]
    whole = len(seconds) == len(rows) >= 2 * len(set(seconds)) > 0
    return _Columns(max(map(len, rows)), None, None, 0) if whole else None


def _is_name(cell: str) -> bool:
    return any(map(str.isalpha, cell)) and not _NO_NAME.search(cell)


def _pupil(row: list[str], columns: _Columns | None) -> Pupil | None:
    if columns is None:
        parts = [cell for cell in row if _is_name(cell)][:2]
        parts = parts[:1] if parts and "," in parts[0] else parts
    elif columns.whole is not None and None in (columns.given, columns.family):
        # An unquoted "Surname, Name" has spilt into the next cell.
        parts = row[columns.whole :][: 1 + (len(row) > columns.width)]
    else:
        places = (columns.family, columns.given)
        parts = [row[at] for at in places if at is not None and at < len(row)]
    parts = [part for part in parts if part]
    if not parts or not all(map(_is_name, parts)):
        return None
    family, comma, given = ", ".join(parts).partition(",")
    if comma and given.strip():
        return Pupil(given.strip(), family.strip())
    words = family.split()
    capitals = list(takewhile(str.isupper, words))
    # Registers write "KING Ada", but "AJ King" and "A. J. King" begin with initials.
    if capitals != words and sum(map(str.isalpha, "".join(capitals))) > 2:
        return Pupil(" ".join(words[len(capitals) :]), " ".join(capitals))
    return Pupil(" ".join(words[:1]), " ".join(words[1:]))


def short_names(pupils: list[Pupil]) -> list[str]:
    """No more of each name than tells it from the others, since it will travel in a link."""
    names = [pupil.given for pupil in pupils]
    for longer in (
        [f"{pupil.given} {pupil.family[:1]}".strip() for pupil in pupils],
        [pupil.name for pupil in pupils],
        [f"{pupil.name} {pupils[:at].count(pupil) + 1}" for at, pupil in enumerate(pupils)],
    ):
        uses = Counter(names)
        names = [b if a and uses[a] > 1 else a for a, b in zip(names, longer, strict=True)]
    return names
