"""What happened and why, newest first."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

import htpy as h
from markupsafe import Markup

from app.sitting import Sitting
from tangledbank import post
from tangledbank.core.ruleset import Event
from tangledbank.drawing import tokens
from tangledbank.drawing.controls import Explain
from tangledbank.drawing.presenter import Line

_FEWEST_LINES, _MOST_LINES = 30, 70


def told(sitting: Sitting, events: Iterable[Event]) -> list[Line]:
    cast, tell = sitting.cast, sitting.presenter.tell
    return [line for event in events if (line := tell(event, cast))]


def latest(sitting: Sitting, new: int) -> h.Element:
    """The end of the log, with its `new` newest lines marked."""
    count, reach = sitting.match.event_count, _MOST_LINES
    # In a large game most events have no line.
    while len(lines := told(sitting, sitting.events(max(0, count - reach)))) < _FEWEST_LINES:
        if reach >= count:
            break
        reach *= 3
    return entries(lines[::-1][:_MOST_LINES], new)


def recap(sitting: Sitting) -> Explain | None:
    """On a player's own device, all that has happened since they last moved."""
    if not isinstance(sitting.role, int) or not sitting.match.history:
        return None
    since = post.last_seen(sitting.match, sitting.role).events
    lines = told(sitting, sitting.events(since))
    return Explain("Since your last move" if since else "The story so far", entries(lines))


def entries(lines: Sequence[Line], new: int = 0) -> h.Element:
    html = Markup("".join(_entry(line, at < new) for at, line in enumerate(lines)))
    return h.ol(class_="lines", data_key=hash(html))[html]


@lru_cache(maxsize=512)
def _entry(line: Line, new: bool) -> str:
    mark = None if line.seat is None else tokens.seat_mark(line.seat, 12)
    return str(h.li(class_=[line.tone.value, {"new": new}])[mark, h.span[line.text]])
