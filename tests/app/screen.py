"""The page on a pretend browser, pressed as a player would press it."""

import re
from dataclasses import dataclass, field
from html.parser import HTMLParser

from app.commands import COMMANDS
from app.page import Page
from app.screens import start
from tangledbank import Match
from tangledbank.core.luck import Luck

SITE = "https://bank.example/play/"
_VOID = {"input", "br", "hr", "img"}
_DRAWING = re.compile(r"(<svg data-key[^>]*>).*?</svg>")


@dataclass(eq=False)
class Element:
    tag: str
    attributes: dict
    parent: "Element | None" = field(repr=False)
    text: str = ""
    children: list = field(default_factory=list, repr=False)

    def __post_init__(self):
        if self.parent:
            self.parent.children.append(self)

    def descendants(self):
        for child in self.children:
            yield child
            yield from child.descendants()

    def within(self, tag):
        return self if self.tag == tag else self.parent and self.parent.within(tag)


def parse(html):
    elements, stack = [], [None]

    class Parser(HTMLParser):
        def handle_starttag(self, tag, attributes):
            elements.append(Element(tag, dict(attributes), stack[-1]))
            if tag not in _VOID:
                stack.append(elements[-1])
            if tag == "svg":
                self.handle_data(elements[-1].attributes.get("aria-label", ""))

        def handle_endtag(self, tag):
            stack.pop()

        def handle_data(self, data):
            for element in stack[1:]:
                element.text += data

    # Drawings are most of the HTML, and only their labels matter here.
    Parser().feed(_DRAWING.sub(r"\1</svg>", str(html)))
    return elements


class Screen:
    """Both the browser that the page sees, and the player's handle on it."""

    def __init__(self, address="", storage=None, narrow=False, public=SITE):
        self.storage = {} if storage is None else storage
        self.storage_works, self.narrow, self.public = True, narrow, public
        self.game = self.games = self.sheet = self.problem = self.fragment = self.clipboard = ""
        self.flags, self.timers, self.downloads = {}, {}, []
        self.page = Page(self, COMMANDS, "test")
        self.visit(address)

    def address(self):
        return SITE + self.fragment

    def public_address(self):
        return self.public

    def set_address(self, fragment, fresh):
        self.fragment = fragment

    def is_narrow(self):
        return self.narrow

    def show_game(self, html, title):
        self.game = html

    def show_games(self, html):
        self.games = html

    def show_sheet(self, html):
        self.sheet = html

    def close_sheet(self):
        self.sheet = ""

    def show_problem(self, message):
        assert "has a fault" not in message
        self.problem = message

    def show_progress(self, message):
        pass

    def set_flag(self, name, value):
        self.flags[name] = value

    def later(self, command, milliseconds):
        self.timers[command] = milliseconds

    def stored(self, key):
        return self.storage.get(key, "")

    def stored_keys(self):
        return "\n".join(self.storage)

    def store(self, key, value):
        if self.storage_works and value:
            self.storage[key] = value
        elif self.storage_works:
            self.storage.pop(key, None)
        return self.storage_works

    def checkpoint(self):
        return self.storage.get("checkpoint", b"")

    def keep_checkpoint(self, value):
        self.store("checkpoint", value)

    def can_share(self):
        return False

    def copy_text(self, text):
        self.clipboard = text
        return True

    def download(self, name, type, text):
        self.downloads.append(text)

    def send(self, command, **fields):
        self.page.receive(command, fields)
        while self.timers.pop("continue", None) is not None:
            self.page.receive("continue", {})
        return self

    def let_bots_play(self):
        while self.timers.pop("bot_move", None) is not None:
            self.send("bot_move")
        return self

    def visit(self, address):
        return self.send("visit", address=address)

    def reload(self):
        return Screen(self.address(), self.storage)

    @property
    def match(self):
        return self.page.sitting.match

    @property
    def addressed(self):
        return Match.from_code(self.address())

    def elements(self):
        return parse(self.sheet or self.game or self.games)

    def text(self, id=None):
        """The words in an element of the table, or in the sheet or the list of games."""
        if id:
            return next(e.text for e in parse(self.game) if e.attributes.get("id") == id)
        return " ".join(each.text for each in self.elements() if each.parent is None)

    def find(self, label):
        buttons = [each for each in self.elements() if each.tag == "button"]
        exact = [each for each in buttons if each.text == label]
        return next((each for each in exact + buttons[::-1] if label in each.text), None)

    def press(self, label, **typed):
        button = self.find(label)
        assert button and "disabled" not in button.attributes, f"No {label!r} in: {self.text()}"
        return self.click(button, **typed)

    def click(self, element, **typed):
        fields = {}
        if not {"data-do", "data-page"} & set(element.attributes):
            element = element.within("form")
            fields = form_fields(element) | typed
        marks = element.attributes
        if "data-value" in marks:
            fields = {"value": marks["data-value"]} | fields
        if "data-page" in marks:
            return self.send(marks["data-page"], **fields)
        return self.send("control", **fields, control=marks["data-do"])

    def start(self, game, names=("Ada", "Ben"), **typed):
        form = next(e for e in _START if e.attributes.get("value") == game).within("form")
        named = {f"name{seat}": name for seat, name in enumerate(names)}
        fields = form_fields(form) | {"seats": str(len(names)), "seed": "1"}
        return self.send("start", **fields | named | typed)

    def playable(self):
        return [each for each in parse(self.game) if "data-play" in each.attributes]

    def clicks(self, seed=1, most=5000):
        """Click `[data-play]` at random, yielding after each, until there is none."""
        luck = Luck(seed, "clicks")
        for _ in range(most):
            self.close_sheet()
            if not (controls := self.playable()):
                return
            self.click(luck.choice(controls))
            assert not self.problem
            yield
        raise AssertionError("There is no end to the clicking.")

    def make_moves(self, count=None, seed=1):
        goal = count and len(self.match.history) + count
        for _ in self.clicks(seed):
            if goal and len(self.match.history) >= goal:
                break
        return self

    def share(self, form="Full link"):
        """The message that Share copies."""
        self.close_sheet()
        self.press("Share").press(form).press("Copy").close_sheet()
        return self.clipboard


def form_fields(form):
    fields = {}
    for each in form.descendants():
        marks = each.attributes
        if each.tag == "option":
            name = each.within("select").attributes["name"]
            if name not in fields or "selected" in marks:
                fields[name] = marks["value"]
        elif each.tag == "input" and (
            "checked" in marks or marks.get("type") not in ("checkbox", "radio", "file")
        ):
            fields[marks.get("name", "")] = marks.get("value", "on" * ("checked" in marks))
    return fields


_START = parse(start.screen())
