"""Parts that dialogs and forms share."""

from typing import Any

import htpy as h

from tangledbank.drawing.controls import Attributes
from tangledbank.drawing.presenter import Presenter
from tangledbank.saves.record import Customs


def command(name: str, value: object = None) -> Attributes:
    """The attributes of a button that sends `name` to the page."""
    return {
        "type": "button",
        "data-page": name,
        "data-value": None if value is None else str(value),
    }


def framed(title: str, *content: h.Node, title_id: str = "sheet-title") -> h.Element:
    """The inside of a dialog."""
    return h.div(class_="framed")[
        h.form(method="dialog", class_="frame-top")[
            h.h2(id=title_id)[title], h.button(class_="button")["Close"]
        ],
        content,
    ]


def switch(name: str, label: str, help: str, on: bool, control: Attributes) -> h.Element:
    return h.label(class_="switch")[
        h.input(control, type="checkbox", name=name, checked=on),
        h.span[label, h.small[help]],
    ]


def customs_switches(
    presenter: Presenter[Any, Any], customs: Customs, control: Attributes
) -> list[h.Element]:
    offered = []
    if presenter.has_secrets:
        help = "No cover screens: everyone sees the cards of whoever is playing."
        offered.append(switch("open_hands", "Open hands", help, customs.open_hands, control))
    if presenter.routine:
        help = "The game makes the dull moves for everyone, and asks about the rest."
        on = customs.auto_routine
        offered.append(switch("auto_routine", presenter.routine, help, on, control))
    return offered
