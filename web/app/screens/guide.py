"""The strip that leads a learner through a guided game."""

import htpy as h

from app.room import door
from app.screens.forms import command
from tangledbank.classroom.guide import Tour
from tangledbank.drawing.parts import button
from tangledbank.drawing.teaching import LEARNER


def strip(tour: Tour) -> h.Element:
    if not tour.due:
        words: h.Node = [h.b["Well played. "], tour.tutorial.farewell]
        buttons = [button(door("learn"), "Learn more"), button(command("leave"), "Play for real")]
    else:
        step, waiting = tour.step, not tour.move_for(LEARNER)
        words = [
            h.b[f"{tour.done + 1} of {len(tour.tutorial.steps)}: {step.title}. "],
            step.idea,
            h.strong(id="hint")[" Your rival is playing…" if waiting else f" {step.task}"],
        ]
        buttons = [
            button(command("follow_guide") | {"disabled": waiting}, "Do it for me"),
            button(command("leave_guide"), "Stop guiding"),
        ]
    return h.section(id="guide", class_="strip", aria_label="Guide")[
        h.p(role="status")[words], buttons
    ]
