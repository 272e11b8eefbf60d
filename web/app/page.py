"""Takes commands from the browser, and draws what follows from them."""

import traceback
from collections import deque
from collections.abc import Callable, Generator, Iterator
from time import monotonic
from typing import Any

from app import exporting, starting
from app.browser import Browser
from app.screens import sheets, table
from app.sitting import Sitting
from tangledbank import IllegalMove, Match, SaveError
from tangledbank.drawing.controls import Controls, Explain, Export, Fields, Peek, Play, Select
from tangledbank.saves import record

GAME_MARK = "#g="

#: Seconds of work before the browser gets a turn.
_SLICE = 0.08

Work = Iterator[None]
Command = Callable[["Page", Fields], Work | None]


class Page:
    def __init__(self, browser: Browser) -> None:
        self.browser = browser
        self.sitting: Sitting | None = None
        self.controls: Controls[Any] = Controls()
        self._addressed: Match | None = None
        self._jobs: deque[Work] = deque()

    def receive(self, command: str, fields: Fields) -> None:
        if command == "continue":
            self._work()
        elif not self._jobs:
            self._jobs.append(self._obey(command, fields))
            self._work()
        elif command in ("visit", "start"):
            # A click made during long work was aimed at a screen that is about to change.
            self._jobs.append(self._obey(command, fields))

    def _work(self) -> None:
        deadline = monotonic() + _SLICE
        while self._jobs:
            for _ in self._jobs[0]:
                if monotonic() > deadline:
                    self.browser.set_flag("busy", "")
                    self.browser.later()
                    return
            self._jobs.popleft()
        self.browser.show_progress("")
        self.browser.set_flag("busy", None)
        self.browser.set_flag("ready", "")

    def _obey(self, command: str, fields: Fields) -> Work:
        try:
            yield from _COMMANDS[command](self, fields) or ()
            self._draw()
        except (IllegalMove, SaveError, starting.BadSetup) as problem:
            self.browser.show_problem(str(problem))
        except Exception as fault:  # The player needs a message whatever went wrong.
            traceback.print_exc()
            self.browser.show_problem(
                f"Sorry, Tangled Bank has a fault ({type(fault).__name__}: {fault}). "
                "The address still holds your game: reload to go on."
            )

    def _draw(self) -> None:
        browser, sitting = self.browser, self.sitting
        match = sitting.match if sitting else None
        if match and match is not self._addressed:
            browser.set_address(GAME_MARK + match.to_code(), False)
        self._addressed = match
        self.controls = Controls()
        if sitting:
            browser.show_game(*table.screen(sitting, self.controls, browser.is_narrow()))
        else:
            browser.show_game("", "Tangled Bank")
        browser.set_flag("moves", str(len(match.history)) if match else None)
        browser.set_flag("over", "" if match and not match.to_act else None)

    @property
    def _seated(self) -> Sitting:
        assert self.sitting, "no game is open"
        return self.sitting

    def _sit_down(self, match: Match | None, *, fresh_address: bool) -> None:
        if fresh_address:
            self.browser.set_address("", True)
        self.sitting = Sitting(match) if match else None
        self.browser.close_sheet()
        self.browser.show_problem("")

    def _replay(self, text: str) -> Generator[None, None, Match]:
        saved = record.read(text)
        for step, match in enumerate(Match.replay(saved)):
            if step % 50 == 0:
                made = f"{len(match.history):,} of {len(saved.history):,}"
                self.browser.show_progress(f"Opening the game: move {made}")
            yield
        return match

    def visit(self, fields: Fields) -> Work:
        _, _, fragment = fields["address"].partition("#")
        try:
            match = (yield from self._replay(fragment)) if fragment else None
        except SaveError:
            if self.sitting:
                self.browser.set_address(GAME_MARK + self.sitting.match.to_code(), False)
            raise
        self._sit_down(match, fresh_address=False)

    def open(self, fields: Fields) -> Work:
        self._sit_down((yield from self._replay(fields["code"])), fresh_address=True)

    def start(self, fields: Fields) -> None:
        self._sit_down(starting.from_form(fields), fresh_address=True)

    def again(self, fields: Fields) -> None:
        self._sit_down(starting.rematch(self._seated.match), fresh_address=True)

    def leave(self, fields: Fields) -> None:
        self._sit_down(None, fresh_address=True)

    def control(self, fields: Fields) -> Work:
        sitting = self._seated
        self.browser.show_problem("")
        match action := self.controls.actions[int(fields["control"])](fields):
            case Play():
                yield from sitting.play(action)
            case Select(selection):
                sitting.select(selection)
            case Explain():
                sitting.explanation = action
            case Peek():
                sitting.peek()
            case Export():
                sitting.explanation = exporting.hand_out(self.browser, action)

    def cancel(self, fields: Fields) -> None:
        if self.sitting and self.sitting.explanation:
            self.sitting.explanation = None
        elif self.sitting:
            self.sitting.select(None)

    def unveil(self, fields: Fields) -> None:
        self._seated.unveil(int(fields["value"]))

    def undo(self, fields: Fields) -> None:
        self._seated.undo()

    def take_back(self, fields: Fields) -> Work:
        self.browser.close_sheet()
        return self._seated.take_back()

    def custom(self, fields: Fields) -> Work:
        return self._seated.change_customs(**{fields["name"]: bool(fields["value"])})

    def sheet(self, fields: Fields) -> None:
        self.browser.show_sheet(
            sheets.render(fields["value"], self._seated, self.browser.address())
        )

    def copy_link(self, fields: Fields) -> None:
        copied = self.browser.copy(sheets.LINK_FIELD)
        self.browser.show_sheet(sheets.share(self.browser.address(), copied))

    def save_picture(self, fields: Fields) -> None:
        match = self._seated.match
        self.browser.download(f"{match.game}.svg", "image/svg+xml", match.svg(None))

    def redraw(self, fields: Fields) -> None:
        """Drawing follows every command, so there is nothing more to do."""


_COMMANDS: dict[str, Command] = {
    command.__name__: command
    for command in (
        *(Page.visit, Page.open, Page.start, Page.again, Page.leave, Page.redraw),
        *(Page.control, Page.cancel, Page.unveil, Page.undo, Page.take_back, Page.custom),
        *(Page.sheet, Page.copy_link, Page.save_picture),
    )
}
