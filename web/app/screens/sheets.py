"""The dialogs that open over a game."""

import htpy as h

from app.screens import log
from app.screens.forms import command, customs_switches, framed
from app.sitting import Sitting
from tangledbank.drawing.parts import button

LINK_FIELD = "link"


def render(name: str, sitting: Sitting, address: str) -> str:
    if name == "share":
        return share(address)
    return str({"rules": _rules, "log": _story, "menu": _menu, "take_back": _ask}[name](sitting))


def share(address: str, copied: bool | None = None) -> str:
    outcome = {None: "", True: "Copied.", False: "This browser would not copy it. Copy it by hand."}
    return str(
        framed(
            "Share",
            h.p["This link holds the whole game as it stands. Open it anywhere to carry on."],
            h.textarea(id=LINK_FIELD, readonly=True, rows=4, aria_label="Link")[address],
            h.p(class_="aside")[
                "The page never shows anyone a rival’s secrets, but they are in the link, and a "
                "determined player could dig them out. Play with people you trust."
            ],
            h.div(class_="frame-bottom")[
                h.span(role="status")[outcome[copied]],
                button(command("copy_link") | {"autofocus": True}, "Copy link", primary=True),
            ],
        )
    )


def _rules(sitting: Sitting) -> h.Element:
    presenter = sitting.presenter
    return framed(
        f"How to play {sitting.match.rules.title}",
        h.div(class_="rules")[presenter.rules()],
        h.p(class_="aside")[
            f"By the rules of {presenter.credit}. We are not affiliated with them."
        ],
    )


def _story(sitting: Sitting) -> h.Element:
    return framed("The whole story", log.entries(log.told(sitting, sitting.events(0))[::-1]))


def _menu(sitting: Sitting) -> h.Element:
    match = sitting.match
    take_back = command("sheet", "take_back") | {"disabled": not match.history}
    return framed(
        "Menu",
        customs_switches(sitting.presenter, match.customs, {"data-page": "custom"}),
        h.div(class_="menu")[
            button(take_back, "Take back a move…"),
            button(command("save_picture"), "Save a picture of the table"),
            button(command("leave"), "Leave for the start screen"),
        ],
        h.p(class_="aside")["After leaving, the browser’s Back button returns to this game."],
    )


def _ask(sitting: Sitting) -> h.Element:
    return framed(
        "Take back a move",
        h.p[
            "Undo stops once anyone has seen something new. A take-back goes one move further "
            "all the same, so it is only fair if the whole table agrees."
        ],
        h.div(class_="frame-bottom")[button(command("take_back"), "We all agree", primary=True)],
    )
