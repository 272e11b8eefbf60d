"""A match: one game being played, with its history."""

from collections.abc import Iterator, Sequence
from copy import copy
from typing import Any, NamedTuple, Self

from tangledbank.core.errors import IllegalMove, SaveError
from tangledbank.core.luck import Luck
from tangledbank.core.names import text_problem
from tangledbank.core.options import Options
from tangledbank.core.ruleset import Event, Move, Ruleset, Setup, View
from tangledbank.games import GAMES, PRESENTERS
from tangledbank.saves import record
from tangledbank.saves.customs import Customs
from tangledbank.saves.packing import Played, move_codec
from tangledbank.saves.record import Record

MATCH_ID_BITS = 32
_FREE_TEXT = ("name", "description", "text")


class Mark(NamedTuple):
    """A point in a match, by how many moves and events came before it."""

    moves: int
    events: int


class Match:
    """Start one with `Match.new` or `Match.from_code`."""

    def __init__(self, rules: Ruleset[Any], setup: Setup, names: Sequence[str], id: int) -> None:
        self.rules = rules
        self.setup = setup
        self.names = tuple(names)
        self.id = id
        self.customs = Customs()
        self._history: list[Played] = []
        self._events: list[Event] = []
        #: For each move, where its phase began: a simultaneous stage, or else the move alone.
        self._phases: list[Mark] = []
        #: For each move of the open simultaneous stage, in history order: its seat (-1 for the
        #: table), and how many events it logged.
        self._staged: list[tuple[int, int]] = []
        self._moves_made: dict[int | None, int] = {}
        self.state = rules.set_up(setup, self._events)
        _run(rules.advance(self.state, self._events))
        #: The seats that may move: several in a simultaneous phase, none when the game is over.
        self.to_act = rules.to_act(self.state)

    @classmethod
    def new(
        cls,
        game: str,
        names: Sequence[str],
        seed: str | int = 0,
        options: Options | None = None,
        *,
        match_id: int | None = None,
        revision: int | None = None,
    ) -> Self:
        """A match before its first move. Raises ValueError, naming what is wrong."""
        if game not in GAMES:
            raise ValueError(f"There is no game {game!r}. The games are: {', '.join(GAMES)}.")
        rules = GAMES[game]
        setup = _checked_setup(rules, names, str(seed), options or {}, revision or rules.revision)
        if match_id is None:
            purpose = (game, repr(setup.options), *names)
            match_id = Luck(setup.seed, *purpose).below(1 << MATCH_ID_BITS)
        return cls(rules, setup, names, match_id)

    @property
    def game(self) -> str:
        return self.rules.id

    @property
    def history(self) -> Sequence[Played]:
        """Each (seat, move). Within a simultaneous phase they are ordered by seat."""
        return tuple(self._history)

    @property
    def settled(self) -> int:
        """How many moves belong to completed phases. The rest may yet be joined by others."""
        return len(self._history) - len(self._staged)

    def phase_of(self, move: int) -> Mark:
        """Where the phase began that holds the move with this index."""
        return self._phases[move]

    @property
    def scores(self) -> tuple[int, ...]:
        return self.rules.scores(self.state)

    @property
    def winners(self) -> tuple[int, ...]:
        """Empty until the game is over."""
        return () if self.to_act else self.rules.winners(self.state)

    def legal_moves(self, seat: int | None) -> Sequence[Move]:
        if seat is None or seat not in self.to_act:
            return ()
        return self.rules.legal_moves(self.state, seat)

    def view(self, seat: int | None, *, secrets: bool = True) -> View[Any]:
        """What a seat may know; with `secrets` off, only what the whole table knows."""
        self._check_seat(seat)
        known = self.rules.conceal(self.state, seat if secrets else None)
        made = self._moves_made.get(seat, 0)
        return View(self.game, seat, known, self.to_act, self.legal_moves(seat), made)

    def events(self, seat: int | None, start: int = 0) -> list[Event]:
        """What has happened, as `seat` may know it, from event number `start` on."""
        self._check_seat(seat)
        return [seen for event in self._events[start:] if (seen := event.seen_by(seat))]

    @property
    def event_count(self) -> int:
        return len(self._events)

    def revealed_since(self, earlier: "Match") -> bool:
        """Whether anybody has learnt anything since `earlier`, a copy of this match."""
        common = earlier._phases[-1].events if earlier._staged else earlier.event_count
        return _reveals(self._events[common:]) != _reveals(earlier._events[common:])

    def refusal(self, seat: int | None, move: Move) -> str | None:
        """Why this move would be refused, or None if it is legal."""
        if not self.to_act:
            return "The game is over."
        if not move_codec(self.rules.moves).fits(move):
            return f"That is not a move in {self.rules.title}."
        if seat is None:
            return self.rules.table_refusal(self.state, move)
        if type(seat) is not int or not 0 <= seat < len(self.names):
            return f"There is no seat {seat!r} at this table."
        if seat not in self.to_act:
            return f"It is not {self.names[seat]}’s turn."
        return self.rules.refusal(self.state, seat, move)

    def play(self, seat: int | None, move: Move) -> None:
        """Make a move and all the forced steps after it. Raises IllegalMove, changing nothing."""
        _run(self.play_in_slices(seat, move))

    def play_in_slices(self, seat: int | None, move: Move) -> Iterator[None]:
        """`play`, pausing during long work. Use the match for nothing else until it ends."""
        if refusal := self.refusal(seat, move):
            raise IllegalMove(refusal)
        rules, state = self.rules, self.state
        stage = rules.stage(state)
        log: list[Event] = []
        if seat is None:
            rules.apply_for_table(state, move, log)
            self.names += rules.seats_added(move)
        else:
            rules.apply(state, seat, self._censored(move) if move.cosmetic else move, log)
        self._note(seat, move, log, simultaneous=stage is not None)
        yield from rules.advance(state, self._events)
        self.to_act = rules.to_act(state)
        if self._staged and rules.stage(state) != stage:
            self._staged = []

    def _note(self, seat: int | None, move: Move, log: list[Event], simultaneous: bool) -> None:
        """Record a move, ahead of those that later seats have made in the same stage."""
        moves_at, events_at = len(self._history), len(self._events)
        self._phases.append(self._phases[-1] if self._staged else Mark(moves_at, events_at))
        if simultaneous:
            rank = -1 if seat is None else seat
            later = [logged for other, logged in self._staged if other > rank]
            self._staged.insert(len(self._staged) - len(later), (rank, len(log)))
            moves_at -= len(later)
            events_at -= sum(later)
        self._history.insert(moves_at, (seat, move))
        self._events[events_at:events_at] = log
        self._moves_made[seat] = self._moves_made.get(seat, 0) + 1

    def _censored(self, move: Move) -> Move:
        """The move with a host's replacements. The history keeps what was typed."""
        shown, censored = {alias.typed: alias.shown for alias in self.customs.aliases}, copy(move)
        for field, typed in free_text(move):
            object.__setattr__(censored, field, shown.get(typed, typed))
        return censored

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__)
        twin.state = self.rules.copy(self.state)
        twin._history = self._history.copy()
        twin._events = self._events.copy()
        twin._phases = self._phases.copy()
        twin._staged = self._staged.copy()
        twin._moves_made = self._moves_made.copy()
        return twin

    def svg(self, seat: int | None = None) -> str:
        """The table as a seat sees it, as a standalone SVG document."""
        from tangledbank.drawing.presenter import Cast  # Only callers that draw pay for drawing.

        poster = PRESENTERS[self.game].poster(self.view(seat), Cast(self.names, self.id))
        return poster.document()

    def to_record(self) -> Record:
        setup, names = self.setup, self.names[: self.setup.seats]
        start = (self.id, self.game, setup.revision, setup.options, names, setup.seed)
        return Record(*start, self.history, self.customs)

    def to_code(self) -> str:
        """The whole match in letters and digits."""
        return record.write(self.to_record())

    @classmethod
    def from_code(cls, text: str | bytes) -> Self:
        """Open a code, a link, a message or a file's contents. Raises only SaveError."""
        *_, match = cls.replay(record.read(text))
        return match

    @classmethod
    def replay(cls, saved: Record) -> Iterator[Self]:
        """Play a record through the rules, yielding the one growing match between slices."""
        rules = GAMES[saved.game]
        try:
            setup = _checked_setup(rules, saved.names, saved.seed, saved.options, saved.revision)
        except ValueError as problem:
            raise SaveError(f"This code is damaged. {problem}") from None
        match = cls(rules, setup, saved.names, saved.match_id)
        match.customs = saved.customs
        yield match
        for _ in match.catch_up(saved.history):
            yield match

    def catch_up(self, moves: Sequence[Played]) -> Iterator[None]:
        """Play recorded moves, in slices. Raises SaveError at one that the rules refuse."""
        for seat, move in moves:
            try:
                yield from self.play_in_slices(seat, move)
            except IllegalMove as problem:
                number = len(self._history) + 1
                message = f"This code is damaged: move {number} breaks the rules. {problem}"
                raise SaveError(message) from None
            yield

    def _check_seat(self, seat: int | None) -> None:
        if seat is not None and seat not in range(len(self.names)):
            raise ValueError(f"There is no seat {seat!r} at this table.")


def free_text(move: Move) -> list[tuple[str, str]]:
    """What a player typed in a cosmetic move, by field."""
    fields = _FREE_TEXT if move.cosmetic else ()
    return [(field, typed) for field in fields if (typed := getattr(move, field, ""))]


def _checked_setup(
    rules: Ruleset[Any], names: Sequence[str], seed: str, options: Options, revision: int
) -> Setup:
    if isinstance(names, str):
        raise ValueError("Give the players' names as a list.")
    if len(names) not in rules.seats:
        least, most = rules.seats[0], rules.seats[-1]
        raise ValueError(f"{rules.title} takes {least} to {most} players, not {len(names)}.")
    for text, what in [*((name, "A player’s name") for name in names), (seed, "The seed")]:
        if problem := text_problem(text, what):
            raise ValueError(problem)
    return Setup(len(names), seed, rules.resolve_options(options, len(names)), revision)


def _run(slices: Iterator[None]) -> None:
    for _ in slices:
        pass


def _reveals(events: list[Event]) -> int:
    return sum(event.reveals for event in events)
