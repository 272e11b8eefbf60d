"""People at one screen: who has it, what they may see, and what can be undone."""

from collections import deque
from collections.abc import Generator, Iterator
from dataclasses import replace
from typing import Any

from tangledbank import Match
from tangledbank.core.ruleset import Event, View
from tangledbank.drawing.controls import Explain, Play
from tangledbank.drawing.presenter import Cast
from tangledbank.games import PRESENTERS, STRATEGIES

_POSITIONS_KEPT = 100


class Sitting:
    def __init__(self, match: Match) -> None:
        self.match = match
        self.presenter = PRESENTERS[match.game]
        #: The seat at the controls; None once the game is over.
        self.seat: int | None = None
        self.selection: object = None
        self.explanation: Explain | None = None
        self.peeking = False
        #: The seat whose secrets are on the screen.
        self._unveiled: int | None = None
        self._private = False
        self._stage: int | None = None
        self._earlier: deque[Match] = deque(maxlen=_POSITIONS_KEPT)
        #: How many of the earlier positions Undo may return to, and whose moves led on from them.
        self._undoable = 0
        self._mover: int | None = None
        self._recent_from = match.event_count
        self._settle()

    @property
    def cast(self) -> Cast:
        return Cast(self.match.names, self.match.id)

    @property
    def covered(self) -> bool:
        return self._private and not self.secrets

    @property
    def secrets(self) -> bool:
        """Whether the screen shows what only the acting seat may know."""
        nothing_to_hide = self.match.customs.open_hands or len(self.match.names) == 1
        return self.seat is not None and (nothing_to_hide or self._unveiled == self.seat)

    @property
    def can_undo(self) -> bool:
        return self._undoable > 0 and bool(self._earlier)

    def view(self) -> View[Any]:
        return self.match.view(None if self.covered else self.seat, secrets=self.secrets)

    def events(self, start: int) -> list[Event]:
        return self.match.events(self.seat if self.secrets else None, start)

    def recent(self) -> list[Event]:
        """What the last move set off."""
        return self.events(self._recent_from)

    def select(self, selection: object) -> None:
        self.selection, self.explanation = selection, None

    def unveil(self, seat: int) -> None:
        if seat in self.match.to_act:
            self.seat = self._unveiled = seat
            if seat != self._mover:
                self._undoable = 0
            self.select(None)

    def peek(self) -> None:
        self.peeking = not self.peeking
        self._unveiled = self.seat if self.peeking else None

    def play(self, action: Play) -> Iterator[None]:
        """Make a move, in slices. Raises IllegalMove, and then nothing has changed."""
        before, match, mover = self.match, self.match.copy(), self.seat
        yield from match.play_in_slices(None if action.by_table else mover, action.move)
        others = yield from _play_routine(match)
        fresh = others - {mover} or match.revealed_since(before)
        self._undoable = 0 if fresh else self._undoable + 1 if mover == self._mover else 1
        self._mover = mover
        self._earlier.append(before)
        self._show(match, before.event_count)
        if self.seat == mover:
            self.selection = action.then

    def change_customs(self, **changes: bool) -> Iterator[None]:
        match = self.match.copy()
        match.customs = replace(match.customs, **changes)
        if (yield from _play_routine(match)):
            self._earlier.append(self.match)
            self._undoable = 0
        self._show(match, self.match.event_count)

    def undo(self) -> None:
        if self.can_undo:
            self._undoable -= 1
            self.seat = self._mover
            self._return_to(self._earlier.pop())

    def take_back(self) -> Iterator[None]:
        """Go back a move whatever it revealed, which the whole table must agree to."""
        if self._earlier:
            earlier = self._earlier.pop()
        else:
            record = self.match.to_record()
            for earlier in Match.replay(replace(record, history=record.history[:-1])):  # noqa: B007
                yield
        self._undoable, self._unveiled = 0, None
        self._return_to(earlier)

    def _return_to(self, match: Match) -> None:
        match.customs = self.match.customs
        self._show(match, match.event_count)

    def _show(self, match: Match, recent_from: int) -> None:
        self.match, self._recent_from = match, recent_from
        self._settle()

    def _settle(self) -> None:
        to_act = self.match.to_act
        if self.seat not in to_act:
            self.seat = to_act[0] if to_act else None
        self._private = self.seat is not None and self.presenter.needs_privacy(
            self.match.view(self.seat, secrets=False)
        )
        before, self._stage = self._stage, self.match.rules.stage(self.match.state)
        afresh = self.presenter.covers_each_stage and self._stage != before
        if afresh or not self._private or self._unveiled != self.seat:
            self._unveiled = None
        self.peeking = False
        self.select(None)


def _play_routine(match: Match) -> Generator[None, None, set[int]]:
    """Make the routine moves, if the table has asked for that. Returns the seats that moved."""
    moved: set[int] = set()
    while match.customs.auto_routine:
        for seat in match.to_act:
            if move := STRATEGIES[match.game].routine(match.view(seat)):
                moved.add(seat)
                yield from match.play_in_slices(seat, move)
                yield
                break
        else:
            break
    return moved
