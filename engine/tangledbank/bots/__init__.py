"""Computer players. A choice depends only on the level, the seed and the view."""

from dataclasses import dataclass
from typing import Any

from tangledbank.bots.search import Search
from tangledbank.core.luck import Luck
from tangledbank.core.ruleset import Move, View
from tangledbank.core.slices import Sliced, finish
from tangledbank.core.strategy import Candidate
from tangledbank.games import GAMES, STRATEGIES

LEVELS = ("random", "easy", "normal", "hard")

#: Each seat's latest search, by seed and outset. It saves time and changes no choice.
_courses: dict[int | None, tuple[str, View[Any], Candidate]] = {}


@dataclass(frozen=True, slots=True)
class Bot:
    level: str
    seed: str

    def choose(self, view: View[Any]) -> Move:
        return finish(self.think(view))

    def think(self, view: View[Any]) -> Sliced[Move]:
        """`choose`, in slices."""
        if not view.legal_moves:
            raise ValueError("A bot needs the view of a seat that is to act.")
        yield
        luck = self._luck(view)
        whim = luck.below(100)
        if self.level == "random":
            return luck.choice(view.legal_moves)
        strategy = STRATEGIES[view.game]
        if self.level == "hard":
            return strategy.resume(view, (yield from self._course(strategy.outset(view))))
        if self.level == "normal":
            return (yield from strategy.ponder(view, luck))
        if whim < strategy.whims:
            return luck.choice(view.legal_moves)
        return (yield from strategy.dabble(view, luck))

    def _course(self, outset: View[Any]) -> Sliced[Candidate]:
        latest = _courses.get(outset.seat)
        if latest and latest[:2] == (self.seed, outset):
            return latest[2]
        search = Search(GAMES[outset.game], STRATEGIES[outset.game], outset)
        course = yield from search.best(self._luck(outset))
        _courses[outset.seat] = self.seed, outset, course
        return course

    def _luck(self, view: View[Any]) -> Luck:
        return Luck(self.seed, "bot", str(view.seat), view.moves_made)


def bot(level: str, seed: str | int = 0) -> Bot:
    """A computer player of the given level."""
    if level not in LEVELS:
        raise ValueError(f"There is no level {level!r}. The levels are: {', '.join(LEVELS)}.")
    return Bot(level, str(seed))
