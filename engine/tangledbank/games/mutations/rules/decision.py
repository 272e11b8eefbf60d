"""A kind of question that the rules put to `state.asked`."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from tangledbank.core.ruleset import Event, Move
from tangledbank.games.mutations.rules.state import State


@lru_cache(maxsize=8192)
def interned(kind: Callable[..., Move], *fields: object) -> Move:
    """`kind(*fields)`. The same few moves are listed on every turn, and making one is slow."""
    return kind(*fields)


class Decision(NamedTuple):
    #: The kinds of move that answer it, and the refusal for any other kind.
    kinds: tuple[type, ...]
    reminder: str
    moves: Callable[[State], Iterator[Move]]
    apply: Callable[[State, Any, list[Event]], None]
    refusal: Callable[[State, Any], str | None] = lambda state, move: None
