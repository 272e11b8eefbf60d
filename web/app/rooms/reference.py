"""Every card, trait and term of a game, to search."""

from functools import cache
from itertools import groupby

import htpy as h
from markupsafe import Markup

from app.page import Page
from app.room import field, print_button
from app.rooms.by_game import GameRoom
from tangledbank.drawing.lettering import counted
from tangledbank.drawing.teaching import Entry
from tangledbank.games import GAMES, REFERENCES


class Reference(GameRoom):
    title = "Reference"
    trail = (("Learn to play", "learn"),)

    def draw(self, page: Page) -> h.Node:
        sought = self.typed.get("search", "")
        words = sought.casefold().replace("'", "’").split()
        found = [entry for entry in REFERENCES[self.game] if _matches(entry, words)]
        return [
            self.game_tabs("reference"),
            h.div(class_="inline-form screen-only")[
                h.input(
                    field("search"),
                    type="search",
                    value=sought,
                    placeholder="Search for a card, a rule or an animal",
                    aria_label="Search",
                ),
                print_button(),
            ],
            h.p(role="status", class_="aside")[
                f"{GAMES[self.game].title}: {counted(len(found), 'entry', 'entries')}"
                if found
                else f"Nothing in {GAMES[self.game].title} matches. Try fewer words."
            ],
            [
                [h.h2[section], h.div(class_="entries")[[_entry(entry) for entry in entries]]]
                for section, entries in groupby(found, lambda entry: entry.section)
            ],
        ]


def _matches(entry: Entry, words: list[str]) -> bool:
    text = f"{entry.section} {entry.name} {entry.rule} {entry.biology}".casefold()
    return all(word in text for word in words)


@cache
def _entry(entry: Entry) -> Markup:
    return Markup(
        h.article(class_="whole", data_key=hash(entry))[
            entry.picture() if entry.picture else None,
            h.div[h.h3[entry.name], h.p[entry.rule], h.p[h.b["In nature: "], entry.biology]],
        ]
    )


ROOM = Reference
