"""Takes commands from the browser, and saves and draws what follows from them."""

import traceback
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from time import monotonic
from typing import Any, TypeAlias

from app import roles
from app.browser import Browser
from app.keeper import Keeper
from app.library import Entry
from app.parcel import GAME_MARK
from app.replay import Replay
from app.roles import Onlooker
from app.room import ROOM_COMMAND, Room, framed_room
from app.screens import games, projector, table
from app.screens.strip import Notice
from app.sitting import Sitting
from tangledbank import IllegalMove, Match, SaveError, deputies
from tangledbank.core.slices import Sliced
from tangledbank.drawing.controls import Controls, Fields
from tangledbank.drawing.teaching import LEARNER

#: Seconds of work before the browser gets a turn.
_SLICE = 0.05
#: Milliseconds between a bot's moves, for a person to follow them.
_BOT_PACE = 650
#: An idle page draws ahead for this many milliseconds, then rests for as many.
_IDLE_PACE = 10

Work: TypeAlias = Iterator[None]
Command: TypeAlias = Callable[["Page", Fields], Work | None]


class Refused(Exception):
    """A command cannot be obeyed, and the message says why."""


class Page:
    def __init__(self, browser: Browser, commands: Mapping[str, Command], build: str = "") -> None:
        self.browser = browser
        self.keeper = Keeper(browser, build)
        self.sitting: Sitting | None = None
        #: Where the open game is saved.
        self.entry = Entry("")
        self.replay: Replay | None = None
        self.notice: Notice | None = None
        self.projecting = False
        #: The rooms visited so far, by name, and the path of the one on the screen, if any is.
        self.rooms: dict[str, Room] = {}
        self.path = ""
        #: The saved games being renamed and last deleted, on the start screen.
        self.renaming = ""
        self.deleted: Entry | None = None
        self.controls: Controls[Any] = Controls()
        self._commands = commands
        self._saved: Match | None = None
        self._jobs: deque[Work] = deque()
        self._ahead: Iterator[object] = iter(())

    @property
    def seated(self) -> Sitting:
        if not self.sitting:
            raise Refused("No game is open.")
        return self.sitting

    @property
    def room(self) -> Room | None:
        return self.rooms.get(self.path.partition("/")[0])

    @property
    def shown(self) -> Sitting:
        """The game on the screen: the one being played, or a moment in its replay."""
        return self.replay.sitting if self.replay else self.seated

    @property
    def bot_to_act(self) -> int | None:
        playing = self.sitting and not self.replay and self.sitting.role is not Onlooker.UNKNOWN
        if playing and (tour := self.seated.tour) and tour.move_for(LEARNER):
            return None  # A scripted rival waits, even in a simultaneous phase.
        return deputies.bot_to_act(self.seated.match) if playing else None

    def sit_down(self, match: Match, entry: Entry) -> None:
        unsaid = Onlooker.UNKNOWN if match.customs.by_link else Onlooker.EVERYONE
        role = roles.read(entry.role, len(match.names)) if entry.role else unsaid
        self.get_up()
        self.sitting, self.entry, self._saved = Sitting(match, role), entry, match
        self._ahead = self.sitting.presenter.draw_ahead()
        self.browser.later("idle", _IDLE_PACE)
        self.save()

    def get_up(self) -> None:
        self.sitting = self.replay = self.notice = None
        self.path = ""
        self.browser.close_sheet()
        self.browser.show_problem("")

    def save(self, **changes: Any) -> None:
        """Put the open game in the address and on the device, with changes to its entry."""
        match = self.seated.match
        made = len(match.history) - len((self._saved or match).history)
        entry = replace(self.entry, unshared=max(0, self.entry.unshared + made))
        self.entry, self._saved = self.keeper.save(match, replace(entry, **changes)), match
        self.browser.set_address(GAME_MARK + self.entry.code, False)

    def receive(self, command: str, fields: Fields) -> None:
        if command == "continue":
            self._work()
        elif command == "idle":
            self._draw_ahead()
        elif not self._jobs:
            self._jobs.append(self._obey(command, fields))
            self._work()
        elif command != "control":
            # A click on the table during long work was aimed at a screen that is about to change.
            self._jobs.append(self._obey(command, fields))

    def _draw_ahead(self) -> None:
        deadline = monotonic() + _IDLE_PACE / 1000
        if self._jobs or any(monotonic() > deadline for _ in self._ahead):
            self.browser.later("idle", _IDLE_PACE)

    def _work(self) -> None:
        deadline = monotonic() + _SLICE
        while self._jobs:
            for _ in self._jobs[0]:
                if monotonic() > deadline:
                    self.browser.set_flag("busy", "")
                    self.browser.later("continue", 0)
                    return
            self._jobs.popleft()
        self.browser.show_progress("")
        self.browser.set_flag("busy", None if self.bot_to_act is None else "bots")
        self.browser.set_flag("ready", "")

    def _obey(self, command: str, fields: Fields) -> Work:
        try:
            try:
                if not (yield from self._follow_other_tab()) or command != "control":
                    yield from self._command(command)(self, fields) or ()
            except (IllegalMove, SaveError, Refused) as problem:
                self.browser.show_problem(str(problem))
            if self.sitting and self.sitting.match is not self._saved:
                self.save()
            yield from self._draw()
            yield from self.keeper.renew_checkpoint()
        except Exception as fault:  # The player needs a message whatever went wrong.
            traceback.print_exc()
            self.browser.show_problem(
                f"Sorry, Tangled Bank has a fault ({type(fault).__name__}: {fault}). "
                "The address still holds your game: reload to go on."
            )

    def _command(self, name: str) -> Command:
        if not name.startswith(ROOM_COMMAND):
            return self._commands[name]
        # A room's timer may go off after the room has been left.
        return getattr(self.room, f"on_{name.removeprefix(ROOM_COMMAND)}", self._commands["redraw"])

    def _follow_other_tab(self) -> Sliced[bool]:
        """If another tab has saved this game since this one did, carry on from there."""
        entry = self.keeper.changed_elsewhere(self.entry) if self.sitting else None
        if not entry:
            return False
        try:
            match = yield from self.keeper.open(entry)
        except SaveError:  # A newer version wrote it, perhaps. Saving now goes beside it.
            self.save()
            return False
        self.sit_down(match, replace(entry, role=self.entry.role))
        self.notice = Notice("This game moved on in another tab. Here it is as it stands now.")
        return True

    def _draw(self) -> Work:
        browser, match = self.browser, self.sitting.match if self.sitting else None
        self.controls = Controls()
        self.projecting = self.projecting and bool(match)
        if self.projecting:
            browser.show_game(*projector.screen(self.shown, browser.is_narrow()))
        elif match:
            stored = self.keeper.library.is_stored(self.entry.key)
            frame = table.Frame(self.replay, self.notice, self.entry.unshared, stored)
            drawn = yield from table.screen(self.shown, self.controls, browser.is_narrow(), frame)
            browser.show_game(*drawn)
        elif room := self.room:
            html = framed_room(room, self.path, room.draw(self))
            browser.show_game(html, f"{room.title} · Tangled Bank")
        else:
            browser.show_game("", "Tangled Bank")
            entries = self.keeper.library.entries()
            browser.show_games(games.listing(entries, self.renaming, self.deleted, self.notice))
        browser.set_flag("moves", str(len(match.history)) if match else None)
        browser.set_flag("over", "" if match and not match.to_act else None)
        if match and self.bot_to_act is not None:
            unseen = match.rules.stage(match.state) is not None
            browser.later("bot_move", 0 if unseen else _BOT_PACE)
