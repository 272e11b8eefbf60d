"""The contract between a game's judgement and the bots, hints and stewards that use it.

Judgement is in integers or fractions, and takes no order from a set, so that a seed gives the
same choice on every platform.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import ClassVar, Generic, NamedTuple, TypeAlias

from tangledbank.core.luck import Luck
from tangledbank.core.ruleset import Move, State, View
from tangledbank.core.slices import Sliced, at_once

#: A species' name, from its seat, its number and any name that its owner gave it.
Namer: TypeAlias = Callable[[int, int, str], str]


@dataclass(frozen=True, slots=True)
class Orders:
    """What a player has told the steward who makes their routine moves."""

    #: Also hunt and spend cards, so that a routine phase never waits for the player.
    thorough: bool = False
    #: The number of the species to feed first.
    favourite: int | None = None
    #: The one round for which these orders hold; None for the whole game.
    only_round: int | None = None


class Candidate(NamedTuple):
    """A course for the search to try: one move, or several that the seat makes in a row."""

    moves: tuple[Move, ...]
    #: Added to the average of its evaluations, so that noise does not overturn a sound move.
    head_start: int = 0


class Hint(NamedTuple):
    move: Move
    #: One sentence, from the figures that chose the move.
    reason: str


class Strategy(ABC, Generic[State]):
    """Only `choose` is required. Sliced methods should yield about every 10 ms on CPython."""

    #: The levels that the page offers. Leave out one that is no stronger than the one before.
    levels: ClassVar[tuple[str, ...]] = ("easy", "normal", "hard")
    #: How many moves in a hundred `easy` picks blindly, in place of asking `dabble`.
    whims: ClassVar[int] = 25
    #: The kinds of move that `routine` may make.
    routine_moves: ClassVar[tuple[type, ...]] = ()

    @abstractmethod
    def choose(self, view: View[State], luck: Luck) -> Move:
        """`normal`: a good move, from the view alone."""

    def ponder(self, view: View[State], luck: Luck) -> Sliced[Move]:
        """`choose`, for a game in which that needs slices."""
        return at_once(self.choose(view, luck))

    def dabble(self, view: View[State], luck: Luck) -> Sliced[Move]:
        """`easy`: a move that a beginner might make."""
        return self.ponder(view, luck)

    def advise(self, view: View[State], luck: Luck, name: Namer) -> Sliced[Hint]:
        """A good move and why, for the person who is to act.

        The view holds what is on the screen: in a public phase, not even the seat's own secrets.
        """
        return Hint((yield from self.ponder(view, luck)), "A normal bot would play this.")

    def routine(self, view: View[State], orders: Orders) -> Move | None:
        """The steward's move, if this decision is one that the orders hand over."""
        return None

    # `hard` tries each candidate in sampled states, plays on to the horizon, and evaluates.

    def candidates(self, view: View[State], luck: Luck) -> Sliced[Sequence[Candidate]]:
        """The courses worth trying, likeliest first. A lone one is played without a search."""
        return [Candidate(((yield from self.ponder(view, luck)),))]

    def budget(self, view: View[State]) -> int:
        """The steps to spend. A step is a move made, a pause, or an evaluation."""
        return 1000

    def suspect(self, state: State, seat: int, luck: Luck) -> None:
        """Make a sampled state likelier, where what the rivals did hints at what they hide."""
        return

    def rollout(self, state: State, seat: int, luck: Luck) -> Iterable[Move | None]:
        """A quick move, or several in a row, for any seat to act in a sampled state.

        Each is made, unchecked, before the next is asked for. None only pauses.
        """
        raise NotImplementedError

    def at_horizon(self, start: State, state: State) -> bool:
        """Whether a rollout from `start` has gone far enough. It always stops at the game's end."""
        return False

    def evaluate(self, state: State, seat: int) -> int:
        """How well the seat stands in a sampled state, at the horizon or the game's end."""
        raise NotImplementedError

    def outset(self, view: View[State]) -> View[State]:
        """The view in which the present course was chosen, if it can be worked out again.

        Every move of a course whose outset is the same, `moves_made` included, then comes from
        one search, through `resume`.
        """
        return view

    def resume(self, view: View[State], course: Candidate) -> Move:
        """The next move of the course that was chosen at the outset."""
        return course.moves[0]
