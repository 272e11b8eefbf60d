"""The public table, large, for a whole room to follow."""

import htpy as h
from markupsafe import Markup

from app import wording
from app.roles import Onlooker
from app.screens import log, strip
from app.screens.forms import command
from app.sitting import Sitting
from tangledbank.drawing.parts import button
from tangledbank.drawing.presenter import Tone

_EVENTS_READ, _HEADLINES = 200, 3


def screen(sitting: Sitting) -> tuple[str, str]:
    """The HTML, and the window's title. Whoever holds the device, it shows no secret."""
    match = sitting.match
    public = Sitting(match, Onlooker.WATCHER)
    lines = log.told(public, public.events(max(0, match.event_count - _EVENTS_READ)))
    headlines = [line for line in lines if line.tone is not Tone.PLAIN][-_HEADLINES:]
    poster = public.presenter.poster(public.view(), public.cast)
    html = h.div(class_="projector")[
        h.header[
            h.h1(aria_live="polite")[wording.standing(match)],
            button(command("project", ""), "Back to the table"),
        ],
        sitting.role is Onlooker.HOST and strip.by_link(sitting),
        h.main[
            h.div(class_="poster")[Markup(poster)],
            h.aside(aria_label="What happened")[log.entries(headlines[::-1])],
        ],
    ]
    return str(html), f"{wording.title(match)} · Tangled Bank"
