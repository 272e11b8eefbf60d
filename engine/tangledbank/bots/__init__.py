"""Computer players. A choice depends only on the level, the seed and the view."""

from dataclasses import dataclass
from typing import Any

from tangledbank.core.luck import Luck
from tangledbank.core.ruleset import Move, View
from tangledbank.core.slices import Sliced, finish
from tangledbank.games import STRATEGIES

#: How many moves in a hundred each level picks blindly, leaving the rest to the game's strategy.
_WHIMS = {"random": 100, "easy": 25, "normal": 0}
LEVELS = tuple(_WHIMS)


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
        luck = Luck(self.seed, "bot", str(view.seat), view.moves_made)
        if luck.below(100) < _WHIMS[self.level]:
            return luck.choice(view.legal_moves)
        return STRATEGIES[view.game].choose(view, luck)


def bot(level: str, seed: str | int = 0) -> Bot:
    """A computer player of the given level."""
    if level not in _WHIMS:
        raise ValueError(f"There is no level {level!r}. The levels are: {', '.join(_WHIMS)}.")
    return Bot(level, str(seed))
