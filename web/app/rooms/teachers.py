"""The way in to everything for a class."""

import htpy as h

from app.page import Page
from app.room import Room, door
from app.rooms import DOORS


class Teachers(Room):
    title = "For teachers"
    trail = ()

    def draw(self, page: Page) -> h.Node:
        return [
            h.p(class_="lead")[
                "All of this works offline and without accounts. Nothing about a pupil leaves a "
                "device, except in a link that somebody chooses to share."
            ],
            h.div(class_="doors")[
                (
                    h.button(door(name), class_="door")[h.strong[label], h.span[blurb]]
                    for name, (label, blurb) in DOORS.items()
                    if label
                )
            ],
        ]


ROOM = Teachers
